import ts from "typescript";
import { type Callee, Callees } from "./callees.ts";
import type { Names } from "./names.ts";
import { anything, join, nothing, opaque, Ownership, type Reach } from "./ownership.ts";
import {
  bare,
  contains,
  excerpt,
  type FunctionNode,
  isAssignment,
  isMember,
  isReference,
  nodesIn,
  Obstacle,
  ownerOf,
  resultsOf,
  wrapped,
  writerOf,
} from "./syntax.ts";

/** A change to something that is neither made by the function nor passed to it. */
class Impurity extends Obstacle {}

/** A change, in plain sight, to something that was passed to the function. */
class ChangedArgument extends Obstacle {}

/** What compiled code needs to know of a body that is safe to compile. */
export interface Verdict {
  readonly callees: Callees;
  readonly ownership: Ownership;
  /** Functions from elsewhere that it takes to be made by `nondet` or `tabled`. */
  readonly presumed: readonly ts.Identifier[];
}

/** Shows that bodies change no object after a choice that they made before it, by any route. */
export class Safety {
  private readonly names: Names;
  private readonly helpers = new Map<FunctionNode, Callee>();
  private readonly bodies = new Map<FunctionNode, Callee>();

  constructor(names: Names) {
    this.names = names;
  }

  /** Throws an `Obstacle` unless it is shown. */
  check(fn: FunctionNode, parameters: Reach = nothing): Verdict {
    const callees = new Callees(fn, this.names, (other, asBody) => this.examine(other, asBody));
    const ownership = new Ownership(fn, this.names, callees, parameters);
    const inspection = new Inspection(fn, this.names, callees, ownership);
    const obstacles = nodesIn(fn, true).flatMap((node) => inspection.obstacleAt(node) ?? []);
    const gravest = [Impurity, ChangedArgument, Obstacle].flatMap((kind) =>
      obstacles.filter((obstacle) => obstacle instanceof kind),
    );
    if (gravest.length > 0) throw gravest[0];
    return { callees, ownership, presumed: inspection.presumed };
  }

  private examine(fn: FunctionNode, asBody: boolean): Callee {
    const known = asBody ? this.bodies : this.helpers;
    if (known.has(fn)) return known.get(fn)!;
    // A recursive call does no more than the rest does. What was found on that supposition stands or falls with it.
    const hoped: Callee = asBody ? { kind: "procedure" } : { kind: "harmless", result: anything };
    const earlier = [this.helpers.size, this.bodies.size];
    known.set(fn, hoped);
    const found = this.behaviourOf(fn, asBody);
    if (found.kind !== hoped.kind || (found.kind === "harmless" && found.result.levels === opaque))
      [this.helpers, this.bodies].forEach((map, index) => {
        for (const [other, { kind }] of [...map].slice(earlier[index]))
          if (kind !== "unknown" && kind !== "impure") map.delete(other);
      });
    known.set(fn, found);
    return found;
  }

  private behaviourOf(fn: FunctionNode, asBody: boolean): Callee {
    try {
      const { ownership, presumed } = this.check(fn, asBody ? nothing : anything);
      if (asBody) return { kind: "procedure" };
      return presumed.length > 0
        ? { kind: "unknown" }
        : {
            kind: "harmless",
            result: join([
              ts.isConstructorDeclaration(fn) ? ownership.stored : nothing,
              ...resultsOf(fn).map((result) => ownership.of(result)),
            ]),
          };
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      // A body that is replayed for reasons of its own still leaves its arguments alone.
      if (asBody) return { kind: error instanceof ChangedArgument ? "unknown" : "procedure" };
      return { kind: error instanceof Impurity ? "impure" : "unknown" };
    }
  }
}

/** Looks at each place in a function at which something may be changed. */
class Inspection {
  readonly presumed: ts.Identifier[] = [];
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly callees: Callees;
  private readonly ownership: Ownership;

  constructor(fn: FunctionNode, names: Names, callees: Callees, ownership: Ownership) {
    [this.fn, this.names, this.callees, this.ownership] = [fn, names, callees, ownership];
  }

  obstacleAt(node: ts.Node): Obstacle | undefined {
    if (
      ts.isClassLike(node) ||
      ts.isTaggedTemplateExpression(node) ||
      ts.isAccessor(node) ||
      node.kind === ts.SyntaxKind.AsyncKeyword
    )
      return new Obstacle(node, "it has a class, an accessor, a tagged template or an async function");
    if (isReference(node)) return writerOf(node) && this.assignment(node);
    if (isMember(node) && writerOf(node)) return this.change(node.expression, writerOf(node)!);
    if (ts.isCallOrNewExpression(node)) return this.call(node);
    const read = this.whatIsRead(node);
    return read && isOldAndOpaque(this.ownership.of(read)) ? unseen(read) : undefined;
  }

