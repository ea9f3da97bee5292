import { printable } from "./printable.ts";

/** What TeX would obey, what its first fonts print as something else, and the symbols that theories use. */
const spellings: Record<string, string> = {
  ...Object.fromEntries([..."#$%&_{}"].map((character) => [character, `\\${character}`])),
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  '"': "\\texttt{\\char34}",
  "–": "\\textendash{}",
  "…": "\\dots{}",
  "⊥": "$\\bot$",
  "∅": "$\\emptyset$",
  ε: "$\\varepsilon$",
  θ: "$\\theta$",
  λ: "$\\lambda$",
};

/** Users' text, as text in LaTeX. Braces also part the pairs that TeX would join into a dash or a quotation mark. */
export function escaped(text: string): string {
  return Array.from(printable(text), (character) => spellings[character] ?? character)
    .join("")
    .replace(/([-',])(?=\1)/g, "$1{}");
}
