// Phrases that say one symbol, words that say nothing, and symbols that no word says.
import { InputError } from "../../engine/errors.ts";
import { between, either, ensure, oneOf } from "../../engine/operators/choice.ts";
import { likeliest, recall } from "../../engine/operators/decisions.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { defineTheory } from "../../engine/theory.ts";
import type { Meaning } from "../meanings/meaning.ts";
import { meaningOf, readWordMeaning } from "../meanings/words.ts";
import { sides, Span, split } from "../span.ts";
import { alignment } from "./alignment.ts";
import { assemble } from "./assemble.ts";
import {
  brings,
  defaultOf,
  entryOf,
  links,
  longestEntry,
  type Mode,
  placeOf,
  says,
  silent,
  skips,
  tops,
  wrapperOf,
  wraps,
} from "./decisions.ts";
import { bare, type Chart, chartOf, filled, type Item, root, slotOf, symbolOf, wordAt } from "./items.ts";
import { treeOf } from "./tree.ts";

/** The part of the meaning that a phrase must have at its top. Undefined if the meaning is what is sought. */
type Wanted = Meaning | undefined;

/** How often training must have used an entry of one word, a silent symbol, or anything else, for it to be recalled. */
const leastUses = { word: 0.1, silent: 1.5, other: 0.3 };

/** The words from one position up to another say nothing. */
const skipped = tabled(function* (chart: Chart, from: number, to: number): Body<void> {
  if (from === to) return;
  yield* skips(wordAt(chart, from), wordAt(chart, from - 1), wordAt(chart, from + 1));
  yield* skipped(chart, from + 1, to);
}, "skipped");

/** A symbol enters the meaning. A constant that no word says may fill any of its arguments. */
const introduced = tabled(function* (chart: Chart, symbol: Meaning, wanted: Wanted): Body<Item> {
  yield* brings(symbol, chart.text);
  let item = bare(chart, symbol, wanted);
  for (let place = symbol.args.length - 1; place >= 0; place--) {
    if (yield* oneOf([true, false])) continue;
    const hole = item.holes[place];
    const constant = yield* recall(defaultOf(hole.slot), leastUses.other, hole.wanted);
    yield* ensure(constant.args.length === 0, "a silent filler is a constant");
    yield* links("silent filler", false, false, place, hole.slot, constant);
    item = filled(chart, item, place, undefined);
  }
  return item;
}, "introduced");

/** The last few words of a span say a symbol, and those before them say nothing. */
const entry = nondet(function* (chart: Chart, { start, length }: Span, wanted: Wanted): Body<Item> {
  const end = start + length;
  const from = end - (yield* between(1, Math.min(length, longestEntry)));
  const item = yield* said(chart, from, end, wanted);
  yield* skipped(chart, start, from);
  return item;
}, "entry");

const said = tabled(function* (chart: Chart, from: number, to: number, wanted: Wanted): Body<Item> {
  const phrase = chart.words.slice(from, to).join(" ");
  const symbol = yield* recall(
    entryOf(phrase),
    to - from === 1 ? leastUses.word : leastUses.other,
    wanted && symbolOf(wanted),
  );
  yield* says(phrase, symbol, wordAt(chart, from - 1), wordAt(chart, to));
  return yield* introduced(chart, symbol, wanted);
}, "said");

/** A phrase fills a hole. It may keep one hole of its own, as long as the result has two at most. */
const link = nondet(function* (
  chart: Chart,
  head: Item,
  place: number,
  filler: Item,
  mode: Mode,
): Body<Item> {
  const open = filler.holes.length;
  yield* ensure(open === 0 || (open === 1 && head.holes.length <= 2), "too many holes are left open");
  const { slot, isInherited } = head.holes[place];
  yield* links(mode, open > 0, isInherited, place, slot, filler.symbol);
  return filled(chart, head, place, open > 0 ? filler.holes[0] : undefined);
}, "link");

