import { OrderedMap } from "immutable";
import { show } from "../show.ts";
import type { Proposition } from "./registry.ts";
import type { Unknown } from "./unknown.ts";

/** A value for each of some unknowns: a language model, or a part of one. */
export type Model = OrderedMap<Unknown, unknown>;

/** The words that a model says something of, once for each of their unknowns. */
export const wordsKnownTo = (model: Model): string[] =>
  [...model.keys()].flatMap(({ subject }) => (typeof subject === "string" ? subject : []));

export function modelOf(propositions: readonly Proposition[]): Model {
  return OrderedMap(propositions.map(({ slot, value }) => [slot.unknown, value]));
}

/** A model as a flat object of strings, as in a model file: `{ "category(john)": "N" }`. */
export function printModel(model: Model): Record<string, string> {
  return Object.fromEntries(Array.from(model, ([unknown, value]) => [String(unknown), show(value)]));
}

/** A value that is known only as text. It equals whatever prints that way. */
export class Spelling {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }
}
