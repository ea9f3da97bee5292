// Where an unknown word stands: known words understand what is around it, and generate down to it (Worden 1996, §3.9).
import type { Limits } from "../../engine/limits.ts";
import { ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import type { Use } from "../../grammars/worden/chart.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { isSound, type Part } from "../../grammars/worden/word.ts";
import { headsOf, type Occasion } from "./occasion.ts";
import { type Filler, fillersOf, Hole, holesOf, isOpen, leftFor, piecesAt, type Stretch } from "./stretch.ts";

/** Covers a stretch with phrases and with exactly so many sounds. */
const cover = nondet(function* (occasion: Occasion, { start, end }: Stretch, sounds: number): Body<Part[]> {
  let parts: Part[] = [];
  for (let at = start; at < end;) {
    const [part, after] = yield* oneOf(piecesAt(occasion, at, end, sounds, parts));
    [parts, at] = [[...parts, part], after];
  }
  yield* ensure(parts.filter(isSound).length === sounds, "no unknown sound");
  return parts;
}, "cover");

/** Lays the parts of a word over a stretch, so that just one argument is not understood. */
const layout = nondet(function* (occasion: Occasion, use: Use, stretch: Stretch): Body<Filler[]> {
  let laid: Filler[] = [];
  while (laid.length < use.lead.length + use.tail.length)
    laid = [...laid, yield* oneOf(fillersOf(occasion, use, stretch, laid))];
  yield* ensure(laid.some(isOpen), "all of it is understood");
  return laid;
}, "layout");

/** The unknown sounds head the stretch. Or a known word takes its own meaning out of the goal, and hands the rest down. */
const hole = tabled(function* (
  occasion: Occasion,
  goal: Script,
  start: number,
  end: number,
  sounds: number,
): Body<Hole> {
  if (yield* oneOf([true, false]))
    return yield* oneOf(holesOf(yield* cover(occasion, { start, end }, sounds), goal));
  const use = yield* oneOf(headsOf(occasion, goal, start, end));
  const rest = yield* oneOf(leftFor(use, goal, yield* layout(occasion, use, { start, end })));
  const inner = yield* hole(occasion, rest.goal, rest.start, rest.end, sounds);
  return new Hole(inner.parts, inner.goal, rest.lost ? [...inner.lost, rest.lost] : inner.lost);
}, "hole");

/** The places in an occasion where so many `sounds` are all that is not understood. */
export const holesIn = (occasion: Occasion, sounds: number, limits: Limits): Hole[] => [
  ...search(hole(occasion, occasion.goal, 0, occasion.heard.length, sounds), { limits }),
];
