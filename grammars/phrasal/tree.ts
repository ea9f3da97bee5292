import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Decided } from "../../engine/operators/decisions.ts";
import type { Tree } from "../../engine/theory.ts";
import { none, variable } from "../meanings/meaning.ts";
import { Span } from "../span.ts";
import { leaf } from "../tree.ts";
import { fragmentOf } from "./assemble.ts";

/** Where a call's words start. One that has no words comes first. */
function startOf({ args: [, place] }: DerivationTree): number {
  return place instanceof Span ? place.start : typeof place === "number" ? place : -1;
}

/** The nodes that a call adds to its caller's daughters. */
function nodesOf(call: DerivationTree): Tree[] {
  const below = call.children.toSorted((a, b) => startOf(a) - startOf(b)).flatMap(nodesOf);
  const decided = call.assumptions[0]?.[1] as Decided | undefined;
  if (decided === undefined || decided.name === "brings") return below;
  const said = leaf(String(decided.args[0]));
  if (decided.name === "skips") return [{ label: String(none), children: [said] }, ...below];
  const fragment = fragmentOf(call)!;
  const label = String(fragment.with(Array.from({ length: fragment.holes }, (_, index) => variable(index))));
  if (decided.name === "says") return [{ label, children: [said] }];
  const isRoot = decided.args[0] === "whole";
  if (isRoot && below.length === 1) return below;
  return [{ label, children: decided.name === "wraps" ? [leaf("∅"), ...below] : below }];
}

/** Each node is labelled with what it means, and ∅ stands for a symbol that no word says. */
export function treeOf(derivation: DerivationTree): Tree {
  return nodesOf(derivation)[0];
}
