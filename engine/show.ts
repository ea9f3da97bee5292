import { Compound, reduce } from "./structure.ts";

/** A value as it is written in messages and model files. Strings stand bare, except inside a structure. */
export function show(value: unknown): string {
  if (typeof value !== "object") return String(value);
  return reduce<string>(value, {
    enters: (structure) => !(structure instanceof Compound),
    leaf: (part) => (typeof part === "string" ? JSON.stringify(part) : String(part)),
    node(structure, parts) {
      if (Array.isArray(structure)) return `[${list(parts)}]`;
      const fields = Object.keys(structure).sort();
      return `{${list(parts.map((part, index) => `${fields[index]}: ${part}`))}}`;
    },
  });
}

/** Unlike `join`, `+` does not copy its operands, so deep nesting takes linear time. */
function list(parts: readonly string[]): string {
  return parts.length === 0 ? "" : parts.reduce((text, part) => text + ", " + part);
}

/** Orders texts by their code units, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
