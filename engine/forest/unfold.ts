import type { Budget } from "../limits.ts";
import type { Proposition } from "../unknowns/registry.ts";
import { Answer, type Derivation, partsOf } from "./forest.ts";

/** A consistent set of propositions, in the order of their slots, and the cost of getting to it. */
interface Support {
  readonly propositions: readonly Proposition[];
  cost: number;
}

/** An answer with one of its supports. */
export interface Outcome extends Support {
  readonly answer: Answer;
}

/** The distinct supports of one answer that have been found so far, and the search for more. */
class Stream {
  readonly supports: Support[] = [];
  readonly byKey = new Map<string, Support>();
  /** Yields a stream whose next support it needs, or null on finding one of its own. */
  producer: Generator<Stream | null, void, void> | null = null;
  running = false;
}

/**
 * Lists the distinct pairs of answer and consistent assumptions, as they are asked for. Duplicates are
 * dropped at each node, so ambiguity that assumes nothing new costs nothing. If there are costs, each
 * pair has its least, which takes finding them all first.
 */
export function* outcomesOf(
  answers: readonly Answer[],
  forest: { assumes: boolean; costs: boolean },
  budget: Budget,
): Generator<Outcome> {
  const unfolding = new Unfolding(budget);
  for (const answer of answers) {
    if (!forest.assumes && !forest.costs) yield { answer, propositions: [], cost: 0 };
    else
      for (const support of forest.costs ? [...unfolding.supportsOf(answer)] : unfolding.supportsOf(answer))
        yield { answer, ...support };
  }
}

class Unfolding {
  private readonly streams = new Map<Answer, Stream>();
  private readonly budget: Budget;
  /** In this pass: whether a stream was needed while it was running, and whether any has changed. */
  private cyclic = false;
  private changed = false;
  private size = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  *supportsOf(answer: Answer): Generator<Support> {
    const stream = this.streamOf(answer);
    for (let given = 0; ;) {
      if (given < stream.supports.length) yield stream.supports[given++];
      else if (stream.producer !== null) this.pull(stream);
      else if (this.cyclic && this.changed) this.startPass();
      else return;
    }
  }

  /** Around a cycle a stream sees only the supports found so far, so all run again until none changes. */
  private startPass(): void {
    this.changed = false;
    for (const [answer, stream] of this.streams) stream.producer = this.produce(answer, stream);
  }

  private streamOf(answer: Answer): Stream {
    let stream = this.streams.get(answer);
    if (stream === undefined) {
      this.streams.set(answer, (stream = new Stream()));
      stream.producer = this.produce(answer, stream);
    }
    return stream;
  }

  /** Runs a stream to its next support or its end, on a stack of its own, since forests may be deep. */
  private pull(root: Stream): void {
    const stack = [root];
    while (stack.length > 0) {
      const stream = stack.at(-1)!;
      const next = stream.producer!.next();
      stream.running = Boolean(next.value);
      if (next.done) stream.producer = null;
      if (next.value) stack.push(next.value);
      else stack.pop();
    }
  }

  private *produce(answer: Answer, stream: Stream): Generator<Stream | null, void, void> {
    for (const derivation of answer.derivations) yield* this.combine(derivation, stream);
  }

  /** Tries each choice of a support for each child, like an odometer. */
  private *combine(derivation: Derivation, target: Stream): Generator<Stream | null, void, void> {
    const own: Proposition[] = [];
    const children: Stream[] = [];
    for (const part of partsOf(derivation))
      if (part instanceof Answer) children.push(this.streamOf(part));
      else own.push(part);
    const joined: Support[] = [
      { propositions: own.sort((a, b) => a.slot.id - b.slot.id), cost: derivation.cost },
    ];
    const taken = [0];
    while (joined.length > 0) {
      this.budget.step();
      const level = joined.length - 1;
      const child = children[level];
      if (child === undefined) {
        if (this.add(target, joined[level])) yield null;
      } else {
        if (taken[level] === child.supports.length && child.producer !== null) {
          if (child.running || child === target) this.cyclic = true;
          else yield child;
        }
        if (taken[level] < child.supports.length) {
          const support = join(joined[level], child.supports[taken[level]++]);
          if (support !== undefined) taken[joined.push(support) - 1] = 0;
          continue;
        }
      }
      joined.pop();
    }
  }

  /** True if the support is new. */
  private add(stream: Stream, support: Support): boolean {
    const key = support.propositions.map(({ slot, index }) => `${slot.id}:${index}`).join();
    const known = stream.byKey.get(key);
    if (known !== undefined && known.cost <= support.cost) return false;
    this.changed = true;
    if (known !== undefined) {
      known.cost = support.cost;
      // What was built on the dearer one must be built again, as around a cycle.
      this.cyclic = true;
      return false;
    }
    this.size += 1 + support.propositions.length / 16;
    if (this.size > this.budget.limits.tableSize) throw this.budget.exceeded("tableSize");
    stream.byKey.set(key, support);
    stream.supports.push(support);
    return true;
  }
}

/** The union of two supports, unless they clash. */
function join(a: Support, b: Support): Support | undefined {
  const [left, right] = [a.propositions, b.propositions];
  const propositions: Proposition[] = [];
  let [i, j] = [0, 0];
  while (i < left.length || j < right.length) {
    const order = (left[i]?.slot.id ?? Infinity) - (right[j]?.slot.id ?? Infinity);
    if (order === 0 && left[i] !== right[j++]) return undefined;
    propositions.push(order <= 0 ? left[i++] : right[j++]);
  }
  return { propositions, cost: a.cost + b.cost };
}
