// From a meaning to sounds, by the same words run backward (Worden 1996, §2.5 and Appendix D).
import { List, Map as ImmutableMap } from "immutable";
import { nBest } from "../../engine/forest/best.ts";
import { forestOf } from "../../engine/forest/build.ts";
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import { fold } from "../../engine/forest/fold.ts";
import type { Forest } from "../../engine/forest/forest.ts";
import type { Limits } from "../../engine/limits.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { intersect, same, unifiedIn } from "./algebra.ts";
import { mayBeMissing } from "./apply.ts";
import { backward, sayingOf, suits } from "./backward.ts";
import type { Lexicon, Sense } from "./lexicon.ts";
import { gap, gapAt, main } from "./reserved.ts";
import { information, nodesOf, renamed, type Script, substituted } from "./script.ts";
import { frozen, isUp, unmarked, withoutUp } from "./trumps.ts";
import { type Reading, understandUntil } from "./understand.ts";
import { bits, unbound } from "./values.ts";
import { argumentsOf, hostOf, isSound } from "./word.ts";

/** A word that says a goal, and what it leaves for its arguments to say. One that is left out is undefined. */
class Step {
  readonly goal: Script;
  readonly sense: Sense;
  readonly goals: readonly (Script | undefined)[];
  /** In bits. */
  readonly mismatch: number;

  constructor(goal: Script, sense: Sense, goals: readonly (Script | undefined)[], mismatch: number) {
    this.goal = goal;
    this.sense = sense;
    this.goals = goals;
    this.mismatch = mismatch;
  }
}

/** Most words say more than is asked, such as a number, so to add is less bad than to leave out. None may contradict. */
const weights = { added: 1, lost: 4 };

const mismatchOf = ({ added, lost }: Pick<Utterance, "added" | "lost">): number =>
  added * weights.added + lost * weights.lost;

const sizeOf = (script: Script): number => script.keeping((name) => !isUp(name) && name !== "id").bits;

/** Hands the gap of a phrase to one argument, or leaves that argument out. */
function withGap(sense: Sense, goal: Script, goals: readonly Script[]): (Script | undefined)[][] {
  const identity = goal.slots.get(gap);
  if (identity === undefined) return [[...goals]];
  const [patterns, place] = [argumentsOf(sense), goal.slots.get(gapAt)];
  const edge = place === undefined ? undefined : sense.parts.at(place === "start" ? 0 : -1);
  return goals.flatMap((inner, index) => {
    if (inner.slots.has(gap) || (edge !== undefined && place !== "middle" && edge !== patterns[index]))
      return [];
    const others: (Script | undefined)[] = [...goals];
    if (inner.slots.get("id") === identity && inner.type === "entity") {
      const isBare = sizeOf(inner) === sizeOf(patterns[index]);
      return isBare && mayBeMissing(patterns[index], sense) ? [others.with(index, undefined)] : [];
    }
    if (inner.type === "entity" || !nodesOf(inner).some(({ slots }) => slots.get("id") === identity))
      return [];
    const lacking = inner.setting(gap, identity);
    return [others.with(index, place === undefined ? lacking : lacking.setting(gapAt, place))];
  });
}

/** The ways in which a word can begin to say a goal. */
function stepsBy(sense: Sense, goal: Script, isExact: boolean): Step[] {
  if (!suits(sense, goal)) return [];
  const exact = backward(sense, goal);
  const sum =
    exact.length > 0 || isExact ? undefined : unifiedIn(goal, unmarked(sayingOf(sense, goal)), unbound);
  const said = sum ? renamed(substituted(sum.script, sum.bindings), () => "#new") : goal;
  // A word that hangs on another adds nothing of its own: the other alone would be nearer the truth.
  if (hostOf(sense) && nodesOf(said).length > nodesOf(goal).length) return [];
  return (sum ? backward(sense, said) : exact).flatMap(({ goals, given, lost }) => {
    if ((isExact && lost) || goals.some((inner) => inner.hasVariables)) return [];
    return withGap(sense, goal, goals).map((inner) => {
      const demanded = inner.reduce(
        (total, one, index) => total + (one ? sizeOf(one) - sizeOf(given[index]) : 0),
        0,
      );
      const added = said.bits - goal.bits + demanded;
      return new Step(goal, sense, inner, mismatchOf({ added, lost: lost ? lost.bits - bits.node : 0 }));
    });
  });
}

