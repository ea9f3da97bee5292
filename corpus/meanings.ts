// Meanings as users' files and arguments spell them.
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { deepestInFile, quotedName, readMeaning } from "../grammars/meanings/read.ts";
import { asSeen } from "../grammars/typography.ts";

const ground = { ground: true, maxDepth: deepestInFile };

/** A name in quotes that a word processor has curled. One in straight quotes is matched so as to be left alone. */
const curled = new RegExp(String.raw`${quotedName}|(?<![^\s(,])‘([^‘’'\\]*)’`, "g");

/** A meaning's text without what an editor has added. */
export function retyped(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text;
  return asSeen(text).replace(curled, (whole, name?: string) => (name === undefined ? whole : `'${name}'`));
}

/** A meaning in a corpus, where `?0` and `⊥` are names like any other. */
export const meaningIn = (text: string): Meaning => readMeaning(retyped(text), ground);
