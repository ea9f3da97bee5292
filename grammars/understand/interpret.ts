import { ProgramError } from "../../engine/errors.ts";
import { LimitError, type Limits } from "../../engine/limits.ts";
import { chartFrom, chartOf, type ChartOptions } from "./chart.ts";
import { bestOf, type Contest, type Winners } from "./choice.ts";
import { Fragment } from "./fragment.ts";
import { type Heuristic, type HeuristicName, heuristics } from "./heuristics.ts";
import { type Root, rootsOf } from "./root.ts";
import type { Rule } from "./rule.ts";
import { type Structure, wordsIn } from "./structure.ts";
import { Universe } from "./universe.ts";

export interface UnderstandOptions {
  /** Default: "deepest-heaviest-thinnest". */
  readonly heuristic?: HeuristicName;
  /** Choose among all universes, as the paper does, and not first among those that read only familiar links. */
  readonly anyLinks?: boolean;
  readonly limits?: Limits;
}

function heuristicIn({ heuristic = "deepest-heaviest-thinnest" }: UnderstandOptions): Heuristic {
  if (Object.hasOwn(heuristics, heuristic)) return heuristics[heuristic];
  throw new ProgramError(
    `unknown heuristic "${heuristic}": choose from ${Object.keys(heuristics).join(", ")}`,
  );
}

export interface Choice {
  readonly universe: Universe;
  /** Its representations as one s-expression, or "" if it has none. */
  readonly result: string;
  /** False if there were too many universes to compare, and it was chosen a level of the parse at a time. */
  readonly isExhaustive: boolean;
  /** Whether rules read only the kinds of link that their examples had. */
  readonly familiarLinks: boolean;
}

/** The steps that comparing all universes may take, for the chart and again for the choice. */
const patience = 400_000;

/**
 * The universe that the heuristic chooses among those in which no rule can apply. Until a negative example says
 * otherwise, a pattern takes a parse link of any kind, and in a long sentence the heaviest universe is then one of
 * accidents. So such matches are a last resort.
 */
export function choose(
  rules: readonly Rule[],
  parse: readonly Structure[],
  options: UnderstandOptions = {},
): Choice {
  if (options.anyLinks) return choiceUnder(rules, parse, options, false);
  const familiar = choiceUnder(rules, parse, options, true);
  return familiar.result || isRefused(rules, parse, options)
    ? familiar
    : choiceUnder(rules, parse, options, false);
}

/**
 * Whether familiar links would give a representation but for negative examples. The last resort must not get round
 * those: a rule that has learned that rocks chase nothing would read "rock chased cat" with the cat as the subject.
 */
function isRefused(
  rules: readonly Rule[],
  parse: readonly Structure[],
  { limits }: UnderstandOptions,
): boolean {
  const first = rules.filter(({ patterns }) => patterns.every(({ isLink }) => isLink));
  const forgiven = new Set(parse.flatMap(wordsIn).map(({ text }) => text));
  const { applications } = chartOf(first, parse, { familiarLinks: true, forgiven, limits });
  return applications.some(({ made }) => made.some(({ structure }) => !structure.isLink));
}

export function choiceUnder(
  rules: readonly Rule[],
  parse: readonly Structure[],
  options: UnderstandOptions,
  familiarLinks: boolean,
): Choice {
  const [links, heuristic] = [rootsOf(parse), heuristicIn(options)];
  const chosenBy = (stages: Stages, limits?: Limits): Choice => {
    const contest = { heuristic, most: 1, finished: true, familiarLinks, limits };
    const universe = Universe.of(links, winnersOf(rules, links, stages, contest).best[0]);
    return { universe, result: universe.result, isExhaustive: stages.length === 1, familiarLinks };
  };
  return withPatience(
    options.limits,
    (limits) => chosenBy([links], limits),
    (limits) => chosenBy(insideOut(links), limits),
  );
}

/** A sentence's links, in the groups in which a search takes them up. */
type Stages = readonly (readonly Root[])[];

/** Each way to leave a phrase unfinished multiplies the clauses around it. From the inside out, only the best do. */
function insideOut(links: readonly Root[]): Stages {
  const levels = [...new Set(links.map(({ head }) => head.level))].sort((a, b) => b - a);
  return levels.map((level) => links.filter(({ head }) => head.level === level));
}

/** Each stage goes on from the fragments of the best universes so far. */
function winnersOf(
  rules: readonly Rule[],
  links: readonly Root[],
  stages: Stages,
  contest: Contest & ChartOptions,
): Winners {
  return stages.reduce<Winners>(
    ({ best }, stage) => {
      const seeds = [...new Set(best.flat()), ...stage.map((link) => new Fragment([link]))];
      return bestOf(chartFrom(rules, links, seeds, contest), contest);
    },
    { best: [], count: () => 0n },
  );
}

/** Tries a thorough search for a while, and then a narrower one. */
function withPatience<T>(
  limits: Limits | undefined,
  thorough: (limits: Limits) => T,
  narrower: (limits?: Limits) => T,
): T {
  try {
    return thorough({ ...limits, steps: Math.min(limits?.steps ?? Infinity, patience) });
  } catch (error) {
    if (error instanceof LimitError && error.limit === "steps") return narrower(limits);
    throw error;
  }
}

export interface Ranking {
  /** Best first. */
  readonly universes: readonly Universe[];
  /** Whether there are no others. */
  readonly isComplete: boolean;
  /** Whether there were so many that rules read only the kinds of link that their examples had. */
  readonly familiarLinks: boolean;
  /** False if there were still too many, and they were chosen a level of the parse at a time. */
  readonly isExhaustive: boolean;
}

/** Every universe, finished or not (§3.5.3), or the `most` best. */
export function allUniverses(
  rules: readonly Rule[],
  parse: readonly Structure[],
  options: UnderstandOptions & { readonly most?: number } = {},
): Ranking {
  const { limits, anyLinks, most = 100 } = options;
  const [links, heuristic] = [rootsOf(parse), heuristicIn(options)];
  const ranked = (stages: Stages, familiarLinks: boolean, limits?: Limits): Ranking => {
    const contest = { heuristic, most, finished: false, familiarLinks, limits };
    const { best, count } = winnersOf(rules, links, stages, contest);
    const distinct = new Map<string, Universe>();
    for (const fragments of best) {
      const universe = Universe.of(links, fragments);
      const key = String(universe.roots.map(({ structure }) => structure.key).sort());
      if (!distinct.has(key)) distinct.set(key, universe);
    }
    return {
      universes: [...distinct.values()],
      isComplete: !familiarLinks && count() <= most,
      familiarLinks,
      isExhaustive: stages.length === 1,
    };
  };
  if (anyLinks) return ranked([links], false, limits);
  const familiar = (): Ranking =>
    withPatience(
      limits,
      (bounded) => ranked([links], true, bounded),
      () => ranked(insideOut(links), true, limits),
    );
  return withPatience(limits, (bounded) => ranked([links], false, bounded), familiar);
}