/** Sisters of one role are said in one order, or their subsets would all be goals. */
function inOneOrder(steps: readonly Step[], goal: Script): Step[] {
  const placeOf = ({ sense, goals }: Step): number => {
    const host = goals[argumentsOf(sense).indexOf(hostOf(sense)!)];
    const isAdjunct =
      host !== undefined && sense.meaning.children.length === 1 && !sense.meaning.children[0].hasVariables;
    return isAdjunct
      ? goal.children.findIndex((child) => !host.children.some((kept) => kept.equals(child)))
      : -1;
  };
  const kindOf = (place: number): string =>
    `${goal.children[place].type} ${goal.children[place].slots.get("role")}`;
  const places = steps.map(placeOf);
  return steps.filter(
    (_, index) =>
      places[index] < 0 ||
      !places.some((place) => place >= 0 && place < places[index] && kindOf(place) === kindOf(places[index])),
  );
}

type Repertoire = (goal: Script) => readonly Step[];

const repertoireOf =
  (lexicon: Lexicon, isExact: boolean): Repertoire =>
  (goal) =>
    inOneOrder(
      lexicon.sensesFor(goal).flatMap((sense) => stepsBy(sense, goal, isExact)),
      goal,
    );

/** A bit of mismatch outweighs any length, and a word outweighs any rarity. */
const bitCost = 1e4;

const costOf = ({ sense, mismatch }: Step): number =>
  mismatch * bitCost + sense.parts.filter(isSound).length + 0.01 / (2 + sense.uses);

/** Only so that a derivation shows which step it took. */
const taken = tabled(function* (step: Step): Body<void> {
  yield* cost(costOf(step));
}, "word");

const phrase = tabled(function* (repertoire: Repertoire, goal: Script): Body<void> {
  return yield* saying(repertoire, yield* oneOf(repertoire(goal)));
}, "phrase");

const saying = nondet(function* (repertoire: Repertoire, step: Step): Body<void> {
  yield* taken(step);
  for (const inner of step.goals) if (inner !== undefined) yield* phrase(repertoire, inner);
}, "saying");

/** A hearer may find a phrase nearer than its speaker meant, so one that is this many bits worse is still tried. */
const leeway = 8;

/** The steps of a forest that say their goals nearly as well as any can. Few do, and they are far quicker to rank. */
function bestIn(forest: Forest): Repertoire {
  const [least, steps] = [ImmutableMap<unknown, number>().asMutable(), new Set<Step>()];
  fold<number>(forest, {
    zero: Infinity,
    one: 0,
    plus: Math.min,
    times: (a, b) => a + b,
    cost: (amount) => amount,
    equals: Object.is,
    call(sum, { name, args }) {
      if (name === "word") steps.add(args[0] as Step);
      else if (name === "phrase") least.set(args[1], sum);
      return sum;
    },
  });
  const isNearBest = (step: Step): boolean => {
    const [best, inner] = [least.get(step.goal)!, step.goals.map((goal) => least.get(goal, 0))];
    const total = inner.reduce((sum, cost) => sum + cost, costOf(step));
    // With each part cheaper than the whole, the forest has no cycle.
    return total < best + (leeway + 0.5) * bitCost && inner.every((cost) => cost < best);
  };
  const byGoal = List(steps)
    .filter(isNearBest)
    .groupBy(({ goal }) => goal);
  return (goal) => byGoal.get(goal)?.toArray() ?? [];
}

