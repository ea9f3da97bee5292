import { nondet, search } from "ambling";

/** All the answers of a program, or of a generator function. */
export function answers(program, options = {}) {
  return [...search(typeof program === "function" ? nondet(program)() : program, options)];
}

export function take(count, iterable) {
  const taken = [];
  for (const item of iterable) if (taken.push(item) === count) break;
  return taken;
}

export const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
