// The whole meanings of an arc, likeliest first. Each is built only when it is asked for, and only once.
import { Map as ImmutableMap, Set as ImmutableSet } from "immutable";
import TinyQueue from "tinyqueue";
import type { Budget } from "../../engine/limits.ts";
import { expecting, forward } from "./apply.ts";
import type { Arc, Use, Way } from "./chart.ts";
import type { Script } from "./script.ts";
import { argumentsOf } from "./word.ts";

/** A sentence-meaning structure: a word, the phrases that it was applied to, and what came of it. */
export interface Structure {
  readonly script: Script;
  /** In bits. */
  readonly cost: number;
  /** A gap has none. */
  readonly use?: Use;
  readonly phrases: readonly Structure[];
}

/** In bits: a gap, and each word that lies between a word and the start of its phrase. So a modifier attaches low. */
const [gapCost, distanceCost] = [1, 0.4];

export const costOf = ({ use, arc }: Way): number =>
  use.sense.cost + (use.lacks < 0 ? 0 : gapCost) + (use.position - arc.start) * use.stride * distanceCost;

/** A way, with the rank of the reading that it takes for each phrase. */
interface Candidate {
  readonly way: Way;
  readonly ranks: readonly number[];
  readonly phrases: readonly Structure[];
  readonly cost: number;
}

interface Progress {
  readonly found: Structure[];
  readonly scripts: ImmutableSet<Script>;
  readonly queue: TinyQueue<Candidate>;
  /** The latest to leave the queue. Those that follow it are not yet in it. */
  last?: Candidate;
}

export function waysByArc(ways: readonly Way[]): ImmutableMap<Arc, Way[]> {
  const byArc = ImmutableMap<Arc, Way[]>().asMutable();
  for (const way of ways) if (!byArc.get(way.arc)?.push(way)) byArc.set(way.arc, [way]);
  return byArc;
}

export class Readings {
  private readonly ways: ImmutableMap<Arc, Way[]>;
  private readonly progress = new Map<readonly Way[], Progress>();
  private readonly budget: Budget;

  constructor(ways: readonly Way[], budget: Budget) {
    this.ways = waysByArc(ways);
    this.budget = budget;
  }

  /** The readings of all of some arcs. */
  *of(ways: readonly Way[]): Generator<Structure> {
    for (let rank = 0, next; (next = this.nth(ways, rank)); rank++) yield next;
  }

  private nth(ways: readonly Way[], rank: number): Structure | undefined {
    const progress = this.progress.get(ways) ?? this.start(ways);
    const { found, scripts, queue } = progress;
    while (found.length <= rank) {
      if (progress.last) this.follow(progress.last, queue);
      const candidate = (progress.last = queue.pop());
      if (candidate === undefined) break;
      this.budget.step(buildSteps);
      const {
        way: { use },
        phrases,
        cost,
      } = candidate;
      const script = forward(
        use.sense,
        phrases.map(({ script }) => script),
        use.position,
      );
      if (script === undefined || scripts.has(script)) continue;
      scripts.add(script);
      found.push({ script, cost, use, phrases });
    }
    return found[rank];
  }

  private start(ways: readonly Way[]): Progress {
    const queue = new TinyQueue<Candidate>([], (a, b) => a.cost - b.cost);
    for (const way of ways)
      this.offer(
        way,
        way.phrases.map(() => 0),
        queue,
      );
    const progress = { found: [], scripts: ImmutableSet<Script>().asMutable(), queue };
    this.progress.set(ways, progress);
    return progress;
  }

  /** Each list of ranks follows one other: that with its first rank above 0 one less. */
  private follow({ way, ranks }: Candidate, queue: TinyQueue<Candidate>): void {
    for (const [index, rank] of ranks.entries()) {
      this.offer(way, ranks.with(index, rank + 1), queue);
      if (rank > 0) break;
    }
  }

  private offer(way: Way, ranks: readonly number[], queue: TinyQueue<Candidate>): void {
    const phrases: Structure[] = [];
    for (const [index, arc] of way.phrases.entries()) {
      const phrase =
        index === way.use.lacks
          ? [{ script: expecting(arc.script, argumentsOf(way.use.sense)[index]), cost: 0, phrases: [] }][
              ranks[index]
            ]
          : this.nth(this.ways.get(arc)!, ranks[index]);
      if (phrase === undefined) return;
      phrases.push(phrase);
    }
    queue.push({ way, ranks, phrases, cost: phrases.reduce((sum, { cost }) => sum + cost, costOf(way)) });
  }
}

/** A unification is about as much work as so many steps of the engine. */
const buildSteps = 10;
