// A word as a function. M-unification with its arguments only rounds forward, and with its meaning only backward
// (Worden 1996, §2.3 and Appendix A.2). These are those two cases, with what gaps and conjunctions add.
import { apart, includes, inclusions, isEmpty, unifiedIn } from "./algebra.ts";
import type { Pairing } from "./pairing.ts";
import { gap, gapAt, main, sharedClass } from "./reserved.ts";
import { renamed, Script, substituted } from "./script.ts";
import { isUp, sourceOf, withoutUp } from "./trumps.ts";
import {
  type Bindings,
  bits,
  commonClass,
  equated,
  isVariable,
  isWithin,
  narrower,
  unbound,
} from "./values.ts";
import { argumentsOf, hostOf, type Word } from "./word.ts";

/** What stands in for an argument that is not heard. */
export function missing({ type }: Script, tag: number): Script {
  const identity = `?gap/${tag}`;
  return new Script(type, {
    slots: new Map([
      ["id", identity],
      [gap, identity],
      [gapAt, "here"],
    ]),
  });
}

/** A gap that remembers what its word demands of it, in slots that start with %, until its filler is known. */
export function expecting(absent: Script, pattern: Script): Script {
  const demands = [...pattern.slots].filter(([name, value]) => !isUp(name) && !isVariable(value));
  return demands.reduce((script, [name, value]) => script.setting(`%${name}`, value), absent);
}

export const withoutGap = (phrase: Script): Script =>
  phrase.keeping((name) => name !== gap && name !== gapAt);

export const isMissing = ({ slots }: Script): boolean => slots.get(gapAt) === "here";

/** An entity may be missing from a phrase of another type. */
export const mayBeMissing = (pattern: Script, { meaning }: Word): boolean =>
  pattern.type === "entity" &&
  meaning.type !== "entity" &&
  !meaning.slots.has(main) &&
  ![...pattern.slots.keys()].some((name) => name[0] === "^");

/** Whether one has all the `^` slots of the other, but for a gap, which may be passed on. */
const mentions = (one: Script, other: Script, except: string = gap): boolean =>
  [...other.slots.keys()].every(
    (name) => name[0] !== "^" || name === gap || name === except || one.slots.has(name),
  );

const agree = (a: string, b: string): boolean =>
  isVariable(a) || isVariable(b) || narrower(a, b) !== undefined;

/** A phrase must have a `^` slot and a class that a pattern asks for. A `~` slot counts only if it has that too. */
function meets(name: string, wanted: string, found: string | undefined): boolean {
  if (found === undefined) return name[0] === "~" || name === main || (name[0] !== "^" && isVariable(wanted));
  return isUp(name) || isVariable(wanted) ? agree(found, wanted) : isWithin(found, wanted);
}

/** Whether a phrase fits the pattern of an argument, as far as their roots show. */
export function accepts(pattern: Script, phrase: Script): boolean {
  if (pattern.type !== phrase.type) return false;
  for (const [name, value] of pattern.slots) if (!meets(name, value, phrase.slots.get(name))) return false;
  return mentions(pattern, phrase);
}

/** Binds the variables in the up slots of a pattern. */
export function meetUp(pattern: Script, phrase: Script, given: Bindings): Bindings | undefined {
  let bindings: Bindings | undefined = given;
  for (const [name, value] of pattern.slots)
    if (bindings && isUp(name) && phrase.slots.has(name))
      bindings = equated(phrase.slots.get(name)!, value, bindings);
  return bindings;
}

