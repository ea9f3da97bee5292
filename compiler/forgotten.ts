// Finds the calls whose results a body drops, tests or returns. If one gives a program, its yield* was forgotten.
import ts from "typescript";
import type { Names } from "./names.ts";
import { block, does, factory, parameter, returns, when } from "./shapes.ts";
import { bare, isFunction, isLogical, ownerOf, wrapped } from "./syntax.ts";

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

/** Whether a call is to be checked. In a plain function, only one that is sure to make a program is. */
export function mayBeForgotten(node: ts.Node, names: Names): node is ts.CallExpression {
  if (!ts.isCallExpression(node) || ts.isOptionalChain(node)) return false;
  const isInBody =
    ts.findAncestor(node, (outer) => isFunction(outer) && outer.asteriskToken !== undefined) !== undefined;
  if (names.makesProgram(node)) {
    const owner = ownerOf(node);
    const isOfBody =
      owner?.asteriskToken !== undefined &&
      /^(nondet|tabled)$/.test(names.operatorOf(wrapped(owner).parent) ?? "");
    return isDropped(node, names) || (isOfBody && ts.isReturnStatement(wrapped(node).parent));
  }
  return (
    isInBody &&
    ts.isIdentifier(bare(node.expression)) &&
    !names.globalName(node.expression) &&
    isDropped(node, names)
  );
}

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
