import ts from "typescript";
import { changesIn, isSticky, rootOf } from "./changes.ts";
import { construction, isSimple } from "./classes.ts";
import type { Names } from "./names.ts";
import { anything, join, nothing, type Reach } from "./reach.ts";
import { bare, contains, type FunctionNode, methodOf, wrapped } from "./syntax.ts";
import * as known from "./vocabulary.ts";

/** What a call is known to do. */
export type Callee =
  /** JavaScript's own: it gives a primitive, an item of its receiver, or a new collection, which may be persistent. */
  | { readonly kind: "scalar" | "item" | "persistent" }
  | { readonly kind: "copy"; spreads?(index: number): boolean }
  | { readonly kind: "library"; readonly name: string }
  /** Made by `nondet` or `tabled`. With `presumed`, that is checked when the body is first called. */
  | { readonly kind: "procedure"; readonly presumed?: ts.Identifier }
  /** It changes nothing but the arguments at the places `fills`, if the functions at the places `calls` do not. */
  | {
      readonly kind: "harmless";
      readonly result: Reach;
      readonly fills?: readonly number[];
      readonly calls?: readonly number[];
    }
  /** A method such as `push`; a function that is seen to change something outside it; any other. */
  | { readonly kind: "changing" | "impure" | "unknown"; readonly isVolatile?: boolean };

/** Says what a function whose source is seen does if it is given objects. */
export type Examine = (fn: FunctionNode) => Callee;

const unknown: Callee = { kind: "unknown" };
const stateful: Callee = { kind: "unknown", isVolatile: true };

/** Sorts the calls in one function. */
export class Callees {
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly examine: Examine;
  /** Its parameters that are harmless functions, as its callers have to show. */
  private readonly called: readonly ts.Node[];

  constructor(fn: FunctionNode, names: Names, examine: Examine, called: readonly ts.Node[]) {
    [this.fn, this.names, this.examine, this.called] = [fn, names, examine, called];
  }

  of(call: ts.CallExpression | ts.NewExpression): Callee {
    const callee = this.named(call.expression, call);
    const args = call.arguments ?? [];
    const places = callee.kind === "harmless" ? [...(callee.calls ?? [])] : [];
    if (!isSimple(callee) && callee.kind === "harmless" && args.some(ts.isSpreadElement)) return unknown;
    if (callee.kind !== "library") places.push(known.callbackPlaces.get(methodOf(call) ?? "") ?? -1);
    return places.reduce((sofar, place) => this.withCallback(sofar, args[place], call), callee);
  }

  private withCallback(
    callee: Callee,
    callback: ts.Expression | undefined,
    call: ts.CallExpression | ts.NewExpression,
  ): Callee {
    if (callback === undefined || ts.isLiteralExpression(bare(callback))) return callee;
    const passed = this.named(callback);
    if (passed.kind === "impure" || passed.kind === "unknown") return passed;
    if (passed.kind === "harmless" && !isSimple(passed)) return unknown;
    // The result of a function that is passed by name is not seen among the operands.
    if (passed.kind === "scalar" || contains(this.fn, this.names.functionOf(callback) ?? this.names.file))
      return callee;
    const result = join([anything, passed.kind === "harmless" ? passed.result : nothing]);
    if (callee.kind === "harmless") return { ...callee, result: join([callee.result, result]) };
    const isMapped = callee.kind === "copy" && /^(flatMap|map|from)$/.test(methodOf(call)!);
    return isMapped ? { kind: "harmless", result } : callee;
  }

