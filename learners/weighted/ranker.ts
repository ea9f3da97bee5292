import type { Budget } from "../../engine/limits.ts";
import type { Account } from "../../engine/operators/decisions.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Cell, Counts, Row } from "./counts.ts";
import { type Leaf, Scales } from "./scales.ts";

/** The weight of each feature, by its parts as they are printed, joined by tabs. */
export type PrintedFeatures = Readonly<Record<string, number>>;

/** Called for each feature of a leaf, with how much it counts. */
type Visit = (feature: number, amount: number) => void;

/** `recall` gives no more values than this, so that the work for an utterance does not grow with the corpus. */
const mostRecalled = 30;
/** What the log probability of a decision counts for, beside its features. */
const generativeShare = 0.25;
const leastLog = -12;
const bounds = [0.05, 0.5, 1.5, 4, 15];
const logBuckets = 8;

function bucketOf(count: number): number {
  let bucket = 0;
  while (bucket < bounds.length && count >= bounds[bucket]) bucket++;
  return bucket;
}

/** Weighs decisions by a log-linear model over their features and their counts, which no longer change. */
export abstract class Ranker extends Scales {
  readonly weights: number[] = [];
  protected readonly numbers = new Map<string, number>();
  /** For a kind of decision and a family of unknowns: the first of the features that describe a count. */
  private readonly blocks = new Map<string, number>();
  private readonly recalled = new Map<Row, Map<number, readonly unknown[]>>();
  private readonly frozen = new Map<Row, readonly (readonly [Cell, number])[]>();

  constructor(counts: Counts, budget: Budget) {
    super(counts, budget);
    for (const row of counts.rows)
      this.frozen.set(
        row,
        row.ranked.map((cell) => [cell, cell.count] as const),
      );
  }

  protected abstract firstWeight(feature: string): number;

  recall(unknown: Unknown, least: number): readonly unknown[] {
    const row = this.counts.rowOf(unknown);
    let byLeast = this.recalled.get(row);
    if (byLeast === undefined) this.recalled.set(row, (byLeast = new Map()));
    let values = byLeast.get(least);
    if (values !== undefined) return values;
    values = (this.frozen.get(row) ?? [])
      .filter(([, count], rank) => count >= least && rank < mostRecalled)
      .map(([cell]) => cell.value);
    byLeast.set(least, values);
    return values;
  }

  protected override make(name: string, args: readonly unknown[], account: Account): Leaf {
    const leaf = super.make(name, args, account);
    const { counts } = this;
    const own = (account.features?.() ?? []).map((parts) =>
      this.numberOf(parts.reduce<string>((text, part) => `${text}\t${counts.textOf(part)}`, name)),
    );
    leaf.features = [...leaf.cells.map(({ row }) => this.blockOf(`${name}\t${row.family.name}`)), ...own];
    return leaf;
  }

  protected weigh(leaf: Leaf): number {
    const { weights } = this;
    const { cells, draws, cost } = leaf;
    let sum = -cost;
    for (let index = 0; index < draws; index++) sum += Math.max(leastLog, Math.log(cells[index].weight));
    sum *= generativeShare;
    this.visit(leaf, (feature, amount) => (sum += weights[feature] * amount));
    return sum;
  }

  /** Each count of a leaf gives three features: its log probability, a bucket of that, and one of it and its total. */
  protected visit({ cells, features, strength }: Leaf, visit: Visit): void {
    for (let index = 0; index < cells.length; index++) {
      const { count, row, probability } = cells[index];
      const log = Math.max(leastLog, Math.log(probability));
      visit(features[index], log / 3);
      visit(features[index] + 1 + Math.min(logBuckets - 1, Math.floor(-log)), 1);
      visit(
        features[index] + 1 + logBuckets + bucketOf(count) * (bounds.length + 1) + bucketOf(row.count),
        1,
      );
    }
    for (let index = cells.length; index < features.length; index++) visit(features[index], strength);
  }

  protected numberOf(feature: string): number {
    return this.numbers.get(feature) ?? this.add(feature);
  }

  private add(feature: string): number {
    this.numbers.set(feature, this.weights.length);
    return this.weights.push(this.firstWeight(feature)) - 1;
  }

  private blockOf(text: string): number {
    let first = this.blocks.get(text);
    if (first !== undefined) return first;
    this.blocks.set(text, (first = this.weights.length));
    for (let place = 0; place <= logBuckets + (bounds.length + 1) ** 2; place++)
      this.add(`${text}\t#${place}`);
    return first;
  }
}
