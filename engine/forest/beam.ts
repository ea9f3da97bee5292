import type { Answer, Uses } from "./forest.ts";
import type { Weighing } from "./weighing.ts";

/** In log weight: how far a derivation may lie below the best of its table, and below the last that will be kept. */
const [belowBest, belowLast] = [9, 1.5];
/** The most that the rest of a branch is expected to add. */
const hope = 4;
/** The last answer to be kept is looked for after each so many derivations. */
const stride = 24;

/** Keeps a table to its heaviest answers, and spares it the derivations that could hardly be among theirs. */
export class Beam {
  private readonly weighing: Weighing;
  private readonly width: number;
  private readonly heaviest = new Map<Answer, number>();
  private floor = -Infinity;
  private latest = NaN;
  private added = 0;

  constructor(weighing: Weighing, width: number) {
    this.weighing = weighing;
    this.width = width;
  }

  /** Whether a branch that has got this far is worth going on with. */
  isPromising(uses: Uses, cost: number): boolean {
    return this.weighing.product(uses, cost) + hope >= this.floor;
  }

  /** Whether a derivation is worth keeping. If so, `add` must follow. */
  admits(uses: Uses, cost: number): boolean {
    return (this.latest = this.weighing.product(uses, cost)) >= this.floor;
  }

  add(answer: Answer): void {
    const { heaviest, latest, width } = this;
    if (!(heaviest.get(answer)! >= latest)) heaviest.set(answer, latest);
    this.floor = Math.max(this.floor, latest - belowBest);
    if (++this.added % stride !== 0 || heaviest.size < width) return;
    const last = Float64Array.from(heaviest.values()).sort()[heaviest.size - width];
    this.floor = Math.max(this.floor, last - belowLast);
  }

  /** The answers to keep of a complete table, heaviest first, so that the floors of their users rise early. */
  kept(answers: readonly Answer[]): Answer[] {
    const { weighing } = this;
    return answers
      .filter((answer) => this.heaviest.get(answer)! >= this.floor)
      .sort((a, b) => weighing.inside(b) - weighing.inside(a))
      .slice(0, this.width);
  }
}
