// A body may change neither its arguments nor the answers that it gets. Replay often forgives that, since it makes
// objects anew, and compiled code would not. So each change is traced back to where its object may have been made.
import ts from "typescript";
import { type Change, changesIn, rootOf } from "./changes.ts";
import type { Names } from "./names.ts";
import {
  bare,
  contains,
  type FunctionNode,
  isAssignment,
  isFunction,
  isLogical,
  isMember,
  methodOf,
  nodesIn,
  resultsOf,
  wrapped,
  writerOf,
} from "./syntax.ts";
import * as known from "./vocabulary.ts";

/** A search for the object that a change affects. */
interface Trail {
  readonly change: Change;
  /** How many levels inside the value at hand the object lies. */
  readonly depth: number;
  /** Whether it has passed from one body to another. */
  readonly isLent: boolean;
  /** The calls whose results it has gone into, the latest first. It leaves a function by the way that it came. */
  readonly calls: readonly ts.Node[];
}

const deepest = 4;
const deeper = (trail: Trail, by: number = 1): Trail => ({
  ...trail,
  depth: trail.depth + by > deepest ? Infinity : Math.max(0, trail.depth + by),
});
const anywhere = (trail: Trail): Trail => deeper(trail, Infinity);

export class Lending {
  /** For a body that keeps an object past a `yield*`, and lets other code have it: where that code changes it. */
  readonly changed = new Map<FunctionNode, ts.Node>();
  private readonly names: Names;
  private readonly changes: readonly Change[];
  private readonly seen = new Map<ts.Node, Set<string>>();

  constructor(names: Names) {
    this.names = names;
    this.changes = names.files.flatMap(changesIn);
    for (const change of this.changes)
      this.value(change.target, { change, depth: 0, isLent: false, calls: [] });
  }

  private isNew(node: ts.Node, { change, depth, isLent, calls }: Trail): boolean {
    const keys = this.seen.get(node) ?? new Set();
    const key = `${depth}${isLent}${change.isSure}${calls[0]?.end}`;
    if (keys.has(key)) return false;
    this.seen.set(node, keys.add(key));
    return true;
  }

