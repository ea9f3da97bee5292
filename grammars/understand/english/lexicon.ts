import { InputError } from "../../../engine/errors.ts";
import { typeOf, type Word, wordThread } from "../thread.ts";
import {
  categoriesOf,
  type Category,
  isAlsoOpen,
  isNegation,
  isPerson,
  type OpenCategory,
  tagOf,
} from "./function-words.ts";
import { type Complement, takes } from "./frames.ts";
import { inflectionsOf } from "./morphology.ts";
import type { Form, Inflection, Sense, WordNet, WordNetEntry } from "./wordnet.ts";

/** One way to take a word. */
export interface Reading {
  readonly category: Category;
  readonly lemma: string;
  readonly form: Form;
  /** The negative log of its share of the word's uses. */
  readonly cost: number;
  /** None for a function word, or one that neither WordNet nor the taxonomy has. */
  readonly senses: readonly Sense[];
}

/** A thread of the user's own. If it has a `kindOf`, WordNet's thread of that word comes before its types. */
export interface TaxonomyLine {
  readonly top: Top;
  readonly kindOf?: string;
  readonly types: readonly string[];
  readonly line?: number;
}

/** What a sentence shows of a word. */
export interface Use {
  readonly category?: Category;
  readonly lemma?: string;
  /** "initial": it starts the sentence, so its capital may mean nothing. */
  readonly capital?: "name" | "initial";
  /** Each way to take what follows it, if it is a verb. */
  readonly complements?: readonly Complement[];
}

export const categoryUnder = {
  thing: "noun",
  action: "verb",
  feature: "adjective",
  manner: "adverb",
} as const;

type Top = keyof typeof categoryUnder;

const tops = { noun: "thing", verb: "action", adjective: "feature", adverb: "manner" } as const;

/** WordNet counts a lemma's forms together. This is about the share of each. */
const shareOfForm = {
  base: 0.6,
  plural: 0.3,
  third: 0.15,
  past: 0.3,
  participle: 0.2,
  gerund: 0.15,
  compared: 0.05,
};

/** The most that a reading costs, since WordNet's counts are from a small corpus. */
export const dearest = 5;

const [rareUse, fewUses] = [3, 5];

const isOpen = (category: Category): category is OpenCategory => Object.hasOwn(tops, category);

const usesOf = (senses: readonly Sense[]): number => senses.reduce((sum, { count }) => sum + count, 0);

export const spelled = (text: string): string => text.toLowerCase().normalize("NFC").replace(/\s+/g, "-");

/** The readings and threads of words, from a taxonomy where it has them and else from WordNet. */
export class Lexicon {
  private readonly wordNet: WordNet | undefined;
  private readonly own = new Map<string, Sense>();
  private readonly entries = new Map<string, WordNetEntry>();
  private readonly readings = new Map<string, Reading[]>();

  constructor(wordNet?: WordNet, taxonomy: readonly TaxonomyLine[] = []) {
    this.wordNet = wordNet;
    for (const line of taxonomy) this.define(line);
  }

  readingsOf(word: string): readonly Reading[] {
    if (!this.readings.has(word)) {
      const closed = categoriesOf(word).map((category): Reading => ({
        category,
        lemma: word,
        form: "base",
        cost: 0,
        senses: [],
      }));
      if (isNegation(word))
        closed.push({ category: "adverb", lemma: word, form: "base", cost: 0, senses: [] });
      const open = closed.length === 0 || isAlsoOpen(word) || word === "'s" ? this.openReadingsOf(word) : [];
      const extra = closed.length === 0 || word === "'s" ? 0 : rareUse / 2;
      this.readings.set(word, [...closed, ...open.map((each) => ({ ...each, cost: each.cost + extra }))]);
    }
    return this.readings.get(word)!;
  }

  entryFor(written: string, use: Use): Pick<Word, "text" | "lemma" | "thread"> {
    const text = spelled(written);
    const reading = this.readingAs(text, use.category, use.lemma && spelled(use.lemma));
    const classes = this.classesOf(reading, senseFor(reading, use));
    return { text, lemma: reading.lemma, thread: wordThread(classes, reading.lemma, text) };
  }

