// A word as a function from phrases to a meaning. This is the case of m-unification that only rounds forward
// (Worden 1996, §2.3 and Appendix A.2), with what gaps and conjunctions add.
import { apart, includes, unifiedIn } from "./algebra.ts";
import { gap, gapAt, main, sharedClass } from "./reserved.ts";
import { renamed, Script, substituted } from "./script.ts";
import { isFirm, isUp, sourceOf, withoutUp } from "./trumps.ts";
import { type Bindings, commonClass, equated, isVariable, isWithin, narrower, unbound } from "./values.ts";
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
  ![...pattern.slots.keys()].some(isFirm);

/** Whether one has all the `^` slots of the other, but for a gap, which may be passed on. */
export const mentions = (one: Script, other: Script, except: string = gap): boolean =>
  [...other.slots.keys()].every(
    (name) => !isFirm(name) || name === gap || name === except || one.slots.has(name),
  );

export const agree = (a: string, b: string): boolean =>
  isVariable(a) || isVariable(b) || narrower(a, b) !== undefined;

/** A phrase must have a `^` slot and a class that a pattern asks for. A `~` slot counts only if it has that too. */
function meets(name: string, wanted: string, found: string | undefined): boolean {
  if (found === undefined) return name[0] === "~" || name === main || (!isFirm(name) && isVariable(wanted));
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

/** The class that the phrases of one type have in common, in one slot. */
export const classShared = (
  type: string,
  phrases: readonly Script[],
  name: string = "is",
): string | undefined => {
  const values = phrases.filter((phrase) => phrase.type === type).map(({ slots }) => slots.get(name));
  return values.reduce(commonClass, values[0]);
};

export function withSharedClass(meaning: Script, classIn: (name: string) => string | undefined): Script {
  for (const [name, value] of meaning.slots) {
    if (value !== sharedClass) continue;
    const shared = classIn(name);
    meaning =
      shared === undefined ? meaning.keeping((other) => other !== name) : meaning.setting(name, shared);
  }
  return meaning;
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
export const settled = (script: Script): Script =>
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
  const meaning = withSharedClass(apart(word.meaning, tag), (name) =>
    classShared(word.meaning.type, phrases, name),
  );
  const whole = bindings && filled(substituted(meaning, bindings));
  if (!whole || !bindings) return undefined;
  const result = passed.length === 0 ? whole : whole.with({ slots: new Map([...whole.slots, ...passed]) });
  return settled(substituted(result, bindings));
}
