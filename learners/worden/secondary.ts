// Secondary learning: stems and inflections from whole words, and the unlearning of "goed" (Worden 1996, §3.10 and §3.11).
import { addTo } from "../../engine/multimap.ts";
import { subtract } from "../../grammars/worden/algebra.ts";
import { classOf } from "../../grammars/worden/lexicon.ts";
import { mUnify } from "../../grammars/worden/m-algebra.ts";
import { Script } from "../../grammars/worden/script.ts";
import { unmarked, withoutUp } from "../../grammars/worden/trumps.ts";
import { hostOf, isSound, mScriptOf, type Word, wordOf } from "../../grammars/worden/word.ts";
import { affixed, type Change, changeBetween, edgeOf, stemOf } from "./affixes.ts";
import { intersectionOf } from "./intersection.ts";
import { cellOf } from "./restrictions.ts";

/** A word of an open class: it has a class of its own, which it shares with the other forms of its lexeme. */
interface Form {
  readonly word: Word;
  readonly sound: string;
  readonly lexeme: string;
}

/** The forms that differ only in their lexemes, such as the transitive verbs in the past. */
interface Cell {
  readonly forms: ReadonlyMap<string, Form>;
  /** Their m-intersection. */
  readonly shared: Word;
}

/** A regular way to make the forms of one cell from those of another. */
export interface Inflection {
  readonly change: Change;
  /** What the forms that it makes have in common. Its sound is the affix, such as "-ed". */
  readonly word: Word;
  readonly stems: readonly string[];
  /** How many lexemes that are in both cells follow it, for each that does not. */
  readonly odds: number;
}

/** A form that was never heard. */
export interface Inferred {
  readonly word: Word;
  /** None for a word that was heard only alone, and is expected to be a noun too. */
  readonly inflection?: Inflection;
  /** What is heard in its place. */
  readonly rival?: Word;
  readonly isUnlearned: boolean;
}

const leastStems = 3;

/** Of the lexemes in one cell, this share must be in another for the rest to be expected there. */
const leastOverlap = 0.25;

/** Only a word that is heard often has shown all that it demands, so a cell is judged by so many of its commonest. */
const exemplars = 6;

/**
 * The prior cost of an exception, in bits (§3.6). Were a form a word, it would be said about as often as its rival. So each
 * time that the learner would have said it, and hears the rival, is one bit against it.
 */
const exceptionCost = 10;

/** Only a word's first sound is inflected, as in "wanted to". */
const withSound = (word: Word, sound: string): Word => ({
  ...word,
  parts: word.parts.with(word.parts.findIndex(isSound), sound),
});

function cellsOf(words: readonly Word[]): Cell[] {
  const byCell = new Map<string, Form[]>();
  const spellings = new Map<string, string[]>();
  for (const word of words.toSorted((a, b) => b.uses - a.uses)) {
    const [[sound, ...others], lexeme] = [word.parts.filter(isSound), classOf(word.meaning)];
    if (lexeme === undefined || word.ranks || hostOf(word)) continue;
    // Two forms may have been learned with one meaning, as "eat" and "eaten" are. The rarer is in a cell of its own.
    const cell = `${cellOf(word)} ${others}`;
    const earlier = spellings.get(`${cell} ${lexeme}`) ?? [];
    if (earlier.includes(sound)) continue;
    addTo(byCell, `${cell} ${earlier.length}`, { word, sound, lexeme });
    addTo(spellings, `${cell} ${lexeme}`, sound);
  }
  const classless = ({ word }: Form): Word =>
    withSound({ ...word, meaning: word.meaning.keeping((name) => name !== "is") }, "-");
  return [...byCell.values()].flatMap((forms) => {
    const shared =
      forms.length < leastStems ? undefined : intersectionOf(forms.slice(0, exemplars).map(classless));
    return shared ? { shared, forms: new Map(forms.map((form) => [form.lexeme, form])) } : [];
  });
}

