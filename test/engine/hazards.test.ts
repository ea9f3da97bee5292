// Wrong answers that engines of this kind are known to have given.
import {
  all,
  allValues,
  assume,
  between,
  constant,
  either,
  ensure,
  fail,
  forestOf,
  fresh,
  LimitError,
  logWeight,
  map,
  nondet,
  not,
  once,
  oneOf,
  search,
  splits,
  strategies,
  tabled,
  term,
  unify,
  unknown,
  valueOf,
  whyNot,
  wordsOf,
} from "ambling";
import test from "ava";
import { List, Map as ImmutableMap, Record } from "immutable";
import { answers, take } from "../support/programs.ts";

function coordination(wrap) {
  const np = wrap(function* (words) {
    return yield* either(conjoined(words), name(words));
  });
  const name = nondet(function* ([first, ...rest]) {
    yield* ensure(first === "jo");
    return ["jo", rest];
  });
  const conjoined = nondet(function* (words) {
    const [left, [and, ...after]] = yield* np(words);
    yield* ensure(and === "and");
    const [right, rest] = yield* np(after);
    return [[left, right], rest];
  });
  return nondet(function* (text) {
    const [tree, rest] = yield* np(text.split(" "));
    yield* ensure(rest.length === 0);
    return tree;
  });
}

test("left recursion: five trees with tables, and a limit without", (t) => {
  const text = "jo and jo and jo and jo";
  for (const strategy of Object.keys(strategies))
    t.is(
      new Set(answers(coordination(tabled)(text), { strategy }).map((tree) => JSON.stringify(tree))).size,
      5,
    );
  t.is(answers(coordination(tabled)(text)).length, 5);
  t.is(
    t.throws(() => answers(coordination(nondet)(text), { limits: { depth: 10_000 } }), {
      instanceOf: LimitError,
    }).limit,
    "depth",
  );
});

test("empty productions", (t) => {
  for (const wrap of [nondet, tabled]) {
    const c = wrap(function* (words) {
      return (yield* oneOf([true, false])) ? yield* word("that", words) : words;
    });
    const word = nondet(function* (wanted, [first, ...rest]) {
      yield* ensure(first === wanted);
      return rest;
    });
    const s = nondet(function* (words) {
      yield* ensure((yield* word("go", yield* c(yield* c(words)))).length === 0);
    });
    t.deepEqual(
      [["that", "go"], ["go"], []].map((words) => answers(s(words)).length),
      [2, 1, 0],
    );
  }
});

test("infinite streams come shallowest first under the fair strategies", (t) => {
  const noun = nondet(() => either(modified(), oneOf(["dog"])));
  const modified = nondet(function* () {
    return `old ${yield* noun()}`;
  });
  for (const strategy of ["breadth-first", "iterative-deepening", "best-first"])
    t.deepEqual(take(3, search(noun(), { strategy })), ["dog", "old dog", "old old dog"]);
});

test("tables and nesting: once leaves no half-filled table", (t) => {
  const category = tabled(() => oneOf(["N", "V"]));
  const body = function* () {
    return [yield* allValues(category()), yield* once(category()), yield* allValues(category())];
  };
  const expected = [["N", "V"], "N", ["N", "V"]];
  t.deepEqual(answers(body), [expected]);
  t.deepEqual(answers(tabled(body)()), [expected]);
  t.deepEqual(answers(all([once(category()), allValues(category())])), [expected.slice(1)]);
});

test("colliding keys: different values have different tables, and equal ones share", (t) => {
  const [Point, Size] = [Record({ x: 1 }), Record({ x: 1 })];
  const make = () => [
    Infinity,
    null,
    1,
    "1",
    [1],
    ["1"],
    NaN,
    [NaN],
    undefined,
    "null",
    1n,
    true,
    [],
    [[]],
    [[1]],
    [1, 1],
    ["1,1"],
    { x: 1 },
    { x: "1" },
    { 0: 1 },
    {},
    List([1]),
    ImmutableMap({ x: 1 }),
    Point(),
    Size(),
    constant("1"),
  ];
  let runs = 0;
  const identity = tabled(function* (value) {
    runs++;
    return value;
  });
  t.deepEqual(answers(map([...make(), ...make()], (value) => identity(value))), [[...make(), ...make()]]);
  t.is(runs, make().length);
  t.is(answers(tabled(() => oneOf([...make(), ...make()]))()).length, make().length);
});

