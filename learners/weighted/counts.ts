import { Keys } from "../../engine/keys.ts";
import { show } from "../../engine/show.ts";
import { readValue, type Vocabulary } from "../../engine/theory.ts";
import { Trie } from "../../engine/trie.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";

/** A sum of expected counts, and about how many different things it is spread over. */
class Tally {
  count = 0;
  kinds = 0;
}

/** The unknowns that share a name, with a tally for each value over all of them. */
class Family extends Tally {
  readonly name: string;
  readonly pools = new Map<string, Tally>();

  constructor(name: string) {
    super();
    this.name = name;
  }
}

/** How often one unknown has had each value. */
export class Row extends Tally {
  readonly family: Family;
  /** As it is printed. */
  readonly subject: string | null;
  readonly cells = new Map<string, Cell>();
  /** The cells whose count is above 0. */
  readonly held = new Set<Cell>();
  /** Whether it is a word's, and has no domain. Its value is then taken to be what made the speaker say the word. */
  isSense = false;
  /** The size of its domain, if it has one. */
  size: number | undefined = undefined;
  /** Its cells, heaviest first, as they were when it was last ranked; and how many changes it has had since. */
  ranked: readonly Cell[] = [];
  changes = 0;

  constructor(family: Family, subject: string | null) {
    super();
    this.family = family;
    this.subject = subject;
  }

  rank(): void {
    this.ranked = [...this.held].sort((a, b) => b.count - a.count);
    this.changes = 0;
  }
}

const unread = Symbol("unread");

export class Cell {
  readonly row: Row;
  readonly pool: Tally;
  readonly text: string;
  count = 0;
  /** How many lines it is a possibility in. */
  lines = 0;
  /** A cell from a file has only its text, until it is known which unknown to read it for. */
  value: unknown = unread;

  constructor(row: Row, pool: Tally, text: string) {
    this.row = row;
    this.pool = pool;
    this.text = text;
  }

  add(amount: number): void {
    const { row, pool, count: before } = this;
    const after = before + amount < 1e-9 ? 0 : before + amount;
    const kinds = Math.min(1, after) - Math.min(1, before);
    this.count = after;
    row.kinds += kinds;
    pool.kinds += kinds;
    row.count += after - before;
    pool.count += after - before;
    row.family.count += after - before;
    row.changes++;
    if (after === 0) row.held.delete(this);
    else if (before === 0) row.held.add(this);
  }

  /** The probability of the value, given the unknown. Witten and Bell's smoothing leans it toward its family's. */
  get probability(): number {
    const { row, pool } = this;
    const { family } = row;
    const base = (pool.count + 1 / (row.size ?? 1000)) / (family.count + 1);
    const strength = 1 + 0.5 * row.kinds;
    return (this.count + strength * base) / (row.count + strength);
  }

  /** For a sense: how many times likelier the word is with this value than in general. Otherwise its probability. */
  get weight(): number {
    const { row, pool } = this;
    if (!row.isSense) return this.probability;
    const frequency = (row.count + 0.5) / (row.family.count + 1);
    const strength = 0.2 + 0.15 * pool.kinds;
    return (this.count / frequency + strength) / (pool.count + strength);
  }
}

/** Counts as a model file has them: an unknown's name and subject, then its values with their counts. */
export type PrintedCounts = readonly (readonly [
  string,
  string | null,
  readonly (readonly [string, number])[],
])[];

/** Expected counts of the values of unknowns. Two that print alike are the same. */
export class Counts {
  readonly rows: Row[] = [];
  private readonly theory: Vocabulary;
  private readonly families = new Map<string, Family>();
  private readonly byText = new Trie<Row>();
  private readonly byKey = new Trie<Row>();
  private readonly keys = new Keys();
  private readonly texts = new Map<unknown, string>();

  constructor(theory: Vocabulary, printed: PrintedCounts = []) {
    this.theory = theory;
    for (const [name, subject, values] of printed) {
      const row = this.rowNamed(name, subject);
      for (const [text, count] of values) this.cellNamed(row, text).add(count);
    }
  }

  rowOf(unknown: Unknown): Row {
    return (this.byKey.child(unknown.name).child(this.keys.of(unknown.subject)).value ??= this.meet(unknown));
  }

  cellOf(unknown: Unknown, value: unknown): Cell {
    const cell = this.cellNamed(this.rowOf(unknown), this.textOf(value));
    cell.value = value;
    return cell;
  }

  textOf(value: unknown): string {
    if (typeof value === "string") return value;
    const key = this.keys.of(value);
    let text = this.texts.get(key);
    if (text === undefined) this.texts.set(key, (text = show(value)));
    return text;
  }

  rank(): void {
    for (const row of this.rows) row.rank();
  }

  /** Counts below `least` are left out. */
  print(least: number): PrintedCounts {
    this.rank();
    return this.rows.flatMap(({ family, subject, ranked }) => {
      const values = ranked
        .filter(({ count }) => count >= least)
        .map(({ text, count }) => [text, Number(count.toPrecision(4))] as const);
      return values.length === 0 ? [] : [[family.name, subject, values] as const];
    });
  }

  private meet(unknown: Unknown): Row {
    const { name, subject, domain } = unknown;
    const row = this.rowNamed(name, subject === undefined ? null : this.textOf(subject));
    row.size = domain?.length;
    row.isSense =
      domain === undefined &&
      typeof subject === "string" &&
      this.theory.unknownsOf(subject).some((other) => other.name === name);
    for (const cell of row.held)
      if (cell.value === unread) cell.value = readValue(this.theory, unknown, cell.text);
    return row;
  }

  private rowNamed(name: string, subject: string | null): Row {
    const node = this.byText.child(name).child(subject);
    if (node.value !== undefined) return node.value;
    if (!this.families.has(name)) this.families.set(name, new Family(name));
    this.rows.push((node.value = new Row(this.families.get(name)!, subject)));
    return node.value;
  }

  private cellNamed(row: Row, text: string): Cell {
    let cell = row.cells.get(text);
    if (cell !== undefined) return cell;
    const { pools } = row.family;
    if (!pools.has(text)) pools.set(text, new Tally());
    row.cells.set(text, (cell = new Cell(row, pools.get(text)!, text)));
    return cell;
  }
}
