import type { Vocabulary } from "../../engine/theory.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";

/** A theory's unknowns as they are shown. A parameter that is about a word, such as a silent one, goes with it. */
export function layoutOf(
  theory: Vocabulary,
  words: Iterable<string>,
): { parameters: Unknown[]; entries: (readonly [word: string, unknowns: readonly Unknown[]])[] } {
  const isOfWord = (parameter: Unknown): boolean =>
    typeof parameter.subject === "string" &&
    theory.unknownsOf(parameter.subject).some((unknown) => unknown.equals(parameter));
  const silent = theory.parameters.filter(isOfWord).map(({ subject }) => subject as string);
  return {
    parameters: theory.parameters.filter((parameter) => !isOfWord(parameter)),
    entries: Array.from(new Set([...words, ...silent]), (word) => [word, theory.unknownsOf(word)] as const),
  };
}
