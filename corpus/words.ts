import { InputError } from "../engine/errors.ts";
import { atMost } from "../grammars/lines.ts";
import { asTyped } from "../grammars/typography.ts";

export const mostWords = 500;
const longestWord = 1000;

/** Sentence punctuation of any script, quotation marks and brackets. Hyphens and apostrophes belong to words. */
const punctuation = /[\p{Terminal_Punctuation}\p{Ps}\p{Pe}¡¿…"“”«»‹›]/u;

/** White space, and the invisible characters that exports and web pages leave between words. */
const space = /[\s\u200b\u2060\0]+/;

/** A word as it is compared: in lower case and NFC, with straight apostrophes. */
export function normalizeWord(word: string): string {
  return asTyped(word.toLowerCase());
}

function trimmed(token: string): string {
  const characters = [...token];
  const inWord = (character: string): boolean => !punctuation.test(character);
  return characters.slice(characters.findIndex(inWord), characters.findLastIndex(inWord) + 1).join("");
}

/** The words of an utterance. Those of a corpus can share a `cache`, from token to word. */
export function wordsOf(utterance: string, cache: Map<string, string> = new Map()): string[] {
  const words: string[] = [];
  for (const token of utterance.split(space)) {
    let word = cache.get(token);
    if (word === undefined) cache.set(token, (word = trimmed(normalizeWord(token))));
    if (word !== "") words.push(word);
  }
  return words;
}

/** The words of an utterance from a user. Throws `InputError` if there are none, or they pass a limit. */
export function wordsIn(utterance: string, cache?: Map<string, string>): string[] {
  const words = wordsOf(utterance, cache);
  if (words.length === 0) throw new InputError("the utterance has no words");
  atMost(mostWords, words.length, "the utterance", "words");
  for (const { length } of words) atMost(longestWord, length, "a word", "characters");
  return words;
}
