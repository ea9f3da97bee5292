import { between, ensure, nondet, search, tabled, unknown } from "ambling";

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

export const triple = nondet(function* (n) {
  const a = yield* between(1, n);
  const b = yield* between(a, n);
  const c = yield* between(b, n);
  yield* ensure(a * a + b * b === c * c, "not a right triangle");
  return [a, b, c];
}, "triple");

export const side = unknown("side", undefined, ["left", "right"]);

export const fibonacci = tabled(function* (n) {
  return n < 2 ? n : (yield* fibonacci(n - 1)) + (yield* fibonacci(n - 2));
});
