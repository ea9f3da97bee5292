import ts from "typescript";

export type FunctionNode = ts.FunctionLikeDeclaration & { readonly body: ts.ConciseBody };

/** Why a function is left to replay. */
export class Obstacle extends Error {
  readonly node: ts.Node;

  constructor(node: ts.Node, reason: string) {
    super(reason);
    this.node = node;
  }
}

export const isFunction = (node: ts.Node): node is FunctionNode =>
  ts.isFunctionLike(node) && (node as FunctionNode).body !== undefined;

/** TypeScript counts `Base` in `extends Base`, and `f<T>`, among its type nodes. */
export const isType = (node: ts.Node): boolean =>
  (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isTypeAliasDeclaration(node);

/** The nodes under one, in source order and without types. Unless `deep`, nested functions are not entered. */
export function nodesIn(root: ts.Node, deep: boolean = false): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (isType(node)) return;
    nodes.push(node);
    if (deep || !isFunction(node)) ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return nodes;
}

/** The nearest function that a node is in. */
export const ownerOf = (node: ts.Node): FunctionNode | undefined => ts.findAncestor(node.parent, isFunction);

export const contains = (outer: ts.Node, inner: ts.Node): boolean =>
  outer.pos <= inner.pos && inner.end <= outer.end && outer.getSourceFile() === inner.getSourceFile();

const isWrapper = (node: ts.Node): node is ts.ParenthesizedExpression =>
  ts.isParenthesizedExpression(node) ||
  ts.isAssertionExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  ts.isNonNullExpression(node) ||
  ts.isExpressionWithTypeArguments(node);

/** An expression without its parentheses and type assertions. */
export const bare = (node: ts.Expression): ts.Expression => (isWrapper(node) ? bare(node.expression) : node);

/** An expression with them. */
export const wrapped = (node: ts.Node): ts.Node => (isWrapper(node.parent) ? wrapped(node.parent) : node);

export const isMember = (node: ts.Node): node is ts.PropertyAccessExpression | ts.ElementAccessExpression =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

export function methodOf({ expression }: ts.CallExpression | ts.NewExpression): string | undefined {
  const callee = bare(expression);
  return ts.isPropertyAccessExpression(callee) ? callee.name.text : undefined;
}

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
  node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;

export const isPlainYield = (node: ts.Node): node is ts.YieldExpression & { asteriskToken: undefined } =>
  ts.isYieldExpression(node) && node.asteriskToken === undefined;

export const isLogical = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) &&
  [
    ts.SyntaxKind.AmpersandAmpersandToken,
    ts.SyntaxKind.BarBarToken,
    ts.SyntaxKind.QuestionQuestionToken,
  ].includes(node.operatorToken.kind);

/** If an expression is assigned to, counted up or down, or deleted: the node that does it. */
export function writerOf(target: ts.Node): ts.Node | undefined {
  const node = wrapped(target);
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node ? (writerOf(parent) ?? parent) : undefined;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent))
    return parent.initializer === node ? parent : undefined;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator)
      ? parent
      : undefined;
  if (ts.isDeleteExpression(parent)) return parent;
  const isInPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isSpreadAssignment(parent) ||
    (ts.isShorthandPropertyAssignment(parent) && parent.name === node) ||
    (ts.isPropertyAssignment(parent) && parent.initializer === node);
  return isInPattern ? writerOf(parent) : undefined;
}

/** Whether an identifier reads or writes a variable, and is not a name that is declared, a property or a label. */
export function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName, label } = node.parent as {
    name?: ts.Node;
    propertyName?: ts.Node;
    label?: ts.Node;
  };
  return (
    ts.isShorthandPropertyAssignment(node.parent) ||
    (node !== name && node !== propertyName && node !== label)
  );
}

/** The expressions that a function may return, or give with a plain `yield`. */
export function resultsOf(fn: FunctionNode): ts.Expression[] {
  if (!ts.isBlock(fn.body)) return [fn.body];
  return nodesIn(fn.body).flatMap((node) =>
    ts.isReturnStatement(node) || isPlainYield(node) ? (node.expression ?? []) : [],
  );
}

/** A short piece of source, for a message. */
export function excerpt(node: ts.Node): string {
  const text = node.getText().replace(/\s+/g, " ");
  return text.length <= 30 ? text : `${text.slice(0, 29)}…`;
}
