// The Bayesian test of enough evidence (Worden 1996, §3.2).
import { nodesOf, type Script } from "../../grammars/worden/script.ts";
import { isVariable, lineage } from "../../grammars/worden/values.ts";

/** The prior of a rule is 2^(−λ I), and its cause is taken to have as much information as its effect (equation 3.2). */
const lambda = 2;

/** The odds, in bits, at which a rule is believed. */
const threshold = 3;

/** How much likelier it is, in bits, that an effect of so many `bits` follows on `hits` of some `occasions` by rule than by chance. */
export function support(hits: number, occasions: number, bits: number): number {
  const [rate, chance] = [hits / occasions, 2 ** -bits];
  if (!(rate > chance)) return 0;
  const misses = occasions - hits;
  return hits * (Math.log2(rate) + bits) + (misses > 0 ? misses * Math.log2((1 - rate) / (1 - chance)) : 0);
}

/**
 * With no misses this takes five or six hits, however large the effect is (equation 3.4). A sound that has no sense
 * yet must mean something, so its cause costs only half as much, and four may do.
 */
export const isBelieved = (
  hits: number,
  occasions: number,
  bits: number,
  isNovel: boolean = false,
): boolean => support(hits, occasions, bits) - lambda * (isNovel ? 1.5 : 2) * bits > threshold;

/** A node's type, with its widest class. What is usual for one sort may be rare for another. */
export const sortOf = ({ type, slots }: Script): string =>
  slots.has("is") ? `${type} ${slots.get("is")!.split(".")[0]}` : type;

/** How common each value of each slot is, among the nodes of each type and of each sort. */
export class Background {
  private readonly counts = new Map<string, number>();

  constructor(scripts: Iterable<Script>) {
    const count = (key: string): unknown => this.counts.set(key, this.countOf(key) + 1);
    const lineages = new Map<string, string[]>();
    for (const script of scripts)
      for (const node of nodesOf(script))
        for (const sort of new Set([node.type, sortOf(node)])) {
          count(sort);
          for (const [name, value] of node.slots) {
            count(`${sort} ${name}`);
            if (!lineages.has(value)) lineages.set(value, isVariable(value) ? [] : lineage(value));
            for (const general of lineages.get(value)!) count(`${sort} ${name}:${general}`);
          }
        }
  }

  /**
   * How surprising it is that a node has a value of this class, in bits. A word's own `occasions` and `hits` are left
   * out, or in a small corpus it would make its own meaning seem common. With little to go by, it is fairly surprising.
   */
  bitsOf(type: string, name: string, value: string, hits: number, occasions: number): number {
    const others = Math.max(0, this.countOf(`${type} ${name}:${value}`) - hits);
    return Math.log2((Math.max(others, this.countOf(type) - occasions) + 64) / (others + 1));
  }

  /** The same, for a node of some sort that is known to have the slot. */
  bitsOfChoice(sort: string, name: string, value: string): number {
    return Math.log2((this.countOf(`${sort} ${name}`) + 2) / (this.countOf(`${sort} ${name}:${value}`) + 1));
  }

  private countOf(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}
