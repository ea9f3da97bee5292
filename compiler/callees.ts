import ts from "typescript";
import type { Names } from "./names.ts";
import { anything, nothing, opaque, type Reach } from "./ownership.ts";
import { bare, contains, type FunctionNode, ownerOf, wrapped } from "./syntax.ts";
import * as known from "./vocabulary.ts";

/** What a call is known to do. All but the last three change nothing. */
export type Callee =
  /** JavaScript's own: it gives a primitive, an item of its receiver, or a new collection. */
  | { readonly kind: "scalar" | "item" }
  | { readonly kind: "copy"; spreads?(index: number): boolean }
  | { readonly kind: "library"; readonly name: string }
  /** Made by `nondet` or `tabled`. With `presumed`, that is checked when the body is first called. */
  | { readonly kind: "procedure"; readonly presumed?: ts.Identifier }
  | { readonly kind: "harmless"; readonly result: Reach }
  /** A method such as `push`; a function that is seen to change something outside it; any other. */
  | { readonly kind: "changing" | "impure" | "unknown" };

/** Says what a function of the same file does if it is given objects, or as a body, what it does to its arguments. */
export type Examine = (fn: FunctionNode, asBody: boolean) => Callee;

const unknown: Callee = { kind: "unknown" };

/** Sorts the calls in one function. */
export class Callees {
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly examine: Examine;

  constructor(fn: FunctionNode, names: Names, examine: Examine) {
    [this.fn, this.names, this.examine] = [fn, names, examine];
  }

  methodOf({ expression }: ts.CallExpression | ts.NewExpression): string | undefined {
    const callee = bare(expression);
    return ts.isPropertyAccessExpression(callee) ? callee.name.text : undefined;
  }

  of(call: ts.CallExpression | ts.NewExpression): Callee {
    const callee = this.named(call.expression, call);
    const place = known.callbackPlaces.get(this.methodOf(call) ?? "");
    const callback = callee.kind === "library" ? undefined : call.arguments?.[place ?? -1];
    if (callback === undefined || ts.isLiteralExpression(bare(callback))) return callee;
    const passed = this.named(callback);
    if (["changing", "impure", "unknown"].includes(passed.kind))
      return passed.kind === "impure" ? passed : unknown;
    // The result of a function that is passed by name is not seen among the operands.
    if (
      callee.kind !== "copy" ||
      passed.kind === "scalar" ||
      contains(this.fn, this.names.functionOf(callback) ?? this.names.file)
    )
      return callee;
    return /^(flatMap|map|from)$/.test(this.methodOf(call)!)
      ? {
          kind: "harmless",
          result: passed.kind === "harmless" && passed.result.levels === opaque ? passed.result : anything,
        }
      : callee;
  }

  private named(expression: ts.Expression, call?: ts.CallExpression | ts.NewExpression): Callee {
    const { names } = this;
    const name = names.libraryName(expression);
    if (name !== undefined) return known.stateful.has(name) ? unknown : { kind: "library", name };
    const global = names.globalName(expression);
    if (global !== undefined) {
      if (known.scalarGlobals.test(global)) return { kind: "scalar" };
      if (!known.allocatingGlobals.test(global)) return unknown;
      return /^(Array\.from|Set|Object\.(keys|values))$/.test(global)
        ? { kind: "copy", spreads: () => true }
        : /Array$|^Map$/.test(global)
          ? { kind: "copy" }
          : { kind: "harmless", result: anything };
    }
    if (call !== undefined && ts.isNewExpression(call)) return this.construction(call);
    const procedure = names.procedureOf(expression);
    if (procedure !== undefined) {
      const body = procedure.arguments[0] && names.functionOf(procedure.arguments[0]);
      return body ? this.examine(body, true) : { kind: "procedure" };
    }
    const fn = names.functionOf(expression);
    if (fn !== undefined) {
      // A generator changes as it is read, unless `yield*` alone reads it.
      if (fn.asteriskToken && !(call && ts.isYieldExpression(wrapped(call).parent))) return unknown;
      // A closure is checked along with the function that it is in.
      return fn !== this.fn && contains(this.fn, fn)
        ? { kind: "harmless", result: anything }
        : this.examine(fn, false);
    }
    return call === undefined ? unknown : (this.method(call) ?? this.presumed(call) ?? unknown);
  }

  /** A class of this file that has only fields and a constructor is as plain as an object literal. */
  private construction({ expression }: ts.NewExpression): Callee {
    const definition = this.names.definitionOf(expression);
    if (definition === undefined || !ts.isClassLike(definition) || definition.heritageClauses) return unknown;
    const code = definition.members.filter(
      (member) => !ts.isPropertyDeclaration(member) || member.initializer,
    );
    const maker = code.find((member) => ts.isConstructorDeclaration(member) && member.body);
    const callee = maker ? this.examine(maker as FunctionNode, false) : undefined;
    if (callee !== undefined && callee.kind !== "harmless") return callee;
    const isPlain = code.every((member) => member === maker) && callee?.result.levels !== opaque;
    return { kind: "harmless", result: isPlain ? anything : { ...anything, levels: opaque } };
  }

  private method(call: ts.CallExpression): Callee | undefined {
    const name = this.methodOf(call) ?? "";
    if (known.scalarMethods.has(name)) return { kind: "scalar" };
    if (known.itemMethods.has(name)) return { kind: "item" };
    if (known.copyingMethods.has(name))
      return { kind: "copy", spreads: () => name === "map" || name === "filter" };
    if (known.otherMethods.has(name)) return { kind: "harmless", result: anything };
    if (known.changingMethods.has(name)) return { kind: "changing" };
    const { parent } = wrapped(call);
    const isReadAtOnce =
      ts.isSpreadElement(parent) ||
      ts.isForOfStatement(parent) ||
      this.names.operatorOf(parent) === "oneOf" ||
      (ts.isCallOrNewExpression(parent) &&
        known.allocatingGlobals.test(this.names.globalName(parent.expression) ?? ""));
    return known.iteratorMethods.has(name) && isReadAtOnce
      ? { kind: "harmless", result: { ...nothing, levels: 2 } }
      : undefined;
  }

  /** An imported function whose result is run is nearly always made by `nondet` or `tabled`. */
  private presumed(call: ts.CallExpression): Callee | undefined {
    const callee = bare(call.expression);
    const definition = this.names.definitionOf(callee);
    if (
      !ts.isIdentifier(callee) ||
      definition === undefined ||
      ts.isParameter(definition) ||
      ownerOf(definition) === this.fn ||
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
