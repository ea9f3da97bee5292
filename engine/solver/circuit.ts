import { type DerivationTree, derivationTree } from "../forest/derivations.ts";
import { Answer, bottomUp, type Forest } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import type { Proposition } from "../unknowns/registry.ts";

/** One derivation of a whole forest. */
export interface Witness {
  readonly cost: number;
  /** The propositions that it assumes, by their numbers. They may contradict one another. */
  readonly assumed: ReadonlyMap<number, Proposition>;
  tree(): DerivationTree;
}

/** A pass over this many parts counts as one step. */
const partsPerStep = 64;

/** A forest in flat arrays, for finding its cheapest derivation again and again without various propositions. */
export class Circuit {
  /** Their places here are their numbers. */
  readonly propositions: Proposition[] = [];
  readonly numbers = new Map<Proposition, number>();
  readonly wholeBelow: number;
  private readonly answers: readonly Answer[];
  private readonly places = new Map<Answer, number>();
  private readonly roots: readonly number[];
  private readonly cyclic: boolean;
  private readonly budget: Budget;
  /** The derivations, bottom up: the answer that each gives, its own cost, and where its parts end. */
  private readonly owners: number[] = [];
  private readonly costs: number[] = [];
  private readonly ends: number[] = [];
  /** Places of answers; after the last answer come the propositions. */
  private readonly parts: number[] = [];
  private readonly firstDerivations: number[] = [];

  constructor(forest: Forest, budget: Budget) {
    const { answers, cyclic } = bottomUp(forest.roots);
    [this.answers, this.cyclic, this.budget] = [answers, cyclic, budget];
    this.wholeBelow = forest.wholeBelow;
    answers.forEach((answer, place) => this.places.set(answer, place));
    this.roots = forest.roots.map((root) => this.places.get(root)!);
    answers.forEach(({ derivations }, place) => {
      this.firstDerivations.push(this.owners.length);
      for (const { uses, cost } of derivations) {
        for (let cell = uses; cell !== null; cell = cell.rest) this.parts.push(this.placeOf(cell.part));
        this.owners.push(place);
        this.costs.push(cost);
        this.ends.push(this.parts.length);
      }
    });
  }

  get size(): number {
    return this.parts.length;
  }

  /** The cheapest derivation that assumes no proposition whose number is marked in `barred`. */
  cheapest(barred: Uint8Array): Witness | undefined {
    const { answers, owners, costs, ends, parts } = this;
    const least = new Float64Array(answers.length + barred.length).fill(Infinity);
    for (let number = 0; number < barred.length; number++)
      if (barred[number] === 0) least[answers.length + number] = 0;
    const chosen = new Int32Array(answers.length);
    for (let changed = true; changed;) {
      changed = false;
      this.budget.step(1 + Math.floor(parts.length / partsPerStep));
      for (let derivation = 0, part = 0; derivation < owners.length; derivation++) {
        let cost = costs[derivation];
        const end = ends[derivation];
        while (part < end && cost < Infinity) cost += least[parts[part++]];
        part = end;
        if (cost >= least[owners[derivation]]) continue;
        least[owners[derivation]] = cost;
        chosen[owners[derivation]] = derivation;
        changed = this.cyclic;
      }
    }
    let root = this.roots[0];
    for (const place of this.roots) if (least[place] < least[root]) root = place;
    return least[root] < Infinity ? this.witness(root, least[root], chosen) : undefined;
  }

  private witness(root: number, cost: number, chosen: Int32Array): Witness {
    const { answers, ends, parts } = this;
    const assumed = new Map<number, Proposition>();
    const reached = new Set([root]);
    for (const place of reached)
      for (let part = ends[chosen[place] - 1] ?? 0; part < ends[chosen[place]]; part++)
        if (parts[part] < answers.length) reached.add(parts[part]);
        else assumed.set(parts[part] - answers.length, this.propositions[parts[part] - answers.length]);
    const treeOf = (answer: Answer): DerivationTree => {
      const place = this.places.get(answer)!;
      return derivationTree(answer, answer.derivations[chosen[place] - this.firstDerivations[place]], treeOf);
    };
    return { cost, assumed, tree: () => treeOf(answers[root]) };
  }

  private placeOf(part: Answer | Proposition): number {
    if (part instanceof Answer) return this.places.get(part)!;
    if (!this.numbers.has(part)) this.numbers.set(part, this.propositions.push(part) - 1);
    return this.answers.length + this.numbers.get(part)!;
  }
}
