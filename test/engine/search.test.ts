import {
  all,
  allValues,
  assume,
  between,
  byPriority,
  cost,
  couldBe,
  either,
  ensure,
  fail,
  fresh,
  unify,
  LimitError,
  map,
  nondet,
  not,
  once,
  oneOf,
  permutations,
  printModel,
  ProgramError,
  search,
  splits,
  strategies,
  subsets,
  tabled,
  unknown,
  valueOf,
  whyNot,
} from "ambling";
import test from "ava";
import { OrderedMap, Range } from "immutable";
import { answers, sorted, take } from "../support/programs.ts";

const triple = nondet(function* (n) {
  const a = yield* between(1, n);
  const b = yield* between(a, n);
  const c = yield* between(b, n);
  yield* ensure(a * a + b * b === c * c, "not a right triangle");
  return [a, b, c];
}, "triple");

const side = unknown("side", undefined, ["left", "right"]);

const fibonacci = tabled(function* (n) {
  return n < 2 ? n : (yield* fibonacci(n - 1)) + (yield* fibonacci(n - 2));
});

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

test("each limit throws, and says which it was", (t) => {
  const naturals = tabled(function* () {
    return 1 + (yield* either(oneOf([-1]), naturals()));
  });
  const cases = {
    steps: triple(50),
    depth: fibonacci(200),
    time: all([between(0, Infinity), fail()]),
    tableSize: naturals(),
  };
  for (const [limit, program] of Object.entries(cases)) {
    const run = search(program, { limits: { [limit]: 100 } });
    t.is(t.throws(() => [...run], { instanceOf: LimitError }).limit, limit);
    t.like(run, { status: "limit", stats: { nogoods: 0 } });
  }
  const run = search(triple(5));
  t.is(run.status, "open");
  const { length } = [...run];
  t.is(run.status, "exhausted");
  t.is(answers(triple(5), { limits: { steps: run.stats.steps } }).length, length);
  t.throws(() => answers(triple(5), { limits: { steps: run.stats.steps - 1 } }), { instanceOf: LimitError });
});

test("mistakes in using the engine are named", (t) => {
  const open = unknown("open");
  const paradox = tabled(() => not(paradox()));
  const mistakes = [
    [() => search(triple), /call the function/],
    [() => search((function* () {})()), /nondet/],
    [() => search(triple(3), { strategy: "sideways" }), /unknown strategy "sideways"/],
    [() => search(triple(3), { limits: { stepz: 1 } }), /unknown limit "stepz"/],
    [() => [...triple(3)], /use search/],
    [() => cost(-1), /from 0 up/],
    [() => between(1, NaN), /between needs/],
    [() => answers(nondet(async function* () {})()), /not a generator function/],
    [() => answers(valueOf(open)), /open is not set, and it has no domain/],
    [() => answers(not(assume(side, "left"))), /side is not set, and a nested search/],
    [
      () =>
        answers(function* () {
          const [identity, record] = [tabled((value) => oneOf([value])), { n: 1 }];
          (yield* identity(record)).n++;
          yield* identity({ n: 1 });
        }),
      /changed after it was tabled/,
    ],
    [() => answers(paradox()), /calls itself through not/],
  ];
  for (const [mistake, message] of mistakes) t.throws(mistake, { instanceOf: ProgramError, message });
});

test("couldBe prunes by the possible values, assumes nothing, and can be turned off", (t) => {
  const isUp = (value) => value === "up";
  t.is(answers(couldBe([side], isUp)).length, 0);
  t.is(answers(couldBe([side], isUp), { hints: false }).length, 1);
  t.is(answers(couldBe([unknown("open")], isUp)).length, 1);
  t.is(answers(all([couldBe([side], (value) => value === "left"), valueOf(side)])).length, 2);
  t.is(answers(all([assume(side, "right"), couldBe([side], (value) => value === "left")])).length, 0);
});

test("a search may start from a model, and tells what each answer assumed", (t) => {
  const other = unknown("side", "b", ["left", "right"]);
  const run = search(all([valueOf(side), valueOf(other)]), {
    model: OrderedMap([[unknown("side"), "right"]]),
  });
  t.deepEqual(
    Array.from(run, (answer) => [answer, printModel(run.assumptions)]),
    [
      [["right", "left"], { "side(b)": "left" }],
      [["right", "right"], { "side(b)": "right" }],
    ],
  );
  t.is(run.assumptions.get(unknown("side", "b")), "right");
});

test("events report calls, choices, failures and answers once each, and agree with the statistics", (t) => {
  const events = [];
  const run = search(triple(5), { observe: (event) => events.push(event) });
  t.deepEqual([...run], [[3, 4, 5]]);
  const count = (type) => events.filter((event) => event.type === type).length;
  t.deepEqual(events[0], { type: "call", name: "triple", args: [5], depth: 0 });
  t.deepEqual(["call", "choice", "failure", "answer"].map(count), [1, 5 + 15 + 35, 34, 1]);
  const unobserved = search(triple(5));
  t.is([...unobserved].length, 1);
  for (const { stats } of [run, unobserved]) t.like(stats, { choices: 55, failures: 34, answers: 1 });
});

test("whyNot groups failures by reason, furthest first", (t) => {
  const program = nondet(function* () {
    const n = yield* between(1, 10);
    yield* ensure(n % 2 === 0, "odd");
    yield* ensure(n > 8, "small");
    yield* assume(side, "left");
    yield* assume(side, "right");
  });
  t.deepEqual(
    whyNot(program()).reasons.map(({ reason, count }) => [reason, count]),
    [
      ["side is left, not right", 1],
      ["small", 4],
      ["odd", 5],
    ],
  );
  t.true(whyNot(triple(5)).succeeded);
});