  private readingAs(word: string, category: Category | undefined, lemma: string | undefined): Reading {
    const all = this.readingsOf(word).toSorted((a, b) => a.cost - b.cost);
    const fitting = all.filter((each) => each.category === (category ?? each.category));
    // Tags differ on function words: "he" may be called a noun, and "will" a verb.
    const standIn = category === "noun" ? "pronoun" : category === "verb" ? "modal" : undefined;
    const functionWord = all.find((each) => each.category === standIn);
    if (functionWord) return functionWord;
    const given = category && isOpen(category) && lemma ? this.sensesOf(lemma, category) : [];
    const made: Reading = { category: category!, lemma: lemma ?? word, form: "base", cost: 0, senses: given };
    if (given.length > 0) return made;
    return fitting.at(0) ?? all.find((each) => !isOpen(each.category)) ?? made;
  }

  private classesOf({ category, lemma }: Reading, sense: Sense | undefined): string[] {
    if (sense) return [tops[sense.category], ...sense.synset().classes()];
    if (category === "pronoun") {
      const [person] = isPerson(lemma) ? this.sensesOf("person", "noun") : [];
      return ["thing", ...(person?.synset().classes() ?? ["entity"]), "pronoun"];
    }
    if (category === "modal") return ["action", "modal"];
    // The paper has "thing unknownWord", which its own rules reject once they have learned to want an entity.
    if (category === "noun") return ["thing", "entity", "unknownWord"];
    if (isOpen(category)) return isNegation(lemma) ? ["manner", "negation"] : [tops[category], "unknownWord"];
    return ["thing", "part-of-speech", `part-of-speech-${tagOf(category, lemma)}`];
  }

  private openReadingsOf(word: string): Reading[] {
    const inflections = [...this.lookUp(word).irregular, ...inflectionsOf(word)];
    const known = inflections
      .map((inflection) => ({ ...inflection, senses: this.sensesOf(inflection.lemma, inflection.category) }))
      .filter(({ senses }) => senses.length > 0);
    if (known.length === 0) return guessesAt(word, inflections);
    const weights = known.map(({ senses, form }) => (usesOf(senses) + senses.length / 4) * shareOfForm[form]);
    const total = weights.reduce((sum, weight) => sum + weight);
    return known.map((each, at) => ({ ...each, cost: Math.min(Math.log(total / weights[at]), dearest) }));
  }

  private sensesOf(lemma: string, category: OpenCategory): readonly Sense[] {
    const own = this.own.get(`${category} ${lemma}`);
    return own ? [own] : this.lookUp(lemma).senses.filter((sense) => sense.category === category);
  }

  private lookUp(word: string): WordNetEntry {
    if (!this.entries.has(word))
      this.entries.set(word, this.wordNet?.(word) ?? { senses: [], irregular: [] });
    return this.entries.get(word)!;
  }

  private define({ top, kindOf, types, line }: TaxonomyLine): void {
    const category = categoryUnder[top];
    const [parent] = kindOf === undefined ? [] : this.sensesOf(kindOf, category);
    if (kindOf !== undefined && !parent)
      throw new InputError(`neither WordNet nor an earlier line has the ${category} "${kindOf}"`, line);
    const above = parent ? [...parent.synset().classes()] : [];
    if (parent && typeOf(above.at(-1)!) !== kindOf) above.push(kindOf!);
    types.forEach((word, at) => {
      const key = `${category} ${word}`;
      if (at < types.length - 1 && this.own.has(key)) return;
      const classes = [...above, ...types.slice(0, at + 1)];
      const synset = { classes: () => classes, isInstance: false, frames: parent?.synset().frames ?? [] };
      this.own.set(key, { category, count: 100, synset: () => synset });
    });
  }
}

/** The first sense that fits: for a name, a person or a place, and for a verb, one that takes its complement. */
function senseFor({ senses }: Reading, { capital, complements = [] }: Use): Sense | undefined {
  const mayBeName = capital === "name" || (capital === "initial" && usesOf(senses) < fewUses);
  const fits = (sense: Sense): boolean =>
    complements.some((each) => takes(sense, each)) || (mayBeName && sense.synset().isInstance);
  return senses.find(fits) ?? senses.at(0);
}

/** An unknown word is a noun, or what its ending suggests. */
function guessesAt(word: string, inflections: readonly Inflection[]): Reading[] {
  const first = inflections.filter(
    (each, at) =>
      inflections.findIndex(({ category, form }) => category === each.category && form === each.form) === at,
  );
  return first.flatMap(({ category, form, lemma }): Reading[] => {
    if (form === "compared" || (category === "adverb" && !word.endsWith("ly"))) return [];
    const cost = category === "noun" ? 0.5 : form === "base" && category !== "adverb" ? rareUse : 0.5;
    return [{ category, form, lemma, cost, senses: [] }];
  });
}
