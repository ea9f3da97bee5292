// What a positive example asks for, in terms of what its sentence has become so far.
import { InputError } from "../../engine/errors.ts";
import { type Lexicon, spelled } from "../../grammars/understand/english/lexicon.ts";
import type { Expression } from "../../grammars/understand/example.ts";
import { type Root, structuresOf } from "../../grammars/understand/root.ts";
import { type Kind, nodesOf, Structure, wordsIn } from "../../grammars/understand/structure.ts";
import { hasType, type Thread, threadOf, type Word } from "../../grammars/understand/thread.ts";
import type { Universe } from "../../grammars/understand/universe.ts";

/** The roots of a universe, and the structures that are to be made from some of them. */
export interface Goal {
  readonly roots: readonly Root[];
  readonly outputs: readonly Structure[];
}

/** An example names something that rules have since used up. */
class Missing extends InputError {}

export function wordsOfRoot({ structure, head, governor }: Root): Word[] {
  return [...wordsIn(structure), head, ...(governor ? [governor] : [])];
}

/** Finds the words and structures that an example names. Each mention takes one that is still free, if there is one. */
class Finder {
  private readonly nodes: readonly Structure[];
  private readonly words: readonly Word[];
  private readonly sentence: readonly Word[];
  private readonly lexicon: Lexicon;
  private readonly taken = new Set<Word | Structure>();
  private newWords = 0;

  constructor(universe: Universe, lexicon: Lexicon) {
    const inOrder = (words: Word[]): Word[] => words.sort((a, b) => a.position - b.position);
    const nodes = structuresOf(universe.roots);
    for (const node of nodes) nodes.push(...node.parts);
    this.nodes = nodes;
    this.words = inOrder(universe.roots.flatMap(wordsOfRoot));
    this.sentence = structuresOf(universe.steps()[0].roots).flatMap(wordsIn);
    this.lexicon = lexicon;
  }

  structureFor(expression: Expression): Structure {
    if ("some" in expression) return this.some(expression.some, expression.line);
    const { kind, label, parts, line } = expression;
    const found = typeof label === "string" ? this.named(label, kind, line) : this.threaded(label);
    return new Structure(
      kind,
      found,
      parts.map((part) => this.structureFor(part)),
    );
  }

  /** The word of the first sentence that a word of the second repeats, or else a new word. */
  counterpart(word: Word): Word {
    return this.word(word.text, word.lemma) ?? { ...word, id: `new${word.id}` };
  }

  private some(type: string, line?: number): Structure {
    const fitting = this.nodes.filter((node) => hasType(node.thread, type));
    const demerit = (node: Structure): number =>
      4 * Number(nodesOf(node).some((inner) => this.taken.has(inner) || this.taken.has(inner.word!))) +
      2 * Number(node.thread.types.at(-1)!.toLowerCase() !== type.toLowerCase()) +
      Number(node.kind === "thing");
    const [best] = fitting.sort((a, b) => demerit(a) - demerit(b));
    if (!best) throw new Missing(`(* ${type}) stands for nothing: the sentence has no ${type} so far`, line);
    for (const node of nodesOf(best)) this.taken.add(node);
    return best;
  }

  private named(name: string, kind: Kind, line?: number): Word | Thread {
    const entry = this.lexicon.entryFor(name, { category: kind === "thing" ? "noun" : undefined });
    const label = this.nodes.find(({ word, thread }) => !word && thread.path.endsWith(` ${entry.text} `));
    return (
      this.word(entry.text, entry.lemma, line) ??
      label?.thread ?? { ...entry, id: `new${this.newWords++}`, position: 0, level: 1 }
    );
  }

  /** A long thread that ends in a word of the sentence is that word. `"thing path"` never is. */
  private threaded(types: readonly string[]): Word | Thread {
    const text = spelled(types.at(-1)!);
    const mayBeWord = types[0] !== "derived" && (types.length > 2 || types[0] !== "thing");
    const isWord =
      mayBeWord && this.words.some((word) => word.text === text && word.thread.types[0] === types[0]);
    return isWord && types[1] !== "parse-link" ? this.word(text, text)! : threadOf(types);
  }

  private word(text: string, lemma: string, line?: number): Word | undefined {
    for (const fits of [(word: Word) => word.text === text, (word: Word) => word.lemma === lemma]) {
      const fitting = this.words.filter(fits);
      const word = fitting.find((each) => !this.taken.has(each)) ?? fitting.at(0);
      if (word) return (this.taken.add(word), word);
      if (this.sentence.some(fits)) throw new Missing(`rules have used up the word "${text}"`, line);
    }
    return undefined;
  }
}

/** Reads an example against the first universe that has all that it names. */
function goalIn(
  universes: Iterable<Universe>,
  lexicon: Lexicon,
  outputsBy: (finder: Finder) => Structure[],
): Goal {
  let fault: unknown;
  for (const universe of universes)
    try {
      return { roots: universe.roots, outputs: outputsBy(new Finder(universe, lexicon)) };
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      fault = error;
    }
  throw fault;
}

export function goalOfExpressions(
  wanted: readonly Expression[],
  universes: Iterable<Universe>,
  lexicon: Lexicon,
): Goal {
  return goalIn(universes, lexicon, (finder) => wanted.map((expression) => finder.structureFor(expression)));
}

/** A second sentence stands for its parse links, so that all the rules for those apply afterwards (§3.4). */
export function goalOfParaphrase(
  links: readonly Structure[],
  universes: Iterable<Universe>,
  lexicon: Lexicon,
): Goal {
  const words = [...new Set(links.flatMap(wordsIn))].sort((a, b) => a.position - b.position);
  return goalIn(universes, lexicon, (finder) => {
    const counterparts = new Map(words.map((word) => [word, finder.counterpart(word)]));
    const thing = ({ word }: Structure): Structure => new Structure("thing", counterparts.get(word!)!);
    return links.map(({ thread, parts }) => new Structure("relation", thread, parts.map(thing)));
  });
}
