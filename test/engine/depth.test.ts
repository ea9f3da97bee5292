// Deep recursion, deep terms and long chains of choices, which JavaScript's stack and replay must not bound.
import {
  all,
  constant,
  countDerivations,
  either,
  ensure,
  fail,
  forestOf,
  fresh,
  LimitError,
  map,
  nondet,
  not,
  once,
  oneOf,
  resolve,
  search,
  tabled,
  term,
  unify,
  unknown,
  valueOf,
} from "ambling";
import test from "ava";
import { answers, take } from "../support/programs.ts";

function countdown(wrap) {
  const down = wrap(function* (n) {
    return n === 0 ? 0 : 1 + (yield* down(n - 1));
  });
  return down;
}

test("deep recursion: a million calls", (t) => {
  t.deepEqual(answers(countdown(nondet)(1_000_000)), [1_000_000]);
});

test("deep recursion: through tables, nested searches, either and all", (t) => {
  t.deepEqual(answers(countdown(tabled)(50_000)), [50_000]);
  t.is(countDerivations(forestOf(countdown(tabled)(50_000))), 1n);
  for (const through of [once, (p) => either(fail(), p), (p) => all([p]), (p) => not(not(p))]) {
    const down = nondet(function* (n) {
      if (n > 0) yield* through(down(n - 1));
      return n;
    });
    t.deepEqual(answers(down(50_000)), [50_000]);
  }
});

test("deep recursion: an assumption under 50,000 tabled calls, and an exception", (t) => {
  const down = tabled(function* (n, error) {
    if (n > 0) return yield* down(n - 1, error);
    if (error) throw new Error("at the bottom");
    return yield* valueOf(unknown("bit", undefined, [0, 1]));
  });
  t.deepEqual(answers(down(50_000, false)), [0, 1]);
  t.throws(() => answers(down(50_000, true)), { message: "at the bottom" });
});

test("deep terms: 50,000 levels are unified, resolved, tabled and printed", (t) => {
  const nest = (wrap, core) => Array.from({ length: 50_000 }).reduce((inner) => wrap(inner), core);
  const identity = tabled(function* (value) {
    return value;
  });
  const [printed] = answers(function* () {
    const [x, y] = yield* fresh(2);
    const pattern = nest((inner) => term("F", inner), x);
    yield* unify(
      pattern,
      nest((inner) => term("F", inner), constant("a")),
    );
    yield* unify(
      nest((inner) => [inner], y),
      yield* identity(nest((inner) => [inner], 7)),
    );
    return `${yield* resolve(y)} ${yield* resolve(pattern)}`;
  });
  t.is(printed, `7 ${"F(".repeat(50_000)}a${")".repeat(50_000)}`);
});

test("replay is linear: choices in a row run each body a bounded number of times", (t) => {
  let runs = 0;
  const bits = nondet(function* (n) {
    runs++;
    if (n === 0) return 0;
    yield* ensure((yield* oneOf([0, 1])) === 1);
    return 1 + (yield* bits(n - 1));
  });
  t.deepEqual(take(1, search(bits(100_000))), [100_000]);
  t.true(runs <= 200_001);
  runs = 0;
  t.is(take(1, search(map(Array(50_000).fill(1), bits)))[0].length, 50_000);
  t.true(runs <= 150_000);
});

test("endless recursion reaches the default limit on depth", (t) => {
  const loop = nondet(function* () {
    yield* loop();
  });
  t.is(t.throws(() => answers(loop()), { instanceOf: LimitError }).limit, "depth");
});
