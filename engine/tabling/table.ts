import type { Beam } from "../forest/beam.ts";
import type { Answer } from "../forest/forest.ts";
import { Keys } from "../keys.ts";
import type { Call } from "../machine/position.ts";
import { Trie } from "../trie.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import type { Assumptions, Trail } from "../unknowns/trail.ts";
import type { Consumer, Evaluation } from "./evaluation.ts";

/** One distinct tabled call and its answers. */
export class Table {
  readonly call: Call;
  answers: Answer[] = [];
  /** How many nested searches enclosed the call that started it. */
  readonly nesting: number;
  /** Its place among the incomplete tables, or -1 once it has all its answers. */
  index: number;
  /** While it is incomplete: its answers by key, and the calls that wait for more. */
  byKey: Trie<Answer> | null = null;
  consumers: Consumer[] | null = null;
  /** What its answers depend on: the unknowns that it found set in the model, and the tables that it used. */
  sources: Set<Slot | Table> | null = null;
  /** While it is incomplete, if it is to keep only its heaviest answers. */
  beam: Beam | undefined = undefined;

  constructor(call: Call, nesting: number, index: number) {
    this.call = call;
    this.nesting = nesting;
    this.index = index;
  }

  add(answer: Answer, ready: Consumer[]): void {
    // A first `push` would reserve room for 17.
    if (this.answers.length === 0) this.answers = [answer];
    else this.answers.push(answer);
    if (this.consumers !== null) for (const consumer of this.consumers) consumer.wake(ready);
  }
}

/** Tables that have consulted more unknowns than this are rebuilt for a new model, not checked against it. */
const mostToRecheck = 1000;

/** The tables of one forest. They hold for any model that agrees with `model` on what they consulted. */
export class Tables {
  readonly keys = new Keys();
  /** Calls inside a nested search are kept apart, as they may assume nothing. */
  readonly calls = new Trie<Table>();
  readonly nestedCalls = new Trie<Table>();
  /**
   * Unknowns that some body must read although another tabled call may have set them. Their values are
   * passed into calls and out with answers, as if they were arguments.
   */
  readonly threaded: readonly Slot[];
  /** The incomplete tables, oldest first; the innermost running; the consumers that have answers to take. */
  readonly incomplete: Table[] = [];
  evaluation: Evaluation | null = null;
  readonly ready: Consumer[] = [];
  /** How many calls and derivations it holds, and how many answers. */
  size = 0;
  answerCount = 0;
  /** Whether any derivation assumes something, and whether any has a cost. */
  assumes = false;
  costs = false;
  /** Whether each assumption so far was of the only value possible. */
  isCertain = true;
  /** Whether any body was told that an unknown is not set. */
  missedAssumption = false;
  private model: Assumptions;
  private readonly trail: Trail;
  private readonly consulted = new Map<Slot, Proposition | undefined>();
  private readsModel = false;

  constructor(model: Assumptions, trail: Trail, threaded: readonly Slot[] = []) {
    this.model = model;
    this.trail = trail;
    this.threaded = threaded;
  }

  /** What the model says of an unknown, noting that a table depends on it. */
  consult(table: Table, slot: Slot): Proposition | undefined {
    if (this.model === null) return undefined;
    const found = this.trail.find(this.model, slot)?.proposition;
    this.consulted.set(slot, found);
    if (found !== undefined) {
      (table.sources ??= new Set()).add(slot);
      this.readsModel = true;
    }
    return found;
  }

  noteUse(user: Table, used: Table): void {
    if (this.model !== null) (user.sources ??= new Set()).add(used);
  }

  /** Takes another model, if the tables hold for it. Those built under an empty one kept no notes. */
  moveTo(model: Assumptions): boolean {
    if (model === this.model) return true;
    if (model === null || this.model === null || this.consulted.size > mostToRecheck) return false;
    for (const [slot, found] of this.consulted)
      if (this.trail.find(model, slot)?.proposition !== found) return false;
    this.model = model;
    return true;
  }

  /** The propositions of the model on which a complete table depends. */
  premisesOf(table: Table): Proposition[] {
    if (!this.readsModel) return [];
    const premises: Proposition[] = [];
    const reached = new Set<Slot | Table>([table]);
    for (const source of reached)
      if (source instanceof Table) for (const next of source.sources ?? []) reached.add(next);
      else premises.push(this.consulted.get(source)!);
    return premises;
  }
}
