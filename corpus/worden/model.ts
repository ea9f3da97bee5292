// A lexicon as a file: a model like any other, whose propositions are its lines, or those lines alone.
import { InputError } from "../../engine/errors.ts";
import { addTo } from "../../engine/multimap.ts";
import { compareText } from "../../engine/show.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { spellingOf, type Word } from "../../grammars/worden/word.ts";
import { lineOf, readWord, readWords } from "../../grammars/worden/word-notation.ts";
import { currentFormat, fieldsIn, readProposition } from "../model-file.ts";

/** The senses of each spelling, commonest first. */
export function bySpelling(words: readonly Word[]): Map<string, Word[]> {
  const senses = new Map<string, Word[]>();
  for (const word of words.toSorted((a, b) => b.uses - a.uses)) addTo(senses, spellingOf(word), word);
  return new Map([...senses].sort(([a], [b]) => compareText(a, b)));
}

export function writeWordModel({ words, isUnbroken }: Lexicon): string {
  const propositions = [...bySpelling(words)].flatMap(([spelling, senses]) =>
    senses.map((word, index) => [`script(${spelling}${index > 0 ? `, ${index + 1}` : ""})`, lineOf(word)]),
  );
  const options = isUnbroken ? { sounds: "letters" } : undefined;
  const fields = {
    format: currentFormat,
    theory: "worden",
    options,
    propositions: Object.fromEntries(propositions),
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

export const writeWords = (words: readonly Word[]): string =>
  words.map((word) => `${lineOf(word)}\n`).join("");

/** Reads either kind of file. Throws `InputError`, with the line. */
export function readLexiconFile(text: string): Lexicon {
  if (!/^\s*\{\s*(["“][^"“”]*["”]\s*:|\})/.test(text)) {
    const words = readWords(text);
    if (words.length === 0) throw new InputError("the lexicon has no words");
    return new Lexicon(words);
  }
  const fields = fieldsIn(text, "worden");
  const words = Object.entries(fields.propositions).map(([key, line]) =>
    readProposition(text, key, line, readWord),
  );
  return new Lexicon(words, { unbroken: fields.options.sounds?.toLowerCase() === "letters" });
}
