// What is counted of each step of an analysis, and the features by which analyses are ranked.
import { decision, type Event, type Likeliest } from "../../engine/operators/decisions.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import { type Meaning, none } from "../meanings/meaning.ts";
import { meaningOf } from "../meanings/words.ts";

export const longestEntry = 3;

/** Where the phrase that fills a hole stands, or else which of the two no word says. */
export type Mode = "before" | "after" | "silent head" | "silent filler" | "whole";

const isSkipped = unknown("skipped", undefined, [true, false]);
const lengthOf = (symbol: Meaning): Unknown => unknown("length", symbol, [0, 1, 2, 3]);
const sideOf = (slot: Meaning): Unknown => unknown("side", slot, ["before", "after"]);
const fillerOf = (slot: Meaning): Unknown<Meaning> => unknown("filler", slot);
const fillerClassOf = (slot: Meaning): Unknown<Meaning> => unknown("class", slot);

/** The symbol that some words say. */
export const entryOf = (phrase: string): Unknown<Meaning> => unknown("entry", phrase);
/** The slot that a symbol fills. Its likeliest serves as the symbol's class. */
export const placeOf = (symbol: Meaning): Unknown<Meaning> => unknown("place", symbol);
/** The slot of a silent symbol that a symbol of a class fills. */
export const wrapperOf = (kind: Meaning | undefined): Unknown<Meaning> => unknown("wrapper", kind);
/** The silent constant that fills a slot. */
export const defaultOf = (slot: Meaning): Unknown<Meaning> => unknown("default", slot);
/** A symbol with arguments that no word says. */
export const silent: Unknown<Meaning> = unknown("silent");

const classOf = (likeliest: Likeliest, symbol: Meaning): unknown[] => [
  symbol.args.length,
  likeliest(placeOf(symbol)),
];
const stemOf = (word: string): string => word.slice(0, 4);

/** A symbol is part of the meaning of an utterance. */
export const brings = decision("brings", (_, symbol: Meaning, utterance: string) => ({
  strength: 0.3,
  features: () => [...new Set(utterance.split(" "))].map((word) => [symbol, word]),
}));

/** Some words say a symbol. `before` and `after` are their neighbours. */
export const says = decision(
  "says",
  (likeliest, phrase: string, symbol: Meaning, before: string, after: string) => {
    const words = phrase.split(" ");
    return {
      draws: [
        [isSkipped, false],
        [lengthOf(symbol), words.length],
        ...words.map((word): Event => [meaningOf(word), symbol]),
      ],
      notes: [[entryOf(phrase), symbol]],
      features: () => [
        ["length", words.length],
        ["symbol", symbol],
        ["phrase", symbol, phrase],
        ...words.flatMap((word) => [
          ["word", symbol, word],
          ["stem", symbol, stemOf(word)],
        ]),
        ["before", symbol, before],
        ["after", symbol, after],
        ["class before", ...classOf(likeliest, symbol), before],
        ["class after", ...classOf(likeliest, symbol), after],
      ],
    };
  },
);

/** A word says nothing. */
export const skips = decision("skips", (_, word: string, before: string, after: string) => ({
  draws: [
    [isSkipped, true],
    [meaningOf(word), none],
  ],
  features: () => [[], ["word", word], ["before", word, before], ["after", word, after]],
}));

/** No word says a symbol, which takes as an argument the phrase that has these words at and beside its edges. */
export const wraps = decision(
  "wraps",
  (_, symbol: Meaning, before: string, first: string, last: string, after: string) => ({
    draws: [[lengthOf(symbol), 0]],
    notes: [[silent, symbol]],
    features: () => [
      [],
      ["symbol", symbol],
      ["before", symbol, before],
      ["first", symbol, first],
      ["last", symbol, last],
      ["after", symbol, after],
    ],
  }),
);

/** A symbol is at the top of an utterance that begins and ends so. */
export const tops = decision("tops", (_, symbol: Meaning, first: string, second: string, last: string) => ({
  features: () => [
    ["first", symbol, first],
    ["start", symbol, first, second],
    ["last", symbol, last],
  ],
}));

/** A phrase with `child` at its top fills the hole at a place. If it has a hole itself, the two are composed. */
export const links = decision(
  "links",
  (
    likeliest,
    mode: Mode,
    isComposed: boolean,
    isInherited: boolean,
    place: number,
    slot: Meaning,
    child: Meaning,
  ) => {
    const notes: Event[] = [
      [fillerOf(slot), child],
      [placeOf(child), slot],
      [fillerClassOf(slot), likeliest(placeOf(child)) ?? none],
    ];
    const draws: Event[] = [];
    if (mode === "silent head")
      notes.push([wrapperOf(likeliest(placeOf(child)) as Meaning | undefined), slot]);
    else if (mode === "silent filler")
      [draws[0], notes[3]] = [
        [lengthOf(child), 0],
        [defaultOf(slot), child],
      ];
    else if (mode !== "whole") draws.push([sideOf(slot), mode]);
    const features = (): unknown[][] => {
      const manner = [mode, isComposed, isInherited];
      const kind = classOf(likeliest, child);
      const head = [slot.name, ...(slot.args.length === 0 ? [] : classOf(likeliest, slot.args[0]))];
      return [
        ["child", slot, child],
        ["manner", slot, ...manner],
        ["child side", slot, child, mode],
        ["class", slot, ...kind],
        ["child manner", child, ...manner],
        ["index", slot.name, slot.args[0]?.args.length, ...manner],
        ["head manner", ...head, ...manner],
        ["head child", ...head, child, mode],
        ["head class", ...head, ...kind, mode],
      ];
    };
    return { draws, notes, cost: isComposed ? 1.2 : 0, features };
  },
);
