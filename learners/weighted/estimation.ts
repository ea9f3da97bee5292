import { normalize } from "../../engine/forest/weighing.ts";
import type { Budget } from "../../engine/limits.ts";
import { explanationOf, type Observation, type Theory } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Proposition } from "../../engine/unknowns/registry.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Cell, Counts, Row } from "./counts.ts";
import { attested, registryFor } from "./lexicon.ts";
import type { Line } from "./line.ts";
import { type Leaf, Scales, type WeighedForest } from "./scales.ts";

export interface PassOptions {
  /** What every analysis must agree with. */
  readonly given: Model;
  readonly hints?: boolean;
  /** A line that takes more is skipped, and is not tried again with so few until the last pass. */
  readonly steps: number;
  /** What the odds of noise are multiplied by. */
  readonly suspicion: number;
  /** Allows every word any value, which a sketch can afford. */
  readonly isSketch?: boolean;
  /** Allows a familiar word only its attested senses, and counts only the heaviest analysis of a line. */
  readonly isLast?: boolean;
}

/** An unknown that has been heard less often than this may take any value. */
const familiar = 2;
/** A line keeps no smaller count. */
const leastCount = 1e-3;

/** A value stays in the running with this count and this share of its unknown, or in a line that gave it this much. */
const live = { count: 0.1, share: 0.005, own: 0.03 };

/**
 * One pass of incremental expectation-maximization. Each line is weighed by the counts of all the others, so that
 * it is no evidence for itself. Its forest has only the values that are still in the running.
 */
export class Pass<M> extends Scales {
  private readonly theory: Theory<M>;
  private readonly options: PassOptions;
  /** The only values that some rows may take: those that are given, and in the last pass, all senses. */
  private readonly given = new Map<Row, Cell>();
  private readonly senses: ReadonlySet<Cell> | undefined;
  /** For the line in hand: its earlier counts, and the rows that may take any value. */
  private own: ReadonlyMap<Cell, number> = new Map();
  private opened: readonly Row[] = [];

  constructor(theory: Theory<M>, counts: Counts, budget: Budget, options: PassOptions) {
    super(counts, budget);
    this.theory = theory;
    this.options = options;
    for (const [unknown, value] of options.given)
      this.given.set(counts.rowOf(unknown), counts.cellOf(unknown, value));
    this.senses = options.isLast ? new Set(counts.rows.flatMap(attested)) : undefined;
  }

  recall(): undefined {
    return undefined;
  }

  hear(line: Line<M>): void {
    if (line.needsMoreThan >= this.options.steps && !this.options.isLast) return;
    line.count(-1);
    this.own = line.counts;
    const forests = this.budget.attempt(this.options.steps, () => this.forestsOf(line.observation));
    if (forests === undefined) line.skip(this.options.steps);
    else this.settle(line, forests);
    line.count(1);
  }

  protected weigh({ cells, draws, cost }: Leaf): number {
    let weight = 1;
    for (let index = 0; index < draws; index++) {
      const cell = cells[index];
      const given = this.given.get(cell.row);
      if (given ? cell !== given : cell.row.isSense && !this.isOpen(cell.row) && !this.isLive(cell))
        return -Infinity;
      if (given === undefined) weight *= cell.weight;
    }
    return Math.log(weight) - cost;
  }

  private isOpen(row: Row): boolean {
    return this.options.isSketch || row.count < familiar || this.opened.includes(row);
  }

  private isLive(cell: Cell): boolean {
    const { count, row } = cell;
    if (this.senses !== undefined && row.isSense) return this.senses.has(cell);
    return count >= Math.max(live.count, live.share * row.count) || (this.own.get(cell) ?? 0) >= live.own;
  }

  /**
   * If what is known will not do, each word in turn may have a new sense. Under a theory with an outline, the words
   * of a phrase get one together, so all may have one at once.
   */
  private forestsOf(observation: Observation<M>): WeighedForest[] {
    const plain = this.forestOf(observation, []);
    if (plain.roots.length > 0 || this.options.isLast) return [plain];
    const settled = [...new Set(observation.words)]
      .map((word) => this.theory.unknownsOf(word).map((unknown) => this.counts.rowOf(unknown)))
      .filter((rows) => !rows.every((row) => this.isOpen(row)));
    const groups = this.theory.weighting?.outline ? [settled.flat()] : settled;
    return groups.map((rows) => this.forestOf(observation, rows));
  }

  private forestOf(observation: Observation<M>, opened: readonly Row[]): WeighedForest {
    const { theory, options } = this;
    this.opened = opened;
    this.expire();
    const registry = registryFor(theory, observation.words, options.given, (unknown) => {
      const row = this.counts.rowOf(unknown);
      if (this.isOpen(row)) return undefined;
      // Ranking takes time for each value, so a row with many is ranked less often.
      if (row.changes * 8 >= row.held.size) row.rank();
      const light = row.ranked.findIndex(({ count }) => count > 0 && count < live.count);
      const heavy = light < 0 ? row.ranked : row.ranked.slice(0, light);
      return [...heavy, ...this.own.keys()].filter((cell) => cell.row === row && this.isLive(cell));
    });
    const forest = this.build(explanationOf(theory, observation), registry, options.hints);
    return { ...forest, roots: forest.roots.filter((root) => forest.weighing.inside(root) > -Infinity) };
  }

  private settle(line: Line<M>, forests: readonly WeighedForest[]): void {
    const roots = forests.flatMap(({ roots, weighing }) => roots.map((root) => [root, weighing] as const));
    const shares = [
      this.logNoise(line.observation),
      ...roots.map(([root, weighing]) => weighing.inside(root)),
    ];
    line.fit = normalize(shares);
    line.noise = shares[0];
    const [counts, candidates] = [new Map<Cell, number>(), new Map<unknown, number>()];
    roots.forEach(([{ value }], index) => {
      if (line.observation.meanings.includes(value as M))
        candidates.set(value, (candidates.get(value) ?? 0) + shares[index + 1]);
    });
    const use = (part: Proposition, count: number = 1): void => {
      for (const cell of this.asLeaf(part).cells) counts.set(cell, (counts.get(cell) ?? 0) + count);
    };
    for (const { roots, weighing } of forests)
      if (!this.options.isLast) weighing.expect(roots, line.fit, use);
      else if (line.noise <= 0.5) for (const part of weighing.heaviest(roots)) use(part);
    line.counts = new Map([...counts].filter(([, count]) => count >= leastCount));
    line.candidates = candidates;
  }

  /**
   * The weight of having no true candidate, against values that are drawn by chance. A line gets the benefit of the
   * doubt for each word that no other has, and each that it is short of three.
   */
  private logNoise({ words, meanings }: Observation<M>): number {
    const { theory, counts } = this;
    const rowsOf = (unknowns: readonly Unknown[]): Row[] =>
      unknowns.map((unknown) => counts.rowOf(unknown)).filter((row) => !this.given.has(row));
    const entries = words.map((word) => rowsOf(theory.unknownsOf(word)));
    const chance = [...rowsOf(theory.parameters), ...entries.flat()].reduce(
      (sum, { size = 1 }) => sum - Math.log(size),
      0,
    );
    const doubts =
      entries.filter((rows) => rows.some(({ count }) => count < 0.5)).length + Math.max(0, 3 - words.length);
    const odds = (theory.weighting?.noise ?? 0.01) * this.options.suspicion * Math.max(1, meanings.length);
    return Math.log(odds) + chance + doubts * Math.log(0.01);
  }
}
