// Finds the calls whose results a body drops, tests or returns. If one gives a program, its yield* was forgotten.
import ts from "typescript";
import type { Names } from "./names.ts";
import { block, does, factory, parameter, returns, when } from "./shapes.ts";
import {
  bare,
  type FunctionNode,
  isFunction,
  isLogical,
  isMember,
  isPlainYield,
  methodOf,
  ownerOf,
  wrapped,
} from "./syntax.ts";

/** Whether nothing keeps the value of an expression, or only its truth. */
function isDropped(expression: ts.Node, names: Names): boolean {
  const node = wrapped(expression);
  const { parent } = node;
  if (ts.isExpressionStatement(parent) || ts.isVoidExpression(parent) || ts.isPrefixUnaryExpression(parent))
    return true;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) return true;
  if (ts.isConditionalExpression(parent)) return parent.condition === node || isDropped(parent, names);
  if (isLogical(parent)) return isDropped(parent, names);
  if (ts.isArrowFunction(parent)) {
    const callee = names.immediateCaller(parent)?.expression;
    return callee !== undefined && /\.(forEach|some|every)$/.test(callee.getText());
  }
  const isComma = ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.CommaToken;
  return isComma && (parent.left === node || isDropped(parent, names));
}

/** Whether an expression is compared, taken apart or counted with, as no program can be. */
function isInspected(expression: ts.Node): boolean {
  const node = wrapped(expression);
  const { parent } = node;
  if (ts.isVariableDeclaration(parent)) return !ts.isIdentifier(parent.name);
  if (ts.isBinaryExpression(parent)) return /^([=!]==?|[<>]=?|[-+*/%])$/.test(parent.operatorToken.getText());
  return isMember(parent) || ts.isTemplateSpan(parent) || ts.isSwitchStatement(parent);
}

/** Whether it goes into a variable from which it can be neither run nor handed on. */
function isShelved(expression: ts.Node, names: Names): boolean {
  const { parent } = wrapped(expression);
  return (
    ts.isVariableDeclaration(parent) &&
    names.usesOf(parent).every((use) => isDropped(use, names) || isInspected(use))
  );
}

function isBody(fn: FunctionNode | undefined, names: Names): boolean {
  if (fn?.asteriskToken === undefined) return false;
  const { parent } = wrapped(fn);
  const call =
    ts.isObjectLiteralExpression(parent) && fn.name?.getText() === "explain" ? parent.parent : parent;
  return /^(nondet|tabled|map|defineTheory)$/.test(names.operatorOf(call) ?? "");
}

/** Whether a call is to be checked. In a plain function, only one that is sure to make a program is. */
export function mayBeForgotten(node: ts.Node, names: Names): node is ts.CallExpression {
  if (!ts.isCallExpression(node) || ts.isOptionalChain(node)) return false;
  const { parent } = wrapped(node);
  if (names.makesProgram(node))
    return (
      isDropped(node, names) ||
      (isBody(ownerOf(node), names) &&
        (ts.isReturnStatement(parent) || isPlainYield(parent) || isInspected(node) || isShelved(node, names)))
    );
  const isInBody =
    ts.findAncestor(node, (outer) => isFunction(outer) && outer.asteriskToken !== undefined) !== undefined;
  const callee = bare(node.expression);
  const isUsers = isMember(callee) ? !isBuiltIn(methodOf(node) ?? "") : ts.isIdentifier(callee);
  return isInBody && isUsers && !names.globalName(callee) && isDropped(node, names);
}

const isBuiltIn = (method: string): boolean =>
  [[], "", new Map(), new Set(), /./].some((sample) => method in Object(sample));

/** The declaration of a function that gives its first argument back, unless that is a program. */
export function checker(name: ts.Identifier): ts.Statement {
  const [value, place] = ["value", "place"].map(factory.createIdentifier);
  const isObject = factory.createStrictEquality(
    factory.createTypeOfExpression(value),
    factory.createStringLiteral("object"),
  );
  const dot = factory.createToken(ts.SyntaxKind.QuestionDotToken);
  const report = factory.createCallChain(
    factory.createPropertyAccessChain(value, dot, "wasDropped"),
    dot,
    undefined,
    [place],
  );
  const body = block([when(isObject, [does(report)]), returns(value)]);
  return factory.createFunctionDeclaration(
    undefined,
    undefined,
    name,
    undefined,
    [value, place].map(parameter),
    undefined,
    body,
  );
}
