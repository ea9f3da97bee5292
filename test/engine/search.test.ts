import {
  all,
  assume,
  between,
  cost,
  couldBe,
  either,
  ensure,
  fail,
  LimitError,
  nondet,
  not,
  oneOf,
  printModel,
  ProgramError,
  search,
  tabled,
  unknown,
  valueOf,
  whyNot,
} from "ambling";
import test from "ava";
import { OrderedMap } from "immutable";
import { answers, fibonacci, side, triple } from "../support/programs.ts";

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
