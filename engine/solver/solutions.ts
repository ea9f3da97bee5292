import type { Proposition, Slot } from "../unknowns/registry.ts";
import { always, type Diagram, isConstant, never, type Store } from "./diagram.ts";

/** The values of one slot, any of which will do. */
export type Domain = readonly Proposition[];

/** A set of models that is not empty, held without listing them. */
export type Solutions =
  /** Independent parts: any value of each domain with any model of each part. */
  | {
      readonly kind: "product";
      readonly count: bigint;
      readonly domains: readonly Domain[];
      readonly parts: readonly Solutions[];
    }
  /** Sets over the same slots that have no model in common. */
  | { readonly kind: "sum"; readonly count: bigint; readonly parts: readonly Solutions[] }
  /** The models of one diagram. Each value of each domain is in some. */
  | {
      readonly kind: "diagram";
      readonly count: bigint;
      readonly domains: readonly Domain[];
      readonly diagram: Diagram;
    };

function combinations(domains: readonly Domain[]): bigint {
  return domains.reduce((count, { length }) => (length === 1 ? count : count * BigInt(length)), 1n);
}

export function product(domains: readonly Domain[], parts: readonly Solutions[]): Solutions {
  return {
    kind: "product",
    count: parts.reduce((count, part) => count * part.count, combinations(domains)),
    domains,
    parts,
  };
}

export function sum(parts: readonly Solutions[]): Solutions | undefined {
  if (parts.length <= 1) return parts[0];
  return { kind: "sum", count: parts.reduce((count, part) => count + part.count, 0n), parts };
}

/** The models of an arc-consistent diagram over the values now possible. */
export function modelsOfDiagram(diagram: Diagram, slots: readonly Slot[]): Solutions {
  const domains = slots.map((slot) => slot.possible!);
  // Each node counts over all the slots. A child ignores its parent's slot, so its count divides evenly.
  const counts = new Map([[always, combinations(domains)]]);
  const countOf = (node: Diagram): bigint => {
    let count = counts.get(node);
    if (count !== undefined) return count;
    count =
      node.children.reduce((total, child) => total + countOf(child), 0n) / BigInt(node.slot.possible!.length);
    counts.set(node, count);
    return count;
  };
  return { kind: "diagram", count: countOf(diagram), domains, diagram };
}

/** Every proposition that is in some model. */
export function possibleIn(solutions: Solutions): Set<Proposition> {
  const possible = new Set<Proposition>();
  const reached = new Set([solutions]);
  for (const set of reached) {
    if (set.kind !== "sum") for (const domain of set.domains) for (const value of domain) possible.add(value);
    if (set.kind !== "diagram") for (const part of set.parts) reached.add(part);
  }
  return possible;
}

/** Lists the models, in no useful order. */
export function everyModel(solutions: Solutions): Proposition[][] {
  if (solutions.kind === "sum") return solutions.parts.flatMap(everyModel);
  const free = (domain: Domain): Proposition[][] => domain.map((value) => [value]);
  if (solutions.kind === "product")
    return joined([...solutions.domains.map(free), ...solutions.parts.map(everyModel)]);
  const from = (node: Diagram, [domain, ...rest]: readonly Domain[]): Proposition[][] => {
    if (domain === undefined) return [[]];
    if (node.slot !== domain[0].slot) return joined([free(domain), from(node, rest)]);
    return node.values.flatMap((value, index) => joined([[[value]], from(node.children[index], rest)]));
  };
  return from(solutions.diagram, solutions.domains);
}

/** Each way to join one list from each factor. */
function joined(factors: readonly Proposition[][][]): Proposition[][] {
  const settled = factors.flatMap((factor) => (factor.length === 1 ? factor[0] : []));
  return factors
    .filter((factor) => factor.length > 1)
    .reduce(
      (models, factor) => models.flatMap((model) => factor.map((part) => model.concat(part))),
      [settled],
    );
}

/** An order on propositions: by slot first, then by value. */
export type Order = (a: Proposition, b: Proposition) => number;

/** Orders two models over the same slots, each sorted by `order`. */
export function compareModels(a: readonly Proposition[], b: readonly Proposition[], order: Order): number {
  const index = a.findIndex((value, index) => value !== b[index]);
  return index < 0 ? 0 : order(a[index], b[index]);
}

/** The least model, sorted. */
export function firstModel(solutions: Solutions, order: Order, store: Store): Proposition[] {
  const found = new Map<Solutions, Proposition[]>();
  const least = (domain: Domain): Proposition => domain.reduce((a, b) => (order(a, b) <= 0 ? a : b));
  const firstOf = (set: Solutions): Proposition[] => {
    if (!found.has(set)) found.set(set, find(set));
    return found.get(set)!;
  };
  const find = (set: Solutions): Proposition[] => {
    if (set.kind === "product") return [...set.domains.map(least), ...set.parts.flatMap(firstOf)].sort(order);
    if (set.kind === "sum")
      return set.parts.map(firstOf).reduce((a, b) => (compareModels(a, b, order) <= 0 ? a : b));
    let { diagram } = set;
    return set.domains
      .map((domain) => domain.toSorted(order))
      .sort((a, b) => order(a[0], b[0]))
      .map((domain) =>
        domain.find((chosen) => {
          const rest = isConstant(diagram) ? diagram : store.restrict(diagram, { chosen });
          if (rest !== never) diagram = rest;
          return rest !== never;
        })!,
      );
  };
  return firstOf(solutions);
}