/** Where a gap that no pattern takes up stands in the whole phrase. Undefined if there are two. */
function gapPassedOn(word: Word, phrases: readonly Script[]): [string, string][] | undefined {
  const patterns = argumentsOf(word);
  const [index, ...others] = [...phrases.keys()].filter(
    (i) => phrases[i].slots.has(gap) && !patterns[i].slots.has(gap),
  );
  if (index === undefined) return [];
  const { slots, type } = phrases[index];
  // Nothing is taken out of one conjunct, nor out of a noun phrase.
  const isConjunct = patterns.filter((pattern) => pattern.type === word.meaning.type).length > 1;
  if (others.length > 0 || word.meaning.type === "entity" || (isConjunct && type === word.meaning.type))
    return undefined;
  const edge =
    word.parts[0] === patterns[index] ? "start" : word.parts.at(-1) === patterns[index] ? "end" : "middle";
  const place = slots.get(gapAt) === "here" || slots.get(gapAt) === edge ? edge : "middle";
  return [
    [gap, slots.get(gap)!],
    [gapAt, place],
  ];
}

/** The class that the phrases of one type have in common. */
export const classShared = (type: string, phrases: readonly Script[]): string | undefined =>
  phrases
    .filter((phrase) => phrase.type === type)
    .map(({ slots }) => slots.get("is"))
    .reduce(commonClass);

function withSharedClass(meaning: Script, kind: () => string | undefined): Script {
  if (meaning.slots.get("is") !== sharedClass) return meaning;
  const shared = kind();
  return shared === undefined ? meaning.keeping((name) => name !== "is") : meaning.setting("is", shared);
}

/** Whether a word would add nothing to its host, or negate it again. Unification would hide one of the two. */
function repeats(word: Word, phrases: readonly Script[]): boolean {
  const host = phrases[argumentsOf(word).indexOf(hostOf(word)!)];
  if (host === undefined) return false;
  const own = [...word.meaning.slots].filter(([name]) => !isUp(name));
  const repeated = own.filter(([name, value]) => host.slots.get(name) === value);
  const addsNothing =
    repeated.length === own.length && phrases.length === 1 && word.meaning.children.length === 0;
  return repeated.some(([name]) => addsNothing || name === "polarity");
}

/** Without the `~` slots that nothing has given a value. */
const settled = (script: Script): Script =>
  script.hasVariables ? script.keeping((name, value) => name[0] !== "~" || !isVariable(value)) : script;

const withoutVariables = (script: Script): Script => renamed(script, () => undefined);

/** What a word makes of some phrases. `tag` keeps its variables apart from those of other words. */
export function forward(word: Word, phrases: readonly Script[], tag: number): Script | undefined {
  const passed = gapPassedOn(word, phrases);
  if (passed === undefined || repeats(word, phrases)) return undefined;
  let bindings: Bindings | undefined = unbound;
  const unified = (a: Script, b: Script): Script | undefined => {
    const sum = bindings && unifiedIn(a, b, bindings);
    bindings = sum?.bindings;
    return sum?.script;
  };
  const contents = new Map<string, Script | undefined>();
  for (const [index, written] of argumentsOf(word).entries()) {
    const [phrase, pattern] = [phrases[index], apart(written, tag)];
    if (!isMissing(phrase) && !accepts(pattern, phrase)) return undefined;
    bindings = bindings && meetUp(pattern, phrase, bindings);
    const [content, wanted] = [withoutUp(phrase), withoutUp(pattern)];
    const identities = wanted.keeping((_, value) => isVariable(value)).with({ marks: [] });
    if (pattern.children.length > 0 && !includes(content, withoutVariables(wanted))) return undefined;
    contents.set(pattern.marks[0], wanted.hasVariables ? unified(content, identities) : content);
  }
  const filled = (node: Script): Script | undefined => {
    if (!node.hasMarks) return node;
    const own = node.mapping(filled);
    return node.marks.length === 0 || !bindings
      ? own
      : unified(contents.get(sourceOf(node.marks[0]))!, own.with({ marks: [] }));
  };
  const meaning = withSharedClass(apart(word.meaning, tag), () => classShared(word.meaning.type, phrases));
  const whole = bindings && filled(substituted(meaning, bindings));
  if (!whole || !bindings) return undefined;
  const result = passed.length === 0 ? whole : whole.with({ slots: new Map([...whole.slots, ...passed]) });
  return settled(substituted(result, bindings));
}