/** One half of a span fills a hole of the other. */
const joined = nondet(function* (chart: Chart, words: Span, wanted: Wanted): Body<Item> {
  const side = yield* oneOf(sides);
  const [inner, outer] = yield* split(words, side);
  const head = yield* phrase(chart, inner, wanted);
  const place = yield* between(0, head.holes.length - 1);
  const filler = yield* phrase(chart, outer, head.holes[place].wanted);
  return yield* link(chart, head, place, filler, side === "initial" ? "after" : "before");
}, "joined");

/** A phrase whose top symbol is said, or with a depth, that lies under so many that are not. */
const wrapped = tabled(
  function* (chart: Chart, words: Span, wanted: Wanted, depth: number): Body<Item> {
    if (depth === 0) return yield* either(entry(chart, words, wanted), joined(chart, words, wanted));
    const index = wanted ? yield* between(0, wanted.args.length - 1) : 0;
    const filler = yield* wrapped(chart, words, wanted?.args[index], depth - 1);
    const kind = yield* likeliest(placeOf(filler.symbol));
    const slot = yield* recall(wrapperOf(kind), leastUses.other, wanted && slotOf(symbolOf(wanted), index));
    const symbol = yield* recall(silent, leastUses.silent, slot.args[0]);
    const [from, to] = [words.start, words.start + words.length];
    yield* wraps(
      symbol,
      wordAt(chart, from - 1),
      wordAt(chart, from),
      wordAt(chart, to - 1),
      wordAt(chart, to),
    );
    const head = yield* introduced(chart, symbol, wanted);
    const place = head.holes.findIndex((hole) => hole.slot === slot);
    yield* ensure(place >= 0, "the slot is filled already");
    return yield* link(chart, head, place, filler, "silent head");
  },
  "wrapped",
  { keep: 8 },
);

/** Two silent symbols may stand over a phrase, or three at the start of the utterance. */
const anyPhrase = nondet(function* (chart: Chart, words: Span, wanted: Wanted): Body<Item> {
  return yield* wrapped(chart, words, wanted, yield* between(0, words.start === 0 ? 3 : 2));
});

const phrase = tabled(anyPhrase, "phrase", { keep: 12 });

/** An utterance is a phrase with no holes, and then words that say nothing. */
const utterance = nondet(function* (words: readonly string[], wanted: Wanted): Body<void> {
  const [chart, whole] = [chartOf(words), Span.of(words)];
  const end = yield* between(1, words.length);
  const { symbol, holes } = yield* anyPhrase(chart, whole.slice(0, end), wanted);
  yield* ensure(holes.length === 0, "a hole is left open");
  yield* links("whole", false, false, 0, root, symbol);
  yield* tops(symbol, wordAt(chart, 0), wordAt(chart, 1), wordAt(chart, words.length - 1));
  yield* skipped(chart, end, words.length);
}, "utterance");

/** The work grows with the cube of the length. */
const mostWords = 80;
/** A symbol has an item for each subset of its arguments. */
const mostArguments = 8;
const isTooWide = ({ args }: Meaning): boolean => args.length > mostArguments || args.some(isTooWide);

/** A theory for real corpora, which only the weighted learner can use. */
export const phrasal = defineTheory<Meaning>({
  name: "phrasal",
  unknownsOf: (word) => [meaningOf(word)],
  // Its decisions count meanings under other names too.
  readValue: readWordMeaning,
  check({ words, meanings }) {
    if (words.length > mostWords)
      throw new InputError(`under phrasal, an utterance may have ${mostWords} words at most`);
    if (meanings.some(isTooWide))
      throw new InputError(`under phrasal, a symbol may have ${mostArguments} arguments at most`);
  },
  treeOf,
  *explain({ words, meanings }) {
    const meaning = yield* oneOf(meanings);
    yield* utterance(words, meaning);
    return meaning;
  },
  weighting: {
    noise: 3,
    sketch: alignment,
    outline: (words) => utterance(words, undefined),
    assemble,
  },
});