  private assignment(name: ts.Identifier): Obstacle | undefined {
    const local = this.ownership.localOf(name);
    if (local === undefined) return new Impurity(name, `it assigns to ${name.text}, which is not its own`);
    return ownerOf(local) === ownerOf(name)
      ? undefined
      : new Obstacle(name, `a closure assigns to ${name.text}`);
  }

  private change(target: ts.Expression, writer: ts.Node): Obstacle | undefined {
    if (this.isFresh(target, writer)) return undefined;
    let root = bare(target);
    while (isMember(root)) root = bare(root.expression);
    const local = ts.isIdentifier(root) ? this.ownership.localOf(root) : undefined;
    if (ts.isIdentifier(root) && local === undefined)
      return new Impurity(target, `it changes ${excerpt(target)}, which is not its own`);
    if (ts.findAncestor(local, ts.isParameter)?.parent === this.fn)
      return new ChangedArgument(target, `it changes its argument ${excerpt(target)}`);
    return new Obstacle(target, `it changes ${excerpt(target)}, which may have been made before a choice`);
  }

  /** Whether an expression is a collection that was made since the latest choice. */
  private isFresh(expression: ts.Expression, use: ts.Node): boolean {
    const node = bare(expression);
    if (node.kind === ts.SyntaxKind.ThisKeyword) return ts.isConstructorDeclaration(ownerOf(node)!);
    if (ts.isIdentifier(node)) {
      const local = this.ownership.localOf(node);
      const made = this.names.definitionOf(node);
      if (
        !local ||
        !made ||
        !ts.isExpression(made) ||
        ts.isIdentifier(made) ||
        this.ownership.crosses(node, local)
      )
        return false;
      return this.isFresh(made, made);
    }
    if (nodesIn(use).some((later) => this.names.isChoice(later) && later.end > node.end)) return false;
    if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) return true;
    if (!ts.isCallOrNewExpression(node)) return false;
    const callee = bare(node.expression);
    if (/^(sort|reverse|fill)$/.test(this.callees.methodOf(node) ?? "") && isMember(callee))
      return this.isFresh(callee.expression, node);
    return this.callees.of(node).kind === "copy";
  }

  private call(call: ts.CallExpression | ts.NewExpression): Obstacle | undefined {
    const callee = this.callees.of(call);
    const name = excerpt(call.expression);
    const operands = this.ownership.operandsOf(call);
    const isDropped = ts.isExpressionStatement(wrapped(call).parent);
    if (callee.kind === "impure")
      return new Impurity(call, `it calls ${name}, which changes something outside it`);
    if (callee.kind === "procedure" && callee.presumed) this.presumed.push(callee.presumed);
    if (callee.kind === "procedure" || callee.kind === "library") return undefined;
    if (callee.kind === "changing") {
      const { expression: receiver } = bare(call.expression) as ts.PropertyAccessExpression;
      // A persistent collection has methods with the same names, whose results are kept.
      const mayPersist =
        !isDropped && /^(push|add|set|delete)$/.test(this.callees.methodOf(call)!) && !join(operands).isOld;
      const obstacle = this.change(receiver, call);
      return mayPersist ? undefined : obstacle;
    }
    if (callee.kind !== "unknown") return operands.some(isOldAndOpaque) ? unseen(call) : undefined;
    if (join(operands).isOld)
      return new Obstacle(call, `${name} may change an object that was made before a choice`);
    const passesOn =
      call.arguments?.some((argument) => this.isParameter(argument)) &&
      this.names.functionOf(call.expression);
    if (isDropped)
      return new (passesOn ? ChangedArgument : Obstacle)(call, `it calls ${name} for its effect`);
    return undefined;
  }

  private isParameter(expression: ts.Expression): boolean {
    const definition = this.names.definitionOf(expression);
    return definition !== undefined && ts.isParameter(definition) && contains(this.fn, definition);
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

const isOldAndOpaque = ({ isOld, levels }: Reach): boolean => isOld && levels === opaque;

const unseen = (node: ts.Node): Obstacle =>
  new Obstacle(
    node,
    `${excerpt(node)} reads what unseen code made before a choice, and that may change as it is read`,
  );
