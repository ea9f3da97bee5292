import { InputError } from "../../engine/errors.ts";
import { addTo } from "../../engine/multimap.ts";
import type { Side } from "../span.ts";
import type { Notation, Rule } from "./notation.ts";
import { Lexical, type Part, Phrase, settle } from "./parts.ts";
import { beyond, endsOf, type Position } from "./positions.ts";

export interface Grammar {
  readonly root: Phrase;
  /** The categories of words, in the order that the file gives them. */
  readonly categories: readonly string[];
}

const mostSteps = 50_000;

/**
 * Checks a grammar and makes it ready to parse with. Without meanings, heads do not matter, so every phrase
 * is taken from left to right and each tree has one derivation.
 */
export function compileGrammar(notation: Notation, withMeanings: boolean): Grammar {
  const { rules, meaningless } = notation;
  const positions = rules.map((): Position[] => []);
  const ends = rules.map(({ body }, index) => endsOf(body, positions[index]));
  const categories = lexicalCategories(notation, positions);
  const builder = new Builder(withMeanings);
  for (const name of categories) {
    const isMeaningless = !withMeanings || meaningless?.has(name) === true;
    builder.named.set(name, new Lexical(name, isMeaningless || meaningless === undefined, !isMeaningless));
  }
  for (const { category } of rules)
    if (!builder.named.has(category)) builder.named.set(category, builder.phrase(category));
  const phraseOf = ({ category }: Rule): Phrase => builder.named.get(category) as Phrase;
  rules.forEach((rule, index) => {
    phraseOf(rule).mayBeEmpty ||= ends[index].mayBeEmpty;
    builder.addRule(phraseOf(rule), ends[index].first, ends[index].last, positions[index], rule.line);
  });
  settle(builder.phrases);
  const endless = rules.findLast((rule) => phraseOf(rule).shortest === Infinity);
  if (endless)
    throw new InputError(
      `${endless.category} can never be completed: each of its rules needs a phrase that has no end`,
      endless.line,
    );
  const root = phraseOf(rules[0]);
  if (withMeanings && !root.contentful)
    throw new InputError(
      `${root.name} can mean nothing, since each word that could head it is meaningless`,
      rules[0].line,
    );
  return { root, categories };
}

/** The categories that have no rule. A slip of the pen would become one, so the names are checked against each other. */
function lexicalCategories(
  { rules, words, meaningless }: Notation,
  positions: readonly Position[][],
): string[] {
  const uses = rules.flatMap(({ line }, index) => positions[index].map(({ name }) => ({ name, line })));
  const phrasal = new Map<string, string[]>(rules.map(({ category }) => [category, []]));
  rules.forEach(({ category }, index) =>
    phrasal.get(category)!.push(...positions[index].map(({ name }) => name)),
  );
  const spellings = new Map([...phrasal.keys()].map((name) => [name.toLowerCase(), name]));
  for (const { name, line } of uses) {
    if (phrasal.has(name) || words?.has(name) || meaningless?.has(name)) continue;
    if (words !== undefined)
      throw new InputError(`${name} has no rule, and is not listed after "words:" or "meaningless:"`, line);
    if (isLowerCase(name) && !isLowerCase(rules[0].category))
      throw new InputError(
        `${name} looks like a word, and a grammar has no words: if it is a category of them, list those after "words:"`,
        line,
      );
    const other = spellings.get(name.toLowerCase()) ?? name;
    if (other !== name)
      throw new InputError(
        `${name} differs from ${other} only in case: if it is a category of words, list those after "words:"`,
        line,
      );
    spellings.set(name.toLowerCase(), name);
  }
  const reached = new Set([rules[0].category]);
  for (const name of reached) for (const used of phrasal.get(name) ?? []) reached.add(used);
  const unused = rules.find(({ category }) => !reached.has(category));
  if (unused)
    throw new InputError(
      `${unused.category} is not used in ${rules[0].category}, which the first rule makes the root`,
      unused.line,
    );
  const declared = [...(words ?? []), ...(meaningless ?? [])];
  for (const [name, line] of declared) {
    if (phrasal.has(name)) throw new InputError(`${name} has a rule, so it is not a category of words`, line);
    if (!reached.has(name)) throw new InputError(`${name} is in no rule`, line);
  }
  return [
    ...new Set([...(words ? declared.map(([name]) => name) : []), ...uses.map(({ name }) => name)]),
  ].filter((name) => !phrasal.has(name));
}