function inflectionsBetween(source: Cell, target: Cell): Inflection[] {
  const lexemes = [...source.forms.keys()].filter((lexeme) => target.forms.has(lexeme));
  const byChange = new Map<string, { change: Change; stem: string }[]>();
  for (const lexeme of lexemes.length < leastOverlap * source.forms.size ? [] : lexemes) {
    const found = changeBetween(source.forms.get(lexeme)!.sound, target.forms.get(lexeme)!.sound);
    if (found) addTo(byChange, JSON.stringify(found.change), found);
  }
  return [...byChange.values()]
    .filter(({ length }) => length >= leastStems)
    .map((cases) => {
      const { change } = cases[0];
      return {
        change,
        word: withSound(target.shared, affixed("-", change)),
        stems: cases.map(({ stem }) => stem),
        odds: cases.length / (lexemes.length - cases.length + 1),
      };
    });
}

/** Stem ∪ₘ inflection, where the stem is what a form means beyond its own cell. */
function inflected({ word }: Form, source: Cell, inflection: Word): Word | undefined {
  const [whole, shared] = [word, source.shared].map(({ meaning }) => unmarked(withoutUp(meaning)));
  const own = subtract(whole, shared);
  if (own === undefined || own.children.length > 0) return undefined;
  const stem = new Script("word", { marks: ["!stem"], children: [new Script("right", { children: [own] })] });
  const sum = mUnify(
    mScriptOf({ ...inflection, meaning: inflection.meaning.with({ marks: ["!open"] }) }),
    stem,
  );
  return sum && wordOf(sum, 0);
}

interface Proposal {
  readonly form: Form;
  readonly source: Cell;
  readonly inflection: Inflection;
  readonly stem: string;
  /** How well it is borne out: first by the longest edge that the stem and its affix share with another, and then by number. */
  readonly score: number;
}

const soundOf = ({ stem, inflection }: Proposal): string => affixed(stem, inflection.change);

function proposalsFor(target: Cell, source: Cell): Proposal[] {
  return inflectionsBetween(source, target).flatMap((inflection) => {
    const { change, stems } = inflection;
    const edges = new Map<string | undefined, string[]>();
    for (const stem of stems) addTo(edges, edgeOf(stem, change), stem);
    return [...source.forms.values()].flatMap((form): Proposal[] => {
      const stem = stemOf(form.sound, change);
      if (stem === undefined) return [];
      const alike = edges.get(edgeOf(stem, change))?.length ?? 0;
      const score =
        change.from.length +
        Math.sign(alike) +
        (alike + stems.length / source.forms.size) / (source.forms.size + 2);
      return [{ form, source, inflection, stem, score }];
    });
  });
}

/** Each cell that has the lexeme makes its best proposal, and the spelling with the best odds in all is taken. */
function likeliest(proposals: readonly Proposal[]): Proposal {
  const bySource = new Map(
    proposals.toSorted((a, b) => a.score - b.score).map((proposal) => [proposal.source, proposal]),
  );
  const votes = new Map<string, Proposal[]>();
  for (const proposal of bySource.values()) addTo(votes, soundOf(proposal), proposal);
  const oddsOf = (some: readonly Proposal[]): number =>
    some.reduce((sum, { inflection }) => sum + inflection.odds, 0);
  return [...votes.values()].sort(
    (a, b) => oddsOf(b) - oddsOf(a) || soundOf(a[0]).length - soundOf(b[0]).length,
  )[0][0];
}

/** The forms that the inflections of a lexicon predict for some of its lexemes, and that it lacks. */
export function inferredFrom(words: readonly Word[], lexemes: ReadonlySet<string | undefined>): Inferred[] {
  const cells = cellsOf(words);
  return cells.flatMap((target) => {
    const byLexeme = new Map<string, Proposal[]>();
    for (const proposal of cells.flatMap((source) => (source === target ? [] : proposalsFor(target, source))))
      if (lexemes.has(proposal.form.lexeme)) addTo(byLexeme, proposal.form.lexeme, proposal);
    return [...byLexeme].flatMap(([lexeme, proposals]) => {
      if (proposals.some((proposal) => soundOf(proposal) === target.forms.get(lexeme)?.sound)) return [];
      const proposal = likeliest(proposals);
      const { form, source, inflection } = proposal;
      const word = inflected(form, source, withSound(inflection.word, soundOf(proposal)));
      const rival = target.forms.get(form.lexeme)?.word;
      return word ? { word, inflection, rival, isUnlearned: (rival?.uses ?? 0) >= exceptionCost } : [];
    });
  });
}
