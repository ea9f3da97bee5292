// SEND + MORE = MONEY in any base, column by column from the right.
import { ensure, nondet, oneOf } from "ambling";

const select = nondet(function* (digits: number[]) {
  const digit = yield* oneOf(digits);
  return [digit, digits.filter((other) => other !== digit)] as const;
});

export const solve = nondet(function* (base: number) {
  const [d, afterD] = yield* select(Array.from({ length: base }, (_, digit) => digit));
  const [e, afterE] = yield* select(afterD);
  const [y, afterY] = yield* select(afterE);
  const first = d + e;
  yield* ensure(first % base === y);
  const [n, afterN] = yield* select(afterY);
  const [r, afterR] = yield* select(afterN);
  const second = n + r + Math.floor(first / base);
  yield* ensure(second % base === e);
  const [o, afterO] = yield* select(afterR);
  const third = e + o + Math.floor(second / base);
  yield* ensure(third % base === n);
  const [m, afterM] = yield* select(afterO);
  yield* ensure(m > 0);
  const s = yield* oneOf(afterM);
  yield* ensure(s > 0 && s + m + Math.floor(third / base) === m * base + o);
  return [s, e, n, d, m, o, r, y];
});
