// The Pythagorean triples with no side longer than `size`.
import { between, ensure, nondet } from "ambling";

export const solve = nondet(function* (size: number) {
  const a = yield* between(1, size);
  const b = yield* between(a, size);
  const c = yield* between(b, size);
  yield* ensure(a * a + b * b === c * c);
  return [a, b, c];
});