const isLowerCase = (name: string): boolean => /^\p{Ll}+$/u.test(name);

const keyOf = (positions: Iterable<Position>): string =>
  Int32Array.from(positions, ({ id }) => id)
    .sort()
    .join();

class Builder {
  readonly named = new Map<string, Part>();
  readonly phrases: Phrase[] = [];
  private readonly choices = new Map<string, Phrase>();
  private readonly withMeanings: boolean;
  private stepCount = 0;

  constructor(withMeanings: boolean) {
    this.withMeanings = withMeanings;
  }

  phrase(name?: string): Phrase {
    return this.phrases[this.phrases.push(new Phrase(name)) - 1];
  }

  /** Sisters are shed from the left until the head is next, and then from the right. */
  addRule(
    whole: Phrase,
    first: readonly Position[],
    last: readonly Position[],
    all: readonly Position[],
    line: number,
  ): void {
    const isMarked = this.withMeanings && all.some(({ isHead }) => isHead);
    const inner = new Map<string, Phrase>();
    const innerPhrase = (key: string, fill: (phrase: Phrase) => void): Phrase => {
      if (!inner.has(key)) fill(inner.set(key, this.phrase()).get(key)!);
      return inner.get(key)!;
    };
    const shed = (
      phrase: Phrase,
      side: Side,
      sisters: readonly Position[],
      inward: (sister: Position) => Position[],
      rest: (next: Position[]) => Phrase,
    ): void => {
      const groups = new Map<string, Position[]>();
      for (const sister of sisters) addTo(groups, keyOf(inward(sister)), sister);
      groups.delete("");
      if ((this.stepCount += groups.size) > mostSteps)
        throw new InputError(
          "the grammar is too intricate from this rule on: mark its heads, or split it",
          line,
        );
      for (const group of groups.values())
        phrase.steps.push({ side, sister: this.anyOf(group), rest: rest(inward(group[0])) });
    };
    const fromRight = (
      phrase: Phrase,
      head: Position,
      ends: readonly Position[],
      later: ReadonlySet<Position>,
    ): void => {
      if (ends.includes(head)) phrase.heads.push(this.named.get(head.name)!);
      const inward = ({ before }: Position): Position[] =>
        [...before].filter((other) => other === head || later.has(other));
      shed(
        phrase,
        "final",
        ends.filter((end) => later.has(end)),
        inward,
        (next) => innerPhrase(`${head.id}<${keyOf(next)}`, (phrase) => fromRight(phrase, head, next, later)),
      );
    };
    const fromLeft = (phrase: Phrase, starts: readonly Position[]): void => {
      for (const head of starts)
        if (head.isHead || !isMarked)
          fromRight(phrase, head, last, this.withMeanings ? beyond(head) : new Set());
      shed(
        phrase,
        "initial",
        starts.filter(({ isHead }) => !(isMarked && isHead)),
        ({ after }) => [...after],
        (next) => innerPhrase(`>${keyOf(next)}`, (phrase) => fromLeft(phrase, next)),
      );
    };
    fromLeft(whole, first);
  }

  /** Any one of the categories at some positions. */
  private anyOf(positions: readonly Position[]): Part {
    const names = [...new Set(positions.map(({ name }) => name))];
    if (names.length === 1) return this.named.get(names[0])!;
    const key = names.join(" ");
    if (!this.choices.has(key))
      this.choices
        .set(key, this.phrase())
        .get(key)!
        .heads.push(...names.map((name) => this.named.get(name)!));
    return this.choices.get(key)!;
  }
}
