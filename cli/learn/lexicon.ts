import type { Vocabulary } from "../../engine/theory.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";

type Entry = readonly [word: string, unknowns: readonly Unknown[]];

/** A theory's unknowns as they are shown. A parameter that is about a word, such as a silent one, goes with it. */
export function layoutOf(
  theory: Vocabulary,
  words: Iterable<string>,
): { parameters: Unknown[]; entries: Entry[] } {
  const isOfWord = (parameter: Unknown): boolean =>
    typeof parameter.subject === "string" &&
    theory.unknownsOf(parameter.subject).some((unknown) => unknown.equals(parameter));
  const silent = theory.parameters.filter(isOfWord).map(({ subject }) => subject as string);
  return {
    parameters: theory.parameters.filter((parameter) => !isOfWord(parameter)),
    entries: Array.from(new Set([...words, ...silent]), (word) => [word, theory.unknownsOf(word)] as const),
  };
}

/** The entries as a table, with a column for each name of an unknown. A word may lack some. */
export function columnsOf(entries: readonly Entry[]): {
  columns: string[];
  rows: (readonly [word: string, unknowns: (Unknown | undefined)[]])[];
} {
  const columns = [...new Set(entries.flatMap(([, unknowns]) => unknowns.map(({ name }) => name)))];
  return {
    columns,
    rows: entries.map(([word, unknowns]) => [
      word,
      columns.map((column) => unknowns.find(({ name }) => name === column)),
    ]),
  };
}
