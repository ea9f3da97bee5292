import { unknownsIn, type Vocabulary } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import { inOrder, Registry } from "../../engine/unknowns/registry.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Cell, Row } from "./counts.ts";

/**
 * The senses of a ranked row that chance would hardly give it. Wrong candidates lend a word the senses of other
 * words, so a minor sense must be largely its own. They also lend it some that fit a line only as well as its true
 * sense does, so a minor sense must be needed in most of the lines that offer it.
 */
export function attested({ ranked, count: total }: Row): Cell[] {
  const isMinor = ({ count, pool, lines }: Cell): boolean =>
    count >= Math.max(1.5, 0.005 * total, 0.3 * pool.count, 0.7 * lines);
  return ranked.filter((cell, rank) => rank === 0 || cell.count >= 0.2 * total || isMinor(cell));
}

/** The values that a model lists for a ranked row: its heaviest, and any other that was used in a whole line. */
export function sensesOf({ ranked }: Row): Cell[] {
  return ranked.filter(({ count }, rank) => rank === 0 || count > 0.99);
}

/** The unknowns of an utterance, each with its given value, or else the values that `allowed` leaves it, if it says. */
export function registryFor(
  theory: Vocabulary,
  words: readonly string[],
  given: Model,
  allowed: (unknown: Unknown) => readonly Cell[] | undefined,
): Registry {
  const unknowns = unknownsIn(theory, words);
  const isGiven = (unknown: Unknown): boolean => given.size > 0 && given.has(unknown);
  const registry = new Registry(unknowns.filter(isGiven).map((unknown) => [unknown, given.get(unknown)]));
  for (const unknown of unknowns) {
    const slot = registry.slotOf(unknown);
    const cells = slot.given === undefined ? allowed(unknown) : undefined;
    if (cells) slot.restrict(inOrder(new Set(cells.flatMap(({ value }) => slot.propose(value) ?? []))));
  }
  registry.sealedFor = theory.name;
  return registry;
}
