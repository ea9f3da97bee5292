// The value of a slot is a variable, such as `?x`, or a class, such as `being.human`, which is a subclass of `being`.

export const isVariable = (value: string): boolean => value[0] === "?";

/** Whether a class is `general` or lies under it. */
export function isWithin(value: string, general: string): boolean {
  return value === general || (value[general.length] === "." && value.startsWith(general));
}

/** The narrower of two classes, or undefined if nothing is in both. */
export function narrower(a: string, b: string): string | undefined {
  return isWithin(a, b) ? a : isWithin(b, a) ? b : undefined;
}

/** A class and those above it, widest first. */
export function lineage(value: string): string[] {
  return value.split(".").map((_, depth, steps) => steps.slice(0, depth + 1).join("."));
}

/** The narrowest class that holds both, if there is one. */
export function commonClass(a: string | undefined, b: string | undefined): string | undefined {
  if (a === undefined || b === undefined || isVariable(a) || isVariable(b)) return undefined;
  return a === b ? a : lineage(a).findLast((general) => isWithin(b, general));
}

/** Information, in bits. A variable has it only from its second occurrence on. */
export const bits = { node: 2, step: 4, variable: 3, arrow: 1 } as const;

export function bitsOfClass(value: string | undefined): number {
  if (value === undefined || isVariable(value)) return 0;
  let steps = 1;
  for (let dot = value.indexOf("."); dot >= 0; dot = value.indexOf(".", dot + 1)) steps++;
  return steps * bits.step;
}

/** What variables stand for. It is never changed, so a search can go back to an earlier one. */
export type Bindings = ReadonlyMap<string, string>;

export const unbound: Bindings = new Map();

/** The last variable of a chain, which is unbound or stands for a class. */
function last(value: string, bindings: Bindings): string {
  const next = bindings.get(value);
  return next !== undefined && isVariable(next) ? last(next, bindings) : value;
}

export function resolved(value: string, bindings: Bindings): string {
  const end = last(value, bindings);
  return bindings.get(end) ?? end;
}

/** Makes two values one, or gives undefined. Of two variables, `a` is the one that remains. */
export function equated(a: string, b: string, bindings: Bindings): Bindings | undefined {
  const [x, y] = [last(a, bindings), last(b, bindings)];
  if (x === y) return bindings;
  const [first, second] = [resolved(x, bindings), resolved(y, bindings)];
  const value = isVariable(first) ? second : isVariable(second) ? first : narrower(first, second);
  if (value === undefined) return undefined;
  const [kept, other] = isVariable(x) ? [x, y] : [y, x];
  if (!isVariable(kept)) return bindings;
  const extended = new Map(bindings);
  if (isVariable(other)) extended.set(other, kept);
  return isVariable(value) ? extended : extended.set(kept, value);
}
