import type { Meaning } from "./meanings/meaning.ts";

/** A list in the notation of the thesis's Appendix A. Its size counts shared parts each time. */
export interface List {
  readonly id: number;
  readonly label: string;
  readonly items: readonly List[];
  readonly size: number;
}

/** Makes lists, and shares equal ones. */
export class Lists {
  private readonly made = new Map<string, List>();

  of(label: string, items: readonly List[] = []): List {
    const key = `${items.map(({ id }) => id)} ${label}`;
    if (!this.made.has(key))
      this.made.set(key, {
        id: this.made.size,
        label,
        items,
        size: items.reduce((sum, { size }) => sum + size, 1),
      });
    return this.made.get(key)!;
  }

  /** A conjunction or a disjunction, flattened and without repeats. One item stands for itself. */
  join(label: "AND" | "OR", items: readonly List[]): List {
    const flat = [...new Set(items.flatMap((item) => (item.label === label ? item.items : [item])))];
    return flat.length === 1 ? flat[0] : this.of(label, flat);
  }
}

/** `GO(?0, PATH())` as `(GO ?0 (PATH))`. */
export function lispOf(meaning: Meaning): string {
  if (meaning.kind === "none") return "SEMANTICLESS";
  if (meaning.kind !== "application") return String(meaning).toUpperCase();
  return `(${[meaning.name.toUpperCase(), ...meaning.args.map(lispOf)].join(" ")})`;
}

const width = 72;

function oneLine({ label, items }: List): string {
  return `(${[label, ...items.map(oneLine)].join(" ")})`;
}

/** Prints a list that starts at a column, with the items of a long or logical one under one another. */
export function layOut(list: List, column: number): string {
  const { label, items, size } = list;
  if (size <= 12) {
    const line = oneLine(list);
    if (items.length === 0 || (column + line.length <= width && !/\((AND|OR) \(/.test(line))) return line;
  }
  const indent = column + label.length + 2;
  return `(${label} ${items.map((item) => layOut(item, indent)).join(`\n${" ".repeat(indent)}`)})`;
}