test("stale nogoods: a failure under one model is no failure under another", (t) => {
  const category = (word) => unknown("category", word, ["N", "V"]);
  const sentence = tabled(function* ([noun, verb]) {
    yield* assume(category(noun), "N");
    yield* assume(category(verb), "V");
  });
  for (const strategy of Object.keys(strategies)) {
    const found = answers(all([valueOf(category("run")), sentence(["dogs", "run"])]), { strategy });
    t.deepEqual(found, [["V", undefined]]);
  }
});

test("errors and tables: the answer, then the same error, each time it is asked", (t) => {
  const faulty = tabled(function* () {
    if ((yield* oneOf([1, 2])) === 2) throw new Error("broken");
    return 1;
  });
  const attempt = nondet(function* () {
    try {
      return yield* faulty();
    } catch (error) {
      return error.message;
    }
  });
  t.deepEqual(answers(all([attempt(), attempt()])), [
    [1, 1],
    [1, "broken"],
    ["broken", 1],
    ["broken", "broken"],
  ]);
  const run = search(faulty());
  for (let round = 0; round < 2; round++) {
    const iterator = run[Symbol.iterator]();
    t.is(iterator.next().value, 1);
    t.throws(() => iterator.next(), { message: "broken" });
    t.throws(() => iterator.next(), { message: "broken" });
    t.like(run, { status: "error", stats: { nogoods: 0 } });
  }
});

test("finally cannot bring a failed branch back", (t) => {
  const callee = nondet(function* () {
    try {
      yield* fail();
    } finally {
      yield* oneOf([1, 2]);
    }
  });
  t.deepEqual(
    answers(function* () {
      yield* callee();
      return "leak";
    }),
    [],
  );
});

test("negation, and a limit inside it", (t) => {
  t.deepEqual(
    answers(function* () {
      const x = yield* oneOf([1, 2, 3]);
      yield* not(once(ensure(x === 2)));
      return x;
    }),
    [1, 3],
  );
  const endless = nondet(function* () {
    try {
      yield* not(all([between(0, Infinity), fail()]));
    } catch {
      return "caught";
    }
  });
  const run = search(endless(), { limits: { steps: 1000 } });
  t.throws(() => [...run], { instanceOf: LimitError });
  t.is(run.status, "limit");
});

test("the occurs check", (t) => {
  const goals = [
    (x, y) => unify(x, term("GO", x, y)),
    (x, y) => unify([x, y], [term("TO", y), term("AT", x)]),
    (x, y) => unify({ x, y }, { x: [y], y: { x } }),
  ];
  for (const goal of goals)
    t.deepEqual(
      answers(function* () {
        yield* goal(...(yield* fresh(2)));
      }),
      [],
    );
});

test("searches pulled in turn share nothing, counters included", (t) => {
  const bit = unknown("bit", undefined, [0, 1]);
  const cut = tabled((text) => splits([...text]));
  const program = all([valueOf(bit), cut("abc"), valueOf(bit), between(1, 2)]);
  const alone = search(program);
  const expected = [...alone];
  const runs = [search(program), search(program)];
  const iterators = runs.map((run) => run[Symbol.iterator]());
  for (const answer of [...expected, undefined])
    for (const iterator of iterators) t.deepEqual(iterator.next().value, answer);
  for (const run of runs) t.deepEqual(run.stats, alone.stats);
});

test("odd words are words like any other", (t) => {
  const words = wordsOf("caf\u00e9 cafe\u0301 猫 𝜃 __proto__");
  const run = search(map(words, (word) => assume(unknown("seen", word), word)));
  t.is([...take(1, run)].length, 1);
  t.deepEqual([...run.assumptions.values()], ["café", "猫", "𝜃", "__proto__"]);
});

test("underflow: 200 words of weight 0.01", (t) => {
  const utterance = all(
    Array.from({ length: 200 }, (_, index) => assume(unknown("category", `w${index}`), "N")),
  );
  t.is(logWeight(forestOf(utterance), () => Math.log(0.01)).toFixed(2), "-921.03");
});

test("a failure is not silent: the report says what was expected, and where", (t) => {
  const lexicon = { dogs: "N", run: "V" };
  const expect = nondet(function* (category, words, index) {
    yield* ensure(lexicon[words[index]] === category, `${category} was expected at word ${index + 1}`);
  }, "expect");
  const sentence = nondet((words) => all([expect("N", words, 0), expect("V", words, 1)]), "S");
  const { succeeded, reasons } = whyNot(sentence(["run", "dogs"]));
  t.false(succeeded);
  t.deepEqual(
    reasons.map(({ reason, calls }) => [reason, calls.map(({ name }) => name)]),
    [["N was expected at word 1", ["expect", "S"]]],
  );
});