  private value(expression: ts.Expression, trail: Trail): void {
    const node = bare(expression);
    if (!this.isNew(node, trail)) return;
    const each = (parts: readonly ts.Expression[], next = trail): void =>
      parts.forEach((part) => this.value(part, next));
    if (ts.isIdentifier(node)) this.variable(this.names.declarationOf(node), trail);
    else if (isFunction(node)) this.results(node, trail);
    else if (isMember(node) || ts.isSpreadElement(node)) each([node.expression], deeper(trail));
    else if (ts.isConditionalExpression(node)) each([node.whenTrue, node.whenFalse]);
    else if (isLogical(node) || isAssignment(node)) each([node.left, node.right]);
    else if (ts.isYieldExpression(node) && node.expression) each([node.expression]);
    else if (ts.isCallOrNewExpression(node)) this.call(node, trail);
    else if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) {
      this.made(node, trail);
      if (trail.depth === 0) return;
      if (ts.isArrayLiteralExpression(node)) return each(node.elements, deeper(trail, -1));
      for (const field of node.properties)
        if (ts.isSpreadAssignment(field)) each([field.expression]);
        else if (ts.isPropertyAssignment(field)) each([field.initializer], deeper(trail, -1));
        else if (ts.isShorthandPropertyAssignment(field)) each([field.name], deeper(trail, -1));
    }
  }

  private made(node: ts.Node, { change, depth, isLent }: Trail): void {
    if (!isLent || (depth > 0 && depth < Infinity && !ts.isCallOrNewExpression(node))) return;
    if (!change.isSure && !ts.isArrayLiteralExpression(node) && !ts.isNewExpression(node)) return;
    const body = ts.findAncestor(node, (outer) => isFunction(outer) && outer.asteriskToken !== undefined);
    if (body === undefined) return;
    const loop = ts.findAncestor(node, (outer) =>
      outer === body ? "quit" : ts.isIterationStatement(outer, false),
    );
    const follows = (cut: ts.Node): boolean =>
      cut.end > node.end || (loop !== undefined && contains(loop, cut));
    if (nodesIn(body).filter(ts.isYieldExpression).some(follows))
      this.changed.set(body as FunctionNode, change.target);
  }

  private call(call: ts.CallExpression | ts.NewExpression, trail: Trail): void {
    const callee = bare(call.expression);
    const operands = [isMember(callee) ? callee.expression : callee, ...(call.arguments ?? [])];
    const pass = (next: Trail): void => operands.forEach((operand) => this.value(operand, next));
    const [operator = "", method = ""] = [this.names.operatorOf(call), methodOf(call)];
    const global = this.names.globalName(callee) ?? "";
    if (known.constantMakers.has(operator) || known.scalarGlobals.test(global)) return;
    if (operator === "oneOf") return pass(deeper(trail));
    if (/^(either|once|nondet|tabled)$/.test(operator)) return pass(trail);
    if (operator === "search" || operator === "allValues" || operator === "all")
      return trail.depth === 0 ? undefined : pass(deeper(trail, operator === "all" ? 0 : -1));
    if (known.arrayMakers.has(operator) || this.names.isPersistent(callee))
      return trail.depth === 0 ? undefined : pass(anywhere(trail));
    const entered = { ...trail, calls: [call, ...trail.calls] };
    if (this.names.procedureOf(callee)) return this.value(callee, entered);
    if (known.scalarMethods.has(method)) return;
    if (known.itemMethods.has(method)) return this.value(operands[0], deeper(trail));
    if (known.changingMethods.has(method)) {
      this.value(operands[0], /^(pop|shift)$/.test(method) ? deeper(trail) : trail);
      if (trail.depth > 0) operands.slice(1).forEach((operand) => this.value(operand, deeper(trail, -1)));
      return;
    }
    if (operator === "") this.made(call, trail);
    if (this.names.functionOf(callee)) return this.value(callee, entered);
    const isCopy = known.copyingMethods.has(method) || ts.isNewExpression(call) || global === "Array.from";
    if (!isCopy || trail.depth > 0) pass(/^(slice|filter)$/.test(method) ? trail : anywhere(trail));
  }

  private isBody(fn: FunctionNode): boolean {
    return fn.asteriskToken !== undefined || this.names.operatorOf(wrapped(fn).parent) !== undefined;
  }

  private results(fn: FunctionNode, trail: Trail): void {
    for (const result of resultsOf(fn))
      this.value(result, { ...trail, isLent: trail.isLent || this.isBody(fn) });
  }

  private variable(node: ts.Node | undefined, trail: Trail): void {
    if (node === undefined || !this.isNew(node, trail)) return;
    if (isFunction(node)) return this.results(node, trail);
    if (!ts.isVariableDeclaration(node) && !ts.isParameter(node) && !ts.isBindingElement(node)) return;
    if (node.initializer) this.value(node.initializer, trail);
    if (ts.isParameter(node)) this.parameter(node, trail);
    else if (ts.isBindingElement(node))
      this.variable(node.parent.parent, deeper(trail, node.dotDotDotToken ? 0 : 1));
    else if (ts.isForOfStatement(node.parent.parent))
      this.value(node.parent.parent.expression, deeper(trail));
    for (const use of this.names.usesOf(node)) {
      const writer = writerOf(use);
      if (writer && isAssignment(writer))
        this.value(writer.right, writer.left === use ? trail : anywhere(trail));
    }
    if (trail.depth === 0) return;
    for (const { target, values } of this.changes) {
      const { root, steps } = rootOf(target);
      if (steps < trail.depth && ts.isIdentifier(root) && this.names.declarationOf(root) === node)
        for (const value of values) this.value(value, deeper(trail, -steps - 1));
    }
  }

  /** Goes on at each place at which its function is called, or is handed to another. */
  private parameter(parameter: ts.ParameterDeclaration, trail: Trail): void {
    const fn = parameter.parent as FunctionNode;
    const { parent } = wrapped(fn);
    const value = wrapped(/^(nondet|tabled)$/.test(this.names.operatorOf(parent) ?? "") ? parent : fn);
    const uses = [value, ...this.names.usesOf(ts.isVariableDeclaration(value.parent) ? value.parent : fn)];
    const entry = uses.find((use) => wrapped(use).parent === trail.calls[0]);
    const next = {
      ...trail,
      isLent: trail.isLent || this.isBody(fn),
      calls: trail.calls.slice(entry ? 1 : 0),
    };
    for (const use of (entry ? [entry] : uses).map(wrapped)) {
      const call = use.parent;
      if (!ts.isCallExpression(call)) continue;
      const callee = bare(call.expression);
      const isPlaced = !parameter.dotDotDotToken && !call.arguments.some(ts.isSpreadElement);
      if (call.expression === use && isPlaced) {
        const argument = call.arguments[fn.parameters.indexOf(parameter)];
        if (argument) this.value(argument, next);
        continue;
      }
      const getsItems = this.names.immediateCaller(use) && !/^reduce/.test(methodOf(call) ?? "");
      for (const operand of [...(isMember(callee) ? [callee.expression] : []), ...call.arguments])
        if (operand !== use) this.value(operand, getsItems ? deeper(next) : anywhere(next));
    }
  }
}
