import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The columns that a terminal gives a text. */
export function widthOf(text: string): number {
  // Loading the Unicode tables takes longer than learning a small corpus.
  return /^[ -~⊥∅…×§]*$/.test(text) ? text.length : require("string-width").default(text);
}
