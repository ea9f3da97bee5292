/** What something is, from the most general class down: `action travel fly flew`. */
export interface Thread {
  /** As the paper prints it. */
  readonly types: readonly string[];
  /**
   * For comparing: lower case, with a space after each type, so that a class is a prefix. A word ends in its lemma and
   * its spelling, each after "=". That gives "be, in any form" a class below "be, or any way of being".
   */
  readonly path: string;
}

/** A word at one place in a sentence. */
export interface Word {
  /** Equal for two mentions of one place. */
  readonly id: string;
  readonly text: string;
  readonly lemma: string;
  readonly thread: Thread;
  readonly position: number;
  /** How many links lie between it and the top of the parse. */
  readonly level: number;
}

const pathOf = (types: readonly string[]): string => `${types.join(" ").toLowerCase()} `;

export function threadOf(types: readonly string[]): Thread {
  return { types, path: pathOf(types) };
}

/** Classes that share a name are told apart as `move` and `move.2`, which a thread prints alike. */
export const typeOf = (name: string): string => name.replace(/\.\d+$/, "");

export function wordThread(classes: readonly string[], lemma: string, text: string): Thread {
  return {
    types: [...classes.map(typeOf), lemma, text].filter((type, index, all) => type !== all[index - 1]),
    path: pathOf([...classes, `=${lemma}`, `=${text}`]),
  };
}

export function hasType({ types }: Thread, name: string): boolean {
  return types.some((type) => type.toLowerCase() === name.toLowerCase());
}

export const linkThread = (label: string): Thread => threadOf(["thing", "parse-link", label]);

export const isLinkThread = ({ path }: Thread): boolean => path.startsWith("thing parse-link ");

/** The word that is nearest the top of the parse. */
export function topOf(words: readonly Word[]): Word {
  return words.reduce((top, word) => (word.level < top.level ? word : top));
}