  private named(expression: ts.Expression, call?: ts.CallExpression | ts.NewExpression): Callee {
    const { names } = this;
    const name = names.libraryName(expression);
    if (name !== undefined)
      return known.stateful.has(name) ? this.iterator(call, unknown) : { kind: "library", name };
    if (names.isPersistent(expression)) return { kind: "persistent" };
    const global = names.globalName(expression);
    if (global !== undefined) {
      if (known.scalarGlobals.test(global)) return { kind: "scalar" };
      if (global === "RegExp" && call?.arguments?.length === 1) return unknown;
      if (!known.allocatingGlobals.test(global))
        return known.statefulGlobals.test(global) ? stateful : unknown;
      return /^(Array\.from|Set|Object\.(keys|values))$/.test(global)
        ? { kind: "copy", spreads: () => true }
        : /Array$|^Map$/.test(global)
          ? { kind: "copy" }
          : { kind: "harmless", result: anything };
    }
    if (call !== undefined && ts.isNewExpression(call)) return construction(call, names, this.examine);
    if (names.procedureOf(expression) !== undefined) return { kind: "procedure" };
    if (this.called.includes(names.definitionOf(expression)!)) return { kind: "harmless", result: anything };
    const fn = names.functionOf(expression);
    if (fn === undefined)
      return call === undefined ? unknown : (this.method(call) ?? this.presumed(call) ?? unknown);
    // A closure is checked along with the function that it is in.
    const isClosure = fn !== this.fn && contains(this.fn, fn);
    const callee: Callee = isClosure ? { kind: "harmless", result: anything } : this.examine(fn);
    if (fn.asteriskToken === undefined || (call && ts.isYieldExpression(wrapped(call).parent))) return callee;
    // A generator may change an item after it has given it.
    const isPlain = callee.kind === "harmless" ? !isClosure : changesIn(fn).length === 0;
    return isPlain ? this.iterator(call, callee) : stateful;
  }

  /** An iterator changes as it is read. If that happens in one go, or through a buffer, only its items matter. */
  private iterator(call: ts.Node | undefined, items: Callee): Callee {
    const user = call && wrapped(call).parent;
    if (user === undefined) return stateful;
    const isReadAtOnce =
      ts.isSpreadElement(user) ||
      ts.isForOfStatement(user) ||
      /^(oneOf|all|map)$/.test(this.names.operatorOf(user) ?? "") ||
      (ts.isCallOrNewExpression(user) &&
        known.allocatingGlobals.test(this.names.globalName(user.expression) ?? ""));
    return isReadAtOnce ? items : stateful;
  }

  private method(call: ts.CallExpression): Callee | undefined {
    const name = methodOf(call) ?? "";
    const receiver = /^(test|exec)$/.test(name) && this.names.definitionOf(rootOf(call.expression).root);
    if (receiver && isSticky(receiver) && !contains(this.fn, receiver)) return { kind: "impure" };
    if (known.scalarMethods.has(name)) return { kind: "scalar" };
    if (known.itemMethods.has(name)) return { kind: "item" };
    if (known.copyingMethods.has(name))
      return { kind: "copy", spreads: () => name === "map" || name === "filter" };
    if (known.otherMethods.has(name)) return { kind: "harmless", result: anything };
    if (known.changingMethods.has(name)) return { kind: "changing" };
    const items: Callee = { kind: "harmless", result: { ...nothing, levels: 2 } };
    return known.iteratorMethods.has(name) ? this.iterator(call, items) : undefined;
  }

  /** A function that is not seen, and whose result is run, is nearly always made by `nondet` or `tabled`. */
  private presumed(call: ts.CallExpression): Callee | undefined {
    const callee = bare(call.expression);
    const definition = this.names.definitionOf(callee);
    if (
      !ts.isIdentifier(callee) ||
      definition === undefined ||
      ts.isParameter(definition) ||
      contains(this.fn, definition)
    )
      return undefined;
    let user = wrapped(call).parent;
    while (ts.isConditionalExpression(user)) user = wrapped(user).parent;
    const isRun =
      ts.isYieldExpression(user) || /^(either|once|not|allValues)$/.test(this.names.operatorOf(user) ?? "");
    return isRun ? { kind: "procedure", presumed: callee } : undefined;
  }
}
