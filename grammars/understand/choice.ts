// The universes of a chart, as a forest, and the best of them.
import { forestOf } from "../../engine/forest/build.ts";
import { countDerivations, fold } from "../../engine/forest/fold.ts";
import type { Limits } from "../../engine/limits.ts";
import { addTo } from "../../engine/multimap.ts";
import { ensure, oneOf } from "../../engine/operators/choice.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import type { Chart } from "./chart.ts";
import type { Cause, Fragment } from "./fragment.ts";
import { byMerits, type Heuristic, meritsOf, noScore, type Score, scoreOf, together } from "./heuristics.ts";
import { supportOf } from "./root.ts";

const firstLinkOf = (links: bigint): bigint => links & -links;

/** Fragments by their first link, and the applications that a universe must leave no room for. */
class Shelf {
  readonly byFirstLink = new Map<bigint, Fragment[]>();
  private readonly applications: readonly {
    readonly sources: readonly Fragment[];
    readonly support: bigint;
  }[];
  private readonly bySource = new Map<string, number[]>();

  constructor(fragments: readonly Fragment[], applications: readonly Cause[]) {
    for (const fragment of fragments.toSorted((a, b) => Number(a.support - b.support)))
      addTo(this.byFirstLink, firstLinkOf(fragment.support), fragment);
    this.applications = applications.map(({ sources }) => ({ sources, support: supportOf(sources) }));
    this.applications.forEach(({ sources, support }, index) => {
      const first = sources.find((source) => (source.support & firstLinkOf(support)) !== 0n)!;
      addTo(this.bySource, first.key, index);
    });
  }

  /** The applications that the fragments chosen so far leave possible, once one more takes some of the links. */
  openAfter(open: readonly number[], chosen: Fragment, links: bigint): number[] {
    const starting = this.bySource
      .get(chosen.key)
      ?.filter((at) => (this.applications[at].support & ~links) === 0n);
    return [...open, ...(starting ?? [])].filter((at) =>
      this.applications[at].sources.every(
        ({ support, key }) => (support & chosen.support) === 0n || key === chosen.key,
      ),
    );
  }

  /** Whether one of them needs none of the links that are left, and so could apply. */
  isAnyReady(open: readonly number[], links: bigint): boolean {
    return open.some((at) => (this.applications[at].support & links) === 0n);
  }
}

/** Each way to give every link to one fragment. */
const universe = tabled(function* (shelf: Shelf, links: bigint, open: readonly number[]): Body<void> {
  if (links === 0n) return;
  const fragment = yield* oneOf(shelf.byFirstLink.get(firstLinkOf(links)) ?? []);
  yield* ensure((fragment.support & ~links) === 0n, "a link is used up");
  const [rest, stillOpen] = [links & ~fragment.support, shelf.openAfter(open, fragment, links)];
  yield* ensure(!shelf.isAnyReady(stillOpen, rest), "a rule could still apply");
  yield* universe(shelf, rest, stillOpen);
  yield* member(fragment);
}, "universe");

/** Marks a fragment in the forest. */
const member = tabled(function* (fragment: Fragment): Body<Fragment> {
  return fragment;
}, "member");

/** Some fragments. Joining two such parts takes constant time. */
interface Part {
  readonly score: Score;
  readonly merits: readonly number[];
  readonly contents: Fragment | readonly Part[];
}

function fragmentsOf({ contents }: Part): Fragment[] {
  return "roots" in contents ? [contents] : contents.flatMap(fragmentsOf);
}

export interface Contest {
  readonly heuristic: Heuristic;
  readonly most: number;
  /** Admits only universes in which no rule can apply. */
  readonly finished: boolean;
  readonly limits?: Limits;
}

export interface Winners {
  readonly best: readonly Fragment[][];
  /** The number of all the universes. */
  count(): bigint;
}

/** The best universes of a chart, found without listing the rest. */
export function bestOf(chart: Chart, { heuristic, most, finished, limits }: Contest): Winners {
  // Most links of most sentences, such as determiners, are in every universe.
  const made = chart.fragments.filter(({ cause }) => cause);
  const busy = supportOf(made);
  const [inPlay, idle] = [true, false].map((isBusy) =>
    chart.fragments.filter(({ support }) => ((support & busy) !== 0n) === isBusy),
  );
  const forest = forestOf(universe(new Shelf(inPlay, finished ? chart.applications : []), busy, []), {
    limits,
  });
  const partOf = (score: Score, contents: Part["contents"]): Part => ({
    score,
    merits: meritsOf(heuristic, score),
    contents,
  });
  const joined = (a: Part, b: Part): Part => partOf(together(a.score, b.score), [a, b]);
  const contenders = (parts: Part[]): Part[] => {
    const counts = new Map<unknown, number>();
    return parts.sort(inOrder).filter(({ score }) => {
      const standing = heuristic.standing(score);
      return counts.set(standing, (counts.get(standing) ?? 0) + 1).get(standing)! <= most;
    });
  };
  const rest = partOf({ ...noScore, roots: idle.length }, []);
  const parts = fold<Part[]>(forest, {
    zero: [],
    one: [partOf(noScore, [])],
    plus: (a, b) => contenders([...a, ...b]),
    times: (as, bs) => as.flatMap((a) => bs.map((b) => joined(a, b))),
    call: (sum, { name, value }) =>
      name === "member" ? [partOf(scoreOf(value as Fragment), value as Fragment)] : sum,
  });
  return {
    best: parts
      .map((part) => joined(part, rest))
      .sort(inOrder)
      .slice(0, most)
      .map((part) => [...fragmentsOf(part), ...idle]),
    count: () => countDerivations(forest),
  };
}

const inOrder = (a: Part, b: Part): number => byMerits(a.merits, b.merits);