/** One way in which a word accounts for a meaning. */
export interface Division {
  /** For each argument: what is left for it to say, with the up slots that it must have. */
  readonly goals: readonly Script[];
  /** The bits of the meaning that neither the word nor its arguments will say. */
  readonly lost: number;
}

/** Whether a word can head a phrase that has the up slots of a goal. */
export function suits({ meaning }: Word, goal: Script): boolean {
  for (const [name, value] of meaning.slots) {
    const wanted = goal.slots.get(name);
    if (isUp(name) && (wanted === undefined ? name[0] === "^" : !agree(wanted, value))) return false;
  }
  return meaning.type === goal.type && mentions(meaning, goal, main);
}

/** What a word itself says of a goal that it suits. */
export function sayingOf(word: Word, goal: Script): Script {
  const bindings = meetUp(word.meaning, goal, unbound) ?? unbound;
  return withoutUp(
    substituted(
      withSharedClass(word.meaning, () => goal.slots.get("is")),
      bindings,
    ),
  );
}

/** Each way to take a word's own meaning out of a goal that includes it. The goal's variables must be `frozen`. */
export function backward(word: Word, goal: Script): Division[] {
  if (!suits(word, goal)) return [];
  const given = meetUp(word.meaning, goal, unbound);
  if (given === undefined) return [];
  const divisions: Division[] = [];
  for (const { pairing, bindings } of inclusions(withoutUp(goal), sayingOf(word, goal), given)) {
    const contents = new Map<string, Script>();
    const rest = leftOver(pairing, contents, false);
    const goals = goalsOf(word, contents, bindings);
    if (goals) divisions.push({ goals, lost: rest === undefined ? 0 : unsaid(rest) });
  }
  return divisions;
}

/** Whether a node says only that some identity has some role. */
const isStub = ({ slots, children }: Script): boolean =>
  slots.has("id") && slots.size === 1 + Number(slots.has("role")) && children.length === 0;

/** A hearer finds identities again by itself. */
const unsaid = (rest: Script): number =>
  rest.mapping((child) => (isStub(child) ? undefined : child)).keeping((name) => name !== "id").bits -
  bits.node;

/**
 * What a word does not say of a node. What is under the end of a link goes to `contents`. An identity is never used up,
 * and one that is taken out of a phrase leaves a stub there, since a word in that phrase may be tied to it.
 */
function leftOver(
  { a, b, partners }: Pairing,
  contents: Map<string, Script>,
  isInPhrase: boolean,
): Script | undefined {
  const isSaid = (name: string, value: string): boolean => {
    const said = a.slots.get(name);
    return said !== undefined && (name === "id" ? a.marks.length === 0 : said === value || isVariable(said));
  };
  const rest = b
    .keeping((name, value) => !isSaid(name, value))
    .mapping((child, place) => {
      const partner = partners.find((partner) => partner!.place === place);
      return partner ? leftOver(partner, contents, a.marks.length > 0) : child;
    });
  if (a.marks.length === 0) return isEmpty(rest) ? undefined : rest;
  contents.set(sourceOf(a.marks[0]), rest);
  return isInPhrase && b.slots.has("id")
    ? b.head.keeping((name) => name === "id" || name === "role")
    : undefined;
}

function goalsOf(word: Word, contents: ReadonlyMap<string, Script>, given: Bindings): Script[] | undefined {
  let bindings = given;
  const goals: Script[] = [];
  for (const pattern of argumentsOf(word)) {
    const sum = unifiedIn(contents.get(pattern.marks[0])!, pattern, bindings);
    if (sum === undefined) return undefined;
    bindings = sum.bindings;
    goals.push(sum.script.with({ marks: [] }));
  }
  return goals.map((goal) => settled(substituted(goal, bindings)));
}
