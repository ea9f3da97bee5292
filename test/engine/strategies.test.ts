import {
  all,
  allValues,
  assume,
  between,
  byPriority,
  cost,
  either,
  ensure,
  fail,
  fresh,
  unify,
  map,
  nondet,
  not,
  once,
  oneOf,
  permutations,
  search,
  splits,
  strategies,
  subsets,
  tabled,
  unknown,
  valueOf,
} from "ambling";
import test from "ava";
import { Range } from "immutable";
import { answers, fibonacci, side, sorted, take, triple } from "../support/programs.ts";

const reachable = tabled(function* (from) {
  const node = yield* either(oneOf([from]), reachable(from));
  return yield* oneOf([(node + 1) % 5, (node * 2) % 5]);
});

const pick = nondet(function* (taken) {
  const x = yield* between(1, 3);
  yield* ensure(!taken.includes(x));
  return x;
});

const orders = [
  [1, 2, 3],
  [1, 3, 2],
  [2, 1, 3],
  [2, 3, 1],
  [3, 1, 2],
  [3, 2, 1],
];

/** Each program with its answers in depth-first order. */
const matrix = {
  triples: [
    triple(13),
    [
      [3, 4, 5],
      [5, 12, 13],
      [6, 8, 10],
    ],
  ],
  "nothing to choose from": [either(oneOf([]), between(2, 1), either(), fail()), []],
  "any iterable": [
    either(oneOf("ab"), oneOf(new Set([1])), oneOf(Range(2, 4)), oneOf([undefined, null].values())),
    ["a", "b", 1, 2, 3, undefined, null],
  ],
  all: [
    all([all([]), between(1, 2), oneOf(["x"])]),
    [
      [[], 1, "x"],
      [[], 2, "x"],
    ],
  ],
  map: [
    map([1, 2], function* (n, index) {
      return index + (yield* between(1, n));
    }),
    [
      [1, 2],
      [1, 3],
    ],
  ],
  subsets: [subsets([1, 2]), [[1, 2], [1], [2], []]],
  permutations: [permutations([1, 2, 3]), orders],
  splits: [
    either(splits([1]), splits([1, 2], 1)),
    [
      [[], [1]],
      [[1], []],
      [[1], [2]],
    ],
  ],
  unknowns: [
    all([valueOf(side), either(assume(side, "right"), assume(side, "up")), valueOf(side)]),
    [["right", undefined, "right"]],
  ],
  nesting: [all([allValues(between(1, 2)), once(between(3, 4)), not(fail())]), [[[1, 2], 3, undefined]]],
  "shared tables": [fibonacci(70), [190392490709135]],
  "a cycle": [reachable(0), [1, 0, 2, 3, 4]],
  "a local that is passed to a callee, then changed": [
    nondet(function* () {
      const taken = [];
      while (taken.length < 3) taken.push(yield* pick(taken));
      return taken;
    })(),
    orders,
  ],
  "a local that is chosen from, then changed": [
    nondet(function* () {
      const left = [{ n: 1 }, { n: 2 }, { n: 3 }];
      const taken = [];
      while (left.length > 0) taken.push(left.splice(left.indexOf(yield* oneOf(left)), 1)[0].n);
      return taken;
    })(),
    orders,
  ],
  "a local that is passed to a tabled call, then changed": [
    nondet(function* () {
      const size = tabled(function* ([row]) {
        return row.length;
      });
      const grid = [[]];
      const before = yield* size(grid);
      grid[0].push(0);
      return [before, yield* size(grid)];
    })(),
    [[0, 1]],
  ],
  "an iterator over a local that is then changed": [
    nondet(function* () {
      const [left, taken] = [[1, 2, 3], []];
      while (left.length > 0) taken.push(...left.splice(yield* oneOf(left.keys()), 1));
      return taken;
    })(),
    orders,
  ],
  "an iterator that is an argument": [
    nondet((items) => oneOf(items))(
      (function* () {
        yield* [1, 2];
      })(),
    ),
    [1, 2],
  ],
  "a local that is assumed or unified, then changed": [
    nondet(function* () {
      const [record, x] = [{ items: [] }, yield* fresh()];
      yield* assume(unknown("record"), record);
      yield* unify(x, record);
      record.items.push(yield* between(1, 2));
      return [x, yield* valueOf(unknown("record"))];
    })(),
    Array(2).fill([{ items: [] }, { items: [] }]),
  ],
  "a call that fails only while an unknown is unset": [
    all([
      either(ensure(true), assume(side, "left")),
      tabled(function* () {
        try {
          yield* not(assume(side, "right"));
        } catch {
          yield* fail();
        }
      })(),
    ]),
    [[undefined, undefined]],
  ],
  "catching discards no choices": [
    nondet(function* () {
      try {
        const x = yield* between(1, 3);
        if (x === 2) throw new Error();
        return x;
      } catch {
        return yield* oneOf(["a", "b"]);
      }
    })(),
    [1, "a", "b", 3],
  ],
};

for (const [name, [program, expected]] of Object.entries(matrix))
  test(`every strategy: ${name}`, (t) => {
    t.deepEqual(answers(program), expected);
    for (const strategy of Object.keys(strategies))
      t.deepEqual(sorted(answers(program, { strategy })), sorted(expected), strategy);
  });

test("endless choices are lazy", (t) => {
  function* squares() {
    for (let n = 0; ; n++) yield n * n;
  }
  for (const strategy of Object.keys(strategies)) {
    t.deepEqual(take(3, search(between(1, Infinity), { strategy })), [1, 2, 3]);
    t.deepEqual(take(3, search(oneOf(squares()), { strategy })), [0, 1, 4]);
  }
  t.is(take(3, search(between(1, 1e15), { strategy: "random" })).length, 3);
});

test("the fair strategies reach every answer", (t) => {
  const diverge = nondet(function* () {
    yield* diverge();
  });
  for (const strategy of ["breadth-first", "iterative-deepening", "best-first"]) {
    const pairs = take(21, search(all([between(1, Infinity), between(1, Infinity)]), { strategy }));
    t.true(pairs.every(([a, b]) => a + b <= 7));
    t.deepEqual(take(1, search(either(diverge(), oneOf([1])), { strategy })), [1]);
  }
});

test("random is a shuffle that its seed decides", (t) => {
  const order = (seed) => answers(between(1, 20), { strategy: "random", seed });
  t.deepEqual(order(undefined), order(0));
  t.notDeepEqual(order(0), order(1));
  t.notDeepEqual(order(0), answers(between(1, 20)));
});

test("best-first orders by cost, which may come last or from a table", (t) => {
  for (const wrap of [nondet, tabled]) {
    const priced = wrap(function* () {
      const price = yield* oneOf([3, 1, 2]);
      yield* cost(price);
      return price;
    });
    t.deepEqual(answers(priced(), { strategy: "best-first" }), [1, 2, 3]);
    t.deepEqual(answers(priced()), [3, 1, 2]);
  }
});

test("a user's strategy", (t) => {
  const dearest = byPriority((a, b) => b.cost - a.cost);
  const backward = { ordering: () => (count) => (turn) => count - 1 - turn };
  const queue = {
    frontier() {
      const waiting = [];
      return { add: (branch) => waiting.push(branch), take: () => waiting.shift() };
    },
  };
  t.deepEqual(answers(between(1, 3), { strategy: backward }), [3, 2, 1]);
  for (const strategy of [dearest, queue])
    t.deepEqual(sorted(answers(permutations([1, 2, 3]), { strategy })), sorted(orders));
});
