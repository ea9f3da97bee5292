// Maimra's trace (Siskind 1992, Appendix A), as folds over the forests of a context-free theory.
import { forestOf } from "../../engine/forest/build.ts";
import { fold } from "../../engine/forest/fold.ts";
import { bottomUp, type Forest } from "../../engine/forest/forest.ts";
import { explanationOf, type Known, type Observation, type Theory } from "../../engine/theory.ts";
import type { Meaning } from "../meanings/meaning.ts";
import { layOut, lispOf, type List, Lists } from "../s-expression.ts";
import type { Phrase } from "./parts.ts";

const mostPrinted = 20_000;

/** The trace of a theory, given its syntax alone and, if it has meanings, the whole of it. */
export function traceOf(syntax: Theory<Meaning>, whole?: Theory<Meaning>): Theory<Meaning>["trace"] {
  return (observation, known) => {
    const lists = new Lists();
    const section = (label: string, list: List | undefined): string => {
      if (list === undefined || list.size > mostPrinted) return `${label}: too large to print`;
      return `${label}: ${layOut(list, label.length + 2)}`;
    };
    const meanings = observation.meanings.map((meaning) => lispOf(meaning));
    return [
      ...(whole
        ? [`lcs: ${meanings.length === 1 ? meanings[0] : `(OR ${meanings.join("\n         ")})`}`]
        : []),
      `sentence: (${observation.words.join(" ").toUpperCase()})`,
      section("parse", parseTree(forestUnder(syntax, observation, known), lists)),
      ...(whole ? [section("fracture", lexiconFormula(whole, observation, known, lists))] : []),
    ].join("\n");
  };
}

function forestUnder(
  theory: Theory<Meaning>,
  observation: Observation<Meaning>,
  { entries, prior }: Known,
): Forest {
  const possible = [...entries].flatMap(([word, rows]) =>
    theory.unknownsOf(word).map((unknown, column) => [unknown, rows.map((row) => row[column])] as const),
  );
  return forestOf(explanationOf(theory, observation), { model: prior, possible });
}

/** The disjunctive parse tree; undefined if it is too large or endless. A sum is a list of runs of sisters. */
function parseTree(forest: Forest, lists: Lists): List | undefined {
  let isTooLarge = bottomUp(forest.roots).cyclic;
  if (isTooLarge) return undefined;
  const runs = fold<List[][]>(forest, {
    zero: [],
    one: [[]],
    plus: (a, b) => a.concat(b),
    times(a, b) {
      isTooLarge ||= a.length * b.length > mostPrinted;
      return isTooLarge ? [] : a.flatMap((left) => b.map((right) => [...left, ...right]));
    },
    call(sum, { name, args }) {
      if (name === "word") return [[lists.of(`${args[0]} ${String(args[1]).toUpperCase()}`)]];
      if (name !== "phrase") return sum;
      const { name: category } = args[0] as Phrase;
      if (category !== undefined)
        return [
          [
            lists.join(
              "OR",
              sum.map((children) => lists.of(category, children)),
            ),
          ],
        ];
      return sum.every(({ length }) => length === 1) ? [[lists.join("OR", sum.flat())]] : sum;
    },
  });
  return isTooLarge
    ? undefined
    : lists.join(
        "OR",
        runs.map((sentences) => lists.join("AND", sentences)),
      );
}

/** A word's category and meaning. */
export type Definition = readonly [word: string, category: string, meaning: Meaning];

/** Sums over the lexicon formula of an observation, without the definitions that earlier ones have ruled out. */
export function foldFormula<T>(
  theory: Theory<Meaning>,
  observation: Observation<Meaning>,
  known: Known,
  algebra: {
    zero: T;
    one: T;
    plus(a: T, b: T): T;
    times(a: T, b: T): T;
    definition(definition: Definition): T;
  },
): T | undefined {
  const forest = forestUnder(theory, observation, known);
  if (bottomUp(forest.roots).cyclic) return undefined;
  return fold(forest, {
    ...algebra,
    call(sum, { name, args }) {
      if (name !== "word") return sum;
      const [category, word, meaning] = args as [string, string, Meaning];
      const isPossible =
        known.entries.get(word)?.some((entry) => entry[0] === category && entry[1] === meaning) ?? true;
      return isPossible ? algebra.definition([word, category, meaning]) : algebra.zero;
    },
  });
}

function lexiconFormula(
  theory: Theory<Meaning>,
  observation: Observation<Meaning>,
  known: Known,
  lists: Lists,
): List | undefined {
  const zero = lists.of("OR");
  return foldFormula(theory, observation, known, {
    zero,
    one: lists.of("AND"),
    plus: (a, b) => lists.join("OR", [a, b]),
    times: (a, b) => (a === zero || b === zero ? zero : lists.join("AND", [a, b])),
    definition: ([word, category, meaning]) =>
      lists.of(`DEFINITION ${word.toUpperCase()} ${category} ${lispOf(meaning)}`),
  });
}
