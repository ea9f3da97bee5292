import ts from "typescript";
import type { Callees } from "./callees.ts";
import { changeAt, mayChangeInSearch, rootOf } from "./changes.ts";
import type { Names } from "./names.ts";
import type { Ownership } from "./ownership.ts";
import { join, opaque, type Reach, volatile } from "./reach.ts";
import {
  bare,
  excerpt,
  type FunctionNode,
  isAssignment,
  isMember,
  isReference,
  methodOf,
  nodesIn,
  Obstacle,
  ownerOf,
  wrapped,
  writerOf,
} from "./syntax.ts";

/** Something changes that is neither made by the function nor passed to it. */
export class Impurity extends Obstacle {}

/** Looks at each place in a function at which something may be changed. */
export class Inspection {
  readonly presumed: ts.Identifier[] = [];
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly callees: Callees;
  private readonly ownership: Ownership;
  /** The parameters that it may change. */
  private readonly filled: readonly ts.Node[];

  constructor(
    fn: FunctionNode,
    names: Names,
    callees: Callees,
    ownership: Ownership,
    filled: readonly ts.Node[],
  ) {
    [this.fn, this.names, this.callees, this.ownership, this.filled] = [
      fn,
      names,
      callees,
      ownership,
      filled,
    ];
  }

  obstacleAt(node: ts.Node): Obstacle | undefined {
    if (
      ts.isClassLike(node) ||
      ts.isTaggedTemplateExpression(node) ||
      ts.isAccessor(node) ||
      node.kind === ts.SyntaxKind.AsyncKeyword
    )
      return new Obstacle(node, "it has a class, an accessor, a tagged template or an async function");
    if (isReference(node) && writerOf(node)) return this.assignment(node);
    if (isReference(node)) return this.reading(node);
    if (isMember(node) && writerOf(node)) return this.change(node.expression, writerOf(node)!);
    if (ts.isCallOrNewExpression(node)) return this.call(node);
    const read = this.whatIsRead(node);
    return read && isOldAndOpaque(this.ownership.of(read)) ? unseen(read) : undefined;
  }

  private reading(name: ts.Identifier): Obstacle | undefined {
    if (!this.ownership.localOf(name) && mayChangeInSearch(name, this.names))
      return new Impurity(name, `it reads ${name.text}, which other code may change during a search`);
    return isOldAndVolatile(this.ownership.of(name)) ? stateful(name) : undefined;
  }

  private assignment(name: ts.Identifier): Obstacle | undefined {
    const local = this.ownership.localOf(name);
    if (local === undefined) return new Impurity(name, `it assigns to ${name.text}, which is not its own`);
    if (ts.getCombinedNodeFlags(local) & ts.NodeFlags.Const)
      return new Obstacle(name, `it assigns to ${name.text}, which is a constant`);
    const owner = ownerOf(local)!;
    return owner === ownerOf(name) || (owner.asteriskToken === undefined && !this.names.outlives(name, owner))
      ? undefined
      : new Obstacle(name, `a closure assigns to ${name.text}`);
  }

  private change(target: ts.Expression, writer: ts.Node): Obstacle | undefined {
    if (this.isFresh(target, writer)) return undefined;
    const { root } = rootOf(target);
    const local = ts.isIdentifier(root) ? this.ownership.localOf(root) : undefined;
    if (ts.isIdentifier(root) && local === undefined)
      return new Impurity(target, `it changes ${excerpt(target)}, which is not its own`);
    if (ts.findAncestor(local, ts.isParameter)?.parent === this.fn)
      return new Obstacle(target, `it changes its argument ${excerpt(target)}`);
    return new Obstacle(target, `it changes ${excerpt(target)}, which may have been made before a choice`);
  }

