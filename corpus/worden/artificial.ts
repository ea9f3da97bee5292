// Artificial languages, as lexicons of m-scripts.
import { InputError } from "../../engine/errors.ts";
import { seeded, shuffled } from "../../engine/random.ts";
import type { Side } from "../../grammars/span.ts";
import type { Word } from "../../grammars/worden/word.ts";
import { readWord } from "../../grammars/worden/word-notation.ts";
import { wordMaker } from "../word-maker.ts";

export interface ArtificialOptions {
  /** About how many different words it has, from 40. Default: 300. */
  readonly vocabulary?: number;
  /** With "final", verbs end their clauses and adpositions their phrases. Default: "initial". */
  readonly head?: Side;
  /** Where subjects and determiners stand. Default: "initial". */
  readonly spec?: Side;
  /** The share of the nouns and verbs whose stem is that of another. Default: 0. */
  readonly homonymy?: number;
  readonly seed?: number;
}

const [fewest, most] = [40, 100_000];

/** What a verb takes besides its subject: each argument, and its place in the meaning. */
const frames: readonly (readonly (readonly [string, string])[])[] = [
  [],
  [["entity(!a)", "entity(=a, role:patient)"]],
  [["entity(!a)", "entity(=a, role:patient)"]],
  [
    ["entity(!a, is:being)", "entity(=a, role:goal)"],
    ["entity(!b)", "entity(=b, role:patient)"],
  ],
  [],
  [["entity(!a, is:thing)", "entity(=a, role:patient)"]],
  [["entity(!a)", "entity(=a, role:patient)"]],
  [["event(!a)", "event(=a, role:theme)"]],
];

/** Shares `total` uses among some words, so that the first is about five times as common as the last. */
const usesOf = (index: number, count: number, total: number): number =>
  Math.ceil((total * 2.5) / count / (1 + (4 * index) / count));

/** A language with names, nouns in two numbers, verbs in two tenses, adjectives, determiners, adpositions and adverbs. */
export function artificialWords(options: ArtificialOptions = {}): Word[] {
  const { vocabulary = 300, head = "initial", spec = "initial", homonymy = 0, seed = 0 } = options;
  if (!Number.isInteger(vocabulary) || vocabulary < fewest || vocabulary > most)
    throw new InputError(`vocabulary must be a whole number from ${fewest} to ${most.toLocaleString("en")}`);
  const random = seeded(seed);
  const newWord = wordMaker(vocabulary, random);
  const [plural, past, present] = shuffled(["n", "s", "t", "m", "k"], random);
  const beside = (side: Side, one: string, other: string): string =>
    side === "initial" ? `${one} ${other}` : `${other} ${one}`;
  const stems: string[] = [];
  const stem = (): string => {
    const sound =
      stems.length > 0 && random.fraction() < homonymy ? stems[random.below(stems.length)] : newWord();
    stems.push(sound);
    return sound;
  };
  /** Some words of a class, which together have so many uses. */
  const some = (count: number, total: number, linesOf: (index: number) => string[]): string[] =>
    Array.from({ length: Math.ceil(count) }, (_, index) =>
      linesOf(index).map((line) => `${line} @ ${usesOf(index, Math.ceil(count), total * vocabulary)}`),
    ).flat();
  const kindOf = (index: number): string => (index % 2 === 0 ? "being" : "thing");
  return [
    ...some(vocabulary * 0.06, 30, (i) => [`${newWord()} => entity(is:being.name${i + 1}, number:singular)`]),
    ...some(vocabulary * 0.22, 40, (i) => {
      const [sound, kind] = [stem(), `${kindOf(i)}.noun${i + 1}`];
      return [
        ["", "singular"],
        [plural, "plural"],
      ].map(([affix, number]) => `${sound}${affix} => entity(is:${kind}, number:${number}, ^form:noun)`);
    }),
    ...some(vocabulary * 0.17, 40, (i) => {
      const [sound, frame] = [stem(), frames[i % frames.length]];
      const meaning = ["entity(=s, role:agent)", ...frame.map(([, place]) => place)].join(", ");
      return [
        [past, "past"],
        [present, "present"],
      ].map(([affix, time]) => {
        const phrase = beside(head, sound + affix, frame.map(([pattern]) => pattern).join(" "));
        return `${beside(spec, "entity(!s, is:being)", phrase)} => event(is:act.verb${i + 1}, time:${time}, ${meaning})`;
      });
    }),
    ...some(vocabulary * 0.1, 20, (i) => [
      `${beside(head, "entity(!a, ^form:noun)", newWord())} => entity(=a, ^form:noun, property(is:quality.adjective${i + 1}))`,
    ]),
    ...some(Math.min(8, vocabulary * 0.02), 8, (i) => [
      `${beside(head, "event(!e)", newWord())} => event(=e, property(is:manner.adverb${i + 1}))`,
    ]),
    ...some(4, 70, (i) => [
      `${beside(spec, newWord(), "entity(!a, ^form:noun)")} => entity(=a, det:determiner${i + 1})`,
    ]),
    ...some(4, 14, (i) => [
      `${beside(head, "event(!e)", beside(head, newWord(), "entity(!a)"))} => event(=e, entity(=a, role:adposition${i + 1}))`,
    ]),
    ...some(1, 3, () => [
      `${beside(head, "entity(!a, ^form:noun)", beside(head, newWord(), "entity(!b, is:being)"))} => entity(=a, ^form:noun, entity(=b, role:owner))`,
    ]),
  ].map(readWord);
}
