import ts from "typescript";
import { type Callee, Callees } from "./callees.ts";
import { changesIn } from "./changes.ts";
import { Impurity, Inspection } from "./inspection.ts";
import { Lending } from "./lending.ts";
import type { Names } from "./names.ts";
import { Ownership } from "./ownership.ts";
import { anything, join, nothing, opaque, type Reach, volatile } from "./reach.ts";
import { excerpt, type FunctionNode, isReference, nodesIn, Obstacle, resultsOf } from "./syntax.ts";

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
  private readonly lending: Lending;

  constructor(names: Names) {
    this.names = names;
    this.lending = new Lending(names);
  }

  /** Throws an `Obstacle` unless it is shown. */
  check(fn: FunctionNode): Verdict {
    const { obstacles, ...verdict } = this.inspect(fn, nothing);
    if (obstacles.length > 0)
      throw obstacles.find((obstacle) => obstacle instanceof Impurity) ?? obstacles[0];
    const target = this.lending.changed.get(fn);
    if (target === undefined) return verdict;
    const elsewhere = target.getSourceFile() === this.names.file ? undefined : this.names.placeOf(target);
    throw new Obstacle(
      elsewhere ? fn : target,
      `${elsewhere ?? "other code"} changes ${excerpt(target)}, which it may have made before a choice`,
    );
  }

  private inspect(
    fn: FunctionNode,
    parameters: Reach,
    filled: readonly ts.Node[] = [],
    called: readonly ts.Node[] = [],
  ): Verdict & { obstacles: Obstacle[] } {
    const callees = new Callees(fn, this.names, (other) => this.examine(other), called);
    const ownership = new Ownership(fn, this.names, callees, parameters);
    const inspection = new Inspection(fn, this.names, callees, ownership, filled);
    const obstacles = nodesIn(fn, true).flatMap((node) => inspection.obstacleAt(node) ?? []);
    return { callees, ownership, presumed: inspection.presumed, obstacles };
  }

  private examine(fn: FunctionNode): Callee {
    const { helpers } = this;
    if (helpers.has(fn)) return helpers.get(fn)!;
    // A recursive call does no more than the rest does. What was found on that supposition stands or falls with it.
    const earlier = helpers.size;
    const { filled, called } = this.usesOfParameters(fn);
    const [fills, calls] = [filled, called].map((some) =>
      some.map((parameter) => fn.parameters.indexOf(parameter)),
    );
    helpers.set(fn, { kind: "harmless", result: anything, fills, calls });
    const { ownership, presumed, obstacles } = this.inspect(fn, anything, filled, called);
    const result = join([
      ts.isConstructorDeclaration(fn) || filled.length > 0 ? ownership.stored : nothing,
      ...resultsOf(fn).map((returned) => ownership.of(returned)),
    ]);
    const kind = obstacles.some((obstacle) => obstacle instanceof Impurity) ? "impure" : "unknown";
    const isHarmless = obstacles.length + presumed.length === 0;
    if (!isHarmless || result.levels >= opaque)
      for (const [other, callee] of [...helpers].slice(earlier))
        if (callee.kind === "harmless") helpers.delete(other);
    helpers.set(
      fn,
      isHarmless
        ? { kind: "harmless", result, fills, calls }
        : { kind, isVolatile: result.levels === volatile },
    );
    return helpers.get(fn)!;
  }

  /** The parameters that a plain function changes, as an accumulator, and that it calls. Its callers answer for those. */
  private usesOfParameters(fn: FunctionNode): Record<"filled" | "called", ts.ParameterDeclaration[]> {
    const { names } = this;
    const isPlain =
      fn.asteriskToken === undefined && fn.parameters.every(({ name }) => name.getText() !== "this");
    const simple = fn.parameters.filter(
      (parameter) =>
        isPlain &&
        !parameter.dotDotDotToken &&
        !nodesIn(parameter).some((node) => isReference(node) && names.declarationOf(node) !== undefined),
    );
    const targets = changesIn(fn).flatMap(({ target, isSure }) =>
      isSure ? [names.definitionOf(target)] : [],
    );
    return {
      filled: simple.filter((parameter) => targets.includes(parameter)),
      called: simple.filter(
        (parameter) => !parameter.initializer && names.usesOf(parameter).some((use) => names.isCalled(use)),
      ),
    };
  }
}
