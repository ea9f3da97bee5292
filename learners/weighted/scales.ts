import { Beam } from "../../engine/forest/beam.ts";
import { buildForest } from "../../engine/forest/build.ts";
import type { Forest } from "../../engine/forest/forest.ts";
import { Weighing } from "../../engine/forest/weighing.ts";
import type { Budget } from "../../engine/limits.ts";
import type { Account, Decided, Decider, Likeliest, Weigher } from "../../engine/operators/decisions.ts";
import type { Program } from "../../engine/program.ts";
import { settingsOf } from "../../engine/search.ts";
import { Trie } from "../../engine/trie.ts";
import { Proposition, Registry, type Slot } from "../../engine/unknowns/registry.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import type { Cell, Counts, Row } from "./counts.ts";

/** A decision, or an assumption, which is a decision that draws one value. */
export class Leaf extends Proposition implements Decided {
  /** A derivation tree shows the values of its leaves, and so gives this one whole. */
  override readonly value: Decided = this;
  readonly name: string;
  readonly args: readonly unknown[];
  /** The draws, then the notes. */
  readonly cells: readonly Cell[];
  readonly draws: number;
  readonly cost: number;
  /** The numbers of its features, and how much each counts. */
  features: readonly number[] = [];
  readonly strength: number;
  /** Its log weight, which holds for as long as `stamp` is current. */
  logWeight = NaN;
  stamp = -1;

  constructor(slot: Slot, args: readonly unknown[], account: Account, counts: Counts) {
    super(slot, 0, undefined);
    const { draws = [], notes = [], cost = 0, strength = 1 } = account;
    this.name = slot.unknown.name;
    this.args = args;
    this.cells = [...draws, ...notes].map(([unknown, value]) => counts.cellOf(unknown, value));
    this.draws = draws.length;
    this.cost = cost;
    this.strength = strength;
  }
}

/** A forest that has been built, with what is needed to sum over it. */
export interface WeighedForest extends Forest {
  readonly weighing: Weighing;
}

/** Leaves are made again rather than kept in greater number. */
const mostLeaves = 500_000;

/** Builds forests whose leaves have weights. A subclass says what a leaf weighs. */
export abstract class Scales implements Weigher {
  readonly counts: Counts;
  /** How many times as many answers as it asks for a table keeps. With 0, none is pruned. */
  protected breadth = 0;
  protected readonly budget: Budget;
  private readonly deciders = new Registry();
  private readonly firsts = new Map<Row, Cell | undefined>();
  private leaves = new Trie<Leaf>();
  private made = 0;
  private stamp = 0;
  private weighing: Weighing | undefined;

  /** `likeliest` holds to the counts as they are now. */
  constructor(counts: Counts, budget: Budget) {
    this.counts = counts;
    this.budget = budget;
    counts.rank();
    for (const row of counts.rows) this.firsts.set(row, row.ranked[0]);
  }

  /** -Infinity rules the leaf out. */
  protected abstract weigh(leaf: Leaf): number;

  abstract recall(unknown: Unknown, least: number): readonly unknown[] | undefined;

  readonly likeliest: Likeliest = (unknown) => this.firsts.get(this.counts.rowOf(unknown))?.value;

  leafOf(decider: Decider, args: readonly unknown[]): Leaf | undefined {
    let node = this.leaves.child(decider);
    for (let index = 0; index < args.length; index++) node = node.child(args[index]);
    const leaf = (node.value ??= this.make(decider.name, args, decider.account(this.likeliest, ...args)));
    return this.logWeightOf(leaf) === -Infinity ? undefined : leaf;
  }

  beamOf(width: number): Beam | undefined {
    return this.breadth > 0 ? new Beam(this.weighing!, width * this.breadth) : undefined;
  }

  /** Call it when weights have changed. */
  protected expire(): void {
    this.stamp++;
    if (this.made > mostLeaves) [this.leaves, this.made] = [new Trie(), 0];
  }

  protected make(name: string, args: readonly unknown[], account: Account): Leaf {
    this.made++;
    return new Leaf(this.deciders.slotOf(unknown(name)), args, account, this.counts);
  }

  /** The leaf that stands for a part of a derivation. */
  protected asLeaf(part: Proposition): Leaf {
    if (part instanceof Leaf) return part;
    const { unknown } = part.slot;
    const node = this.leaves.child(this.counts.cellOf(unknown, part.value));
    return (node.value ??= this.make(unknown.name, [], { draws: [[unknown, part.value]] }));
  }

  protected logWeightOf(leaf: Leaf): number {
    if (leaf.stamp === this.stamp) return leaf.logWeight;
    leaf.stamp = this.stamp;
    return (leaf.logWeight = this.weigh(leaf));
  }

  protected build(program: Program<unknown>, registry: Registry, hints?: boolean): WeighedForest {
    const weighing = (this.weighing = new Weighing((part) => this.logWeightOf(this.asLeaf(part))));
    const settings = { ...settingsOf({ hints }, this.budget, registry), weigher: this };
    return { ...buildForest(program, settings), weighing };
  }
}
