/** Sentence punctuation of any script, quotation marks and brackets. Hyphens and apostrophes belong to words. */
const punctuation = /[\p{Terminal_Punctuation}\p{Ps}\p{Pe}¡¿…"“”«»‹›]/u;

/** White space, and the invisible characters that exports and web pages leave between words. */
const space = /[\s\u200b\u2060\0]+/;

/** A word as it is compared: in lower case and NFC. */
export function normalizeWord(word: string): string {
  return word.toLowerCase().normalize("NFC");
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
    if (word === undefined) cache.set(token, (word = normalizeWord(trimmed(token))));
    if (word !== "") words.push(word);
  }
  return words;
}