function soundsIn({ children: [word, ...phrases] }: DerivationTree): string[] {
  const { sense, goals } = word.args[0] as Step;
  const patterns = argumentsOf(sense);
  return sense.parts.flatMap((part) => {
    if (isSound(part)) return part;
    return goals[patterns.indexOf(part)] === undefined ? [] : soundsIn(phrases.shift()!);
  });
}

export interface Utterance {
  readonly sounds: readonly string[];
  /** Its reading that is nearest to the meaning, and the bits of that which were not meant and which it lacks. */
  readonly understood: Script;
  readonly added: number;
  readonly lost: number;
  /** Whether a hearer would take another reading first. */
  readonly misleads: boolean;
}

export interface Generation {
  /** Those with the least mismatch: the clear before the misleading, and then the shortest first. */
  readonly utterances: readonly Utterance[];
  /** Whether there may be others as good. */
  readonly hasMore: boolean;
}

export interface GenerateOptions {
  /** The most utterances. Default: 100. */
  readonly most?: number;
  readonly limits?: Limits;
}

/** How many more utterances than are asked for the speaker listens to, and how many readings of each. */
const [spare, readingsHeard] = [30, 20];

/** The speaker listens to what it would say, since only a hearer can tell what pronouns and word order convey. */
function monitored(
  lexicon: Lexicon,
  meaning: Script,
  sounds: readonly string[],
  limits?: Limits,
): Utterance | undefined {
  const isMeant = (reading: Reading): boolean => same(reading.meaning, meaning);
  const { readings } = understandUntil(isMeant, lexicon, sounds, { most: readingsHeard, limits });
  const last = readings.at(-1);
  if (last && isMeant(last))
    return { sounds, understood: last.meaning, added: 0, lost: 0, misleads: readings.length > 1 };
  const heard = readings.map(({ meaning: understood }, rank) => {
    const common = intersect(understood, meaning);
    const shared = common ? information(common) : 0;
    return {
      sounds,
      understood,
      added: information(understood) - shared,
      lost: information(meaning) - shared,
      misleads: rank > 0,
    };
  });
  return heard.sort((a, b) => mismatchOf(a) - mismatchOf(b))[0];
}

/** The utterances that come nearest to a meaning. Throws `LimitError` at a limit. */
export function generate(lexicon: Lexicon, meaning: Script, options: GenerateOptions = {}): Generation {
  const exact = nearestTo(lexicon, meaning, true, options);
  const [first] = exact.utterances;
  return first && mismatchOf(first) === 0 ? exact : nearestTo(lexicon, meaning, false, options);
}

function nearestTo(
  lexicon: Lexicon,
  meaning: Script,
  isExact: boolean,
  { most = 100, limits }: GenerateOptions,
): Generation {
  const goal = frozen(withoutUp(meaning)).setting(main, "yes");
  const forestBy = (repertoire: Repertoire): Forest => forestOf(phrase(repertoire, goal), { limits });
  const forest = forestBy(repertoireOf(lexicon, isExact));
  const derivations = nBest(isExact ? forest : forestBy(bestIn(forest)), most + spare);
  const candidates = new Map(
    derivations.map((root) => soundsIn(root.children[0])).map((sounds) => [sounds.join(" "), sounds]),
  );
  const heard = [...candidates.values()].flatMap(
    (sounds) => monitored(lexicon, meaning, sounds, limits) ?? [],
  );
  const least = Math.min(...heard.map(mismatchOf));
  const nearest = heard
    .filter((one) => mismatchOf(one) === least)
    .sort((a, b) => Number(a.misleads) - Number(b.misleads) || a.sounds.length - b.sounds.length);
  const isCut =
    derivations.length === most + spare &&
    mismatchOf(heard.at(-1) ?? nearest[0] ?? { added: 0, lost: 0 }) === least;
  return { utterances: nearest.slice(0, most), hasMore: nearest.length > most || isCut };
}
