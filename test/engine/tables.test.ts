import { deepStrictEqual } from "node:assert";
import {
  all,
  assume,
  best,
  between,
  cost,
  couldBe,
  countDerivations,
  defineTheory,
  either,
  ensure,
  exact,
  fail,
  fold,
  forestOf,
  nBest,
  nondet,
  oneOf,
  printModel,
  search,
  tabled,
  unknown,
  valueOf,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { answers, take } from "../support/programs.ts";

const bit = (index) => unknown("bit", index, [0, 1]);

test("on random graphs, mutual and left recursion find each end with each set of assumptions, at its least cost", (t) => {
  const node = fc.nat(4);
  const edge = fc.record({ from: node, to: node, index: fc.nat(2), value: fc.nat(1), price: fc.nat(2) });
  check(
    t,
    200,
    fc.array(edge, { maxLength: 9 }),
    fc.constantFrom("left", "right", "both"),
    (edges, recursion) => {
      const step = nondet(function* (start) {
        const { to, index, value, price } = yield* oneOf(edges.filter(({ from }) => from === start));
        yield* assume(bit(index), value);
        yield* cost(price);
        return to;
      });
      const path = tabled(function* (start) {
        if (yield* oneOf([false, true])) return yield* step(start);
        const middle = yield* (recursion === "right" ? step : path)(start);
        return yield* (recursion === "left" ? step : path)(middle);
      });
      const expected = new Map();
      for (const queue = [[0, "---", 0]]; queue.length > 0;) {
        const [at, bits, spent] = queue.shift();
        for (const { from, to, index, value, price } of edges) {
          if (from !== at || bits[index] === String(1 - value)) continue;
          const next = [...bits].with(index, value).join("");
          if (expected.get(`${to} ${next}`) <= spent + price) continue;
          expected.set(`${to} ${next}`, spent + price);
          queue.push([to, next, spent + price]);
        }
      }
      const run = search(path(0));
      const found = Array.from(run, (end) => [
        `${end} ${[0, 1, 2].map((i) => run.assumptions.get(bit(i), "-")).join("")}`,
        run.cost,
      ]);
      deepStrictEqual(found.sort(), [...expected].sort());
      const theory = defineTheory({
        name: "paths",
        parameters: [0, 1, 2].map(bit),
        unknownsOf: () => [],
        *explain() {
          yield* ensure((yield* path(0)) === 1);
        },
      });
      const patterns = [...expected.keys()]
        .filter((key) => key[0] === "1")
        .map((key) => new RegExp(key.slice(2).replaceAll("-", ".")));
      const models = ["000", "001", "010", "011", "100", "101", "110", "111"].filter((bits) =>
        patterns.some((pattern) => pattern.test(bits)),
      );
      deepStrictEqual(
        exact(theory, [{ words: [], meanings: [] }])
          .models()
          .map((model) => [...model.values()].join("")),
        models,
      );
    },
  );
});

const bracketing = (leaf) => {
  const tree = tabled(function* (from, to) {
    if (to - from === 1) return yield* leaf(from);
    const middle = yield* between(from + 1, to - 1);
    yield* tree(from, middle);
    yield* tree(middle, to);
    yield* cost(middle - from - 1);
  }, "tree");
  return tree;
};

test("ambiguity that assumes nothing new gives no more answers, and the first of many comes at once", (t) => {
  const limits = { steps: 1e6 };
  t.is(answers(bracketing((index) => assume(bit(index), 1))(0, 25), { limits }).length, 1);
  const bits = tabled(function* (count) {
    if (count === 0) return;
    yield* valueOf(bit(count));
    yield* bits(count - 1);
  });
  t.is(take(3, search(bits(60), { limits })).length, 3);
});

test("a tabled call reads an unknown without a domain that its tabled caller or callee set", (t) => {
  const open = unknown("open");
  const read = tabled(() => valueOf(open));
  const write = tabled(function* () {
    yield* assume(open, yield* oneOf(["a", "b"]));
  });
  t.deepEqual(answers(tabled(() => all([write(), read(), valueOf(open)]))()), [
    [undefined, "a", "a"],
    [undefined, "b", "b"],
  ]);
});

test("a failed call is not run again under a model that has what it read, hints included", (t) => {
  for (const needsOne of [assume(bit(0), 1), couldBe([bit(0)], (value) => value === 1)]) {
    let runs = 0;
    const picky = tabled(function* () {
      runs++;
      yield* assume(bit(1), 0);
      yield* needsOne;
    });
    const noise = all([2, 3, 4].map((index) => valueOf(bit(index))));
    const run = search(all([valueOf(bit(0)), noise, picky()]));
    t.is([...run].length, 8);
    t.is(runs, 2);
    t.like(run.stats, { nogoods: 1, nogoodHits: 7, tableHits: 7 });
  }
});

test("backjumping skips the members that have no bearing on a failure, and no others", (t) => {
  const middle = Array.from({ length: 12 }, (_, index) => valueOf(bit(index + 1)));
  const choices = (strategy) => {
    const run = search(all([valueOf(bit(0)), ...middle, assume(bit(0), 1)]), { strategy });
    t.is(printModel(Array.from(take(1, run), () => run.assumptions)[0])["bit(0)"], "1");
    return run.stats.choices;
  };
  t.is(choices("backjumping"), 26);
  t.is(choices("depth-first"), 2 ** 13 + 12);
  const afterwards = function* () {
    const [a, b] = yield* all([between(1, 3), between(1, 3)]);
    yield* ensure(a + b === 6);
  };
  t.is(answers(afterwards, { strategy: "backjumping" }).length, 1);
});

test("folds: count, n-best and a user's semiring", (t) => {
  const forest = forestOf(bracketing(() => ensure(true))(0, 4));
  t.is(countDerivations(forest), 5n);
  const shape = ({ args, children }) => (children.length === 0 ? args[0] : children.map(shape));
  t.deepEqual(
    nBest(forest, 9).map(({ cost }) => cost),
    [0, 1, 1, 2, 3],
  );
  t.deepEqual(
    nBest(forest, 2).map(({ cost }) => cost),
    [0, 1],
  );
  t.deepEqual(shape(best(forest).children[0]), [0, [1, [2, 3]]]);
  t.is(
    fold(forest, {
      zero: -Infinity,
      one: 0,
      plus: Math.max,
      times: (a, b) => a + b,
      cost: (amount) => amount,
    }),
    3,
  );
  t.is(best(forestOf(fail())), undefined);
});

test("a fold counts derivations that contradict themselves, and a search does not", (t) => {
  const read = tabled(() => valueOf(bit(0)));
  const twice = tabled(() => all([read(), read()]));
  t.is(countDerivations(forestOf(twice())), 4n);
  t.is(answers(twice()).length, 2);
  t.deepEqual(best(forestOf(read()), (_, value) => 1 - value).children[0].assumptions, [[bit(0), 1]]);
});

test("a forest with a cycle has best derivations, and no count", (t) => {
  const loop = tabled(() => either(again(), ensure(true)));
  const again = nondet(function* () {
    yield* cost(1);
    yield* loop();
  });
  t.deepEqual(
    nBest(forestOf(loop()), 3).map(({ cost }) => cost),
    [0, 1, 2],
  );
  t.throws(() => countDerivations(forestOf(loop())), { message: /infinitely many/ });
});