  /** Whether an expression is a collection that was made since the latest choice. */
  private isFresh(expression: ts.Expression, use: ts.Node): boolean {
    const node = bare(expression);
    if (node.kind === ts.SyntaxKind.ThisKeyword) return ts.isConstructorDeclaration(ownerOf(node)!);
    if (ts.isIdentifier(node)) {
      const local = this.ownership.localOf(node);
      const made = this.names.definitionOf(node);
      if (!local || !made || this.ownership.crosses(node, local)) return false;
      return (
        this.filled.includes(made) ||
        (ts.isExpression(made) && !ts.isIdentifier(made) && made.end <= node.pos && this.isFresh(made, made))
      );
    }
    if (nodesIn(use).some((later) => this.names.isChoice(later) && later.end > node.end)) return false;
    if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) return true;
    if (!ts.isCallOrNewExpression(node)) return false;
    const callee = bare(node.expression);
    if (/^(sort|reverse|fill)$/.test(methodOf(node) ?? "") && isMember(callee))
      return this.isFresh(callee.expression, node);
    return this.callees.of(node).kind === "copy";
  }

  private call(call: ts.CallExpression | ts.NewExpression): Obstacle | undefined {
    const callee = this.callees.of(call);
    const name = excerpt(call.expression);
    const operands = this.ownership.operandsOf(call);
    const isDropped = ts.isExpressionStatement(wrapped(call).parent);
    if (callee.kind === "impure")
      return new Impurity(call, `it calls ${name}, which depends on something outside it that changes`);
    if (callee.kind === "procedure" && callee.presumed) this.presumed.push(callee.presumed);
    if (operands.some(isOldAndVolatile)) return stateful(call);
    if (callee.kind === "library" && /^(all|map)$/.test(callee.name) && call.arguments?.length) {
      const items = bare(call.arguments[0]);
      return (ts.isIdentifier(items) || isMember(items)) && isOldAndOpaque(operands[1])
        ? unseen(items)
        : undefined;
    }
    if (callee.kind === "procedure" || callee.kind === "library") return undefined;
    if (callee.kind === "changing") {
      const { target, isSure } = changeAt(call)!;
      return isSure || operands[0].isOld || !this.names.mayPersist(methodOf(call)!)
        ? this.change(target, call)
        : undefined;
    }
    for (const place of (callee.kind === "harmless" && callee.fills) || []) {
      const obstacle = call.arguments?.[place] && this.change(call.arguments[place], call);
      if (obstacle) return obstacle;
    }
    if (callee.kind === "harmless" && this.names.makesProgram(call)) return undefined;
    if (callee.kind !== "unknown") return operands.some(isOldAndOpaque) ? unseen(call) : undefined;
    if (join(operands).isOld)
      return new Obstacle(call, `${name} may change an object that was made before a choice`);
    return isDropped ? new Obstacle(call, `it calls ${name} for its effect`) : undefined;
  }

  /** The object whose properties or items a node reads, which may run its code. */
  private whatIsRead(node: ts.Node): ts.Expression | undefined {
    if (ts.isPropertyAccessExpression(node)) return node.name.text === "length" ? undefined : node.expression;
    if (
      ts.isElementAccessExpression(node) ||
      ts.isSpreadElement(node) ||
      ts.isSpreadAssignment(node) ||
      ts.isForOfStatement(node)
    )
      return node.expression;
    if (ts.isYieldExpression(node))
      return node.expression &&
        !ts.isCallExpression(bare(node.expression)) &&
        !ts.isConditionalExpression(bare(node.expression))
        ? node.expression
        : undefined;
    if (isAssignment(node)) return ts.isIdentifier(node.left) || isMember(node.left) ? undefined : node.right;
    return ts.isVariableDeclaration(node) && !ts.isIdentifier(node.name) ? node.initializer : undefined;
  }
}

const isOldAndOpaque = ({ isOld, levels }: Reach): boolean => isOld && levels >= opaque;
const isOldAndVolatile = ({ isOld, levels }: Reach): boolean => isOld && levels === volatile;

const stateful = (node: ts.Node): Obstacle =>
  new Obstacle(node, `${excerpt(node)} holds an iterator or other state from before a choice`);

const unseen = (node: ts.Node): Obstacle =>
  new Obstacle(
    node,
    `${excerpt(node)} reads what unseen code made before a choice, and that may change as it is read`,
  );
