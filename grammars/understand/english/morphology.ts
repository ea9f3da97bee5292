import type { OpenCategory } from "./function-words.ts";
import type { Form, Inflection } from "./wordnet.ts";

/** The forms of the auxiliaries that no ending gives. */
const auxiliaries = new Map<string, readonly (readonly [string, Form])[]>(
  Object.entries({
    is: [["be", "third"]],
    are: [["be", "plural"]],
    am: [["be", "plural"]],
    has: [["have", "third"]],
    does: [["do", "third"]],
    being: [["be", "gerund"]],
    "'s": [
      ["be", "third"],
      ["have", "third"],
    ],
  }),
);

const endings: readonly (readonly [ending: string, OpenCategory, ...Form[]])[] = [
  ["s", "noun", "plural"],
  ["s", "verb", "third"],
  ["ed", "verb", "past", "participle"],
  ["ing", "verb", "gerund"],
  ["er", "adjective", "compared"],
  ["est", "adjective", "compared"],
];

/** What may have become `stem` before an ending, the likeliest first. */
function lemmasBefore(stem: string, ending: string): string[] {
  if (ending === "s") {
    if (stem.endsWith("s")) return [];
    const plain = /(s|x|z|ch|sh|o)e$/.test(stem) ? [stem.slice(0, -1)] : [];
    return [...(stem.endsWith("ie") ? [`${stem.slice(0, -2)}y`] : []), stem, ...plain];
  }
  if (/([^aeiou])\1$/.test(stem)) return [stem, stem.slice(0, -1), `${stem}e`];
  if (ending === "ing" && /^.y$/.test(stem)) return [`${stem[0]}ie`];
  if (ending !== "ing" && stem.endsWith("i")) return [`${stem.slice(0, -1)}y`, `${stem}e`, stem];
  if (stem.endsWith("ick")) return [stem, stem.slice(0, -1)];
  // "Hop" would have doubled its last letter.
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) ? [`${stem}e`] : [stem, `${stem}e`];
}

/** Each lemma that a word may be a regular form of, whether or not there is such a word. */
export function inflectionsOf(word: string): Inflection[] {
  const auxiliary = auxiliaries.get(word);
  if (auxiliary) return auxiliary.map(([lemma, form]) => ({ lemma, category: "verb", form }));
  const regular = endings.flatMap(([ending, category, ...forms]) =>
    word.endsWith(ending) && word.length > ending.length + 1
      ? lemmasBefore(word.slice(0, -ending.length), ending).flatMap((lemma) =>
          forms.map((form) => ({ lemma, category, form })),
        )
      : [],
  );
  const men: Inflection = { lemma: word.replace(/men$/, "man"), category: "noun", form: "plural" };
  const own = (["noun", "verb", "adjective", "adverb"] as const).map((category): Inflection => ({
    lemma: word,
    category,
    form: "base",
  }));
  return [...own, ...regular, ...(men.lemma === word ? [] : [men])];
}
