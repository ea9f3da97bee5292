// A word as a function from a meaning to phrases: the case of m-unification that only rounds backward (Appendix A.2).
import { inclusions, isEmpty, unifiedIn } from "./algebra.ts";
import { agree, meetUp, mentions, settled, withSharedClass } from "./apply.ts";
import { leftOf, type Pairing } from "./pairing.ts";
import { main } from "./reserved.ts";
import { Script, substituted } from "./script.ts";
import { isFirm, isUp, sourceOf, withoutUp } from "./trumps.ts";
import { type Bindings, isVariable, unbound } from "./values.ts";
import { argumentsOf, type Word } from "./word.ts";

/** One way in which a word accounts for a meaning. */
export interface Division {
  /** For each argument: what is left for it to say, with the up slots that it must have. */
  readonly goals: readonly Script[];
  /** The same, as the goal had them, without what the patterns demand. */
  readonly given: readonly Script[];
  /** What neither the word nor its arguments will say, if anything. */
  readonly lost: Script | undefined;
}

/** Whether a word can head a phrase that has the up slots of a goal. */
export function suits({ meaning }: Word, goal: Script): boolean {
  for (const [name, value] of meaning.slots) {
    const wanted = goal.slots.get(name);
    if (isUp(name) && (wanted === undefined ? isFirm(name) : !agree(wanted, value))) return false;
  }
  return meaning.type === goal.type && mentions(meaning, goal, main);
}

/** What a word itself says of a goal that it suits. */
export function sayingOf(word: Word, goal: Script): Script {
  const bindings = meetUp(word.meaning, goal, unbound) ?? unbound;
  return withoutUp(
    substituted(
      withSharedClass(word.meaning, (name) => goal.slots.get(name)),
      bindings,
    ),
  );
}

/** Each way to take a word's own meaning out of a goal that includes it. The goal's variables must be `frozen`. */
export function backward(word: Word, goal: Script): Division[] {
  if (!suits(word, goal)) return [];
  const met = meetUp(word.meaning, goal, unbound);
  if (met === undefined) return [];
  const divisions: Division[] = [];
  for (const { pairing, bindings } of inclusions(withoutUp(goal), sayingOf(word, goal), met)) {
    const contents = new Map<string, Script>();
    const rest = leftOver(pairing, contents, false);
    const goals = goalsOf(word, contents, bindings);
    if (goals)
      divisions.push({
        goals,
        given: argumentsOf(word).map(({ marks: [mark] }) => contents.get(mark)!),
        lost: rest && unsaid(rest),
      });
  }
  return divisions;
}

/** Whether a node says only that some identity has some role. */
const isStub = ({ slots, children }: Script): boolean =>
  slots.has("id") && slots.size === 1 + Number(slots.has("role")) && children.length === 0;

/** A hearer finds identities again by itself. */
function unsaid(rest: Script): Script | undefined {
  const lost = rest.mapping((child) => (isStub(child) ? undefined : child)).keeping((name) => name !== "id");
  return isEmpty(lost) ? undefined : lost;
}

/**
 * What a word does not say of a node. What is under the end of a link goes to `contents`. An identity is never used up,
 * and one that is taken out of a phrase leaves a stub there, since a word in that phrase may be tied to it.
 */
function leftOver(pairing: Pairing, contents: Map<string, Script>, isInPhrase: boolean): Script | undefined {
  const { a, b } = pairing;
  const isSaid = (name: string, value: string): boolean => {
    const said = a.slots.get(name);
    return said !== undefined && (name === "id" ? a.marks.length === 0 : said === value || isVariable(said));
  };
  const rest = leftOf(
    pairing,
    (name, value) => !isSaid(name, value),
    (pair) => leftOver(pair, contents, a.marks.length > 0),
  );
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
