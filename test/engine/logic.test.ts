import { deepStrictEqual } from "node:assert";
import {
  all,
  allValues,
  constant,
  differ,
  either,
  fresh,
  isVariable,
  nondet,
  not,
  once,
  oneOf,
  readMeaning,
  resolve,
  strategies,
  tabled,
  term,
  unify,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { answers, sorted } from "../support/programs.ts";

const withVariables = (goal, options) =>
  answers(function* () {
    const variables = yield* fresh(3);
    yield* goal(...variables);
    return variables;
  }, options).map((values) => values.map((value) => (isVariable(value) ? "_" : value)));

test("unification works on meanings, arrays and objects, and is undone on backtracking", (t) => {
  const meaning = readMeaning("GO(john, TO(mary))");
  t.deepEqual(
    withVariables((x, y, z) => all([unify(term("GO", x, term("TO", y)), meaning), unify(z, term("TO", y))])),
    [[constant("john"), constant("mary"), meaning.args[1]]],
  );
  t.deepEqual(
    withVariables((x, y) => unify({ a: x, b: [y, 2] }, { b: [x, 2], a: 1 })),
    [[1, 1, "_"]],
  );
  t.deepEqual(
    withVariables((x, y) => either(unify(x, 1), unify(y, undefined))),
    [
      [1, "_", "_"],
      ["_", undefined, "_"],
    ],
  );
  const unlike = [
    [[1], [1, 2]],
    [{ a: 1 }, { b: 1 }],
    [[], {}],
    [1, "1"],
    [term("GO"), constant("GO")],
  ];
  for (const [a, b] of unlike)
    t.deepEqual(
      withVariables(() => unify(a, b)),
      [],
    );
});

test("a disequality holds whether it comes before the bindings or after", (t) => {
  const bind = nondet(function* (x) {
    yield* unify(x, yield* oneOf([1, 2]));
  });
  const expected = [
    [1, 2, "_"],
    [2, 1, "_"],
  ];
  t.deepEqual(
    withVariables((x, y) => all([differ([x, 0], [y, 0]), bind(x), bind(y)])),
    expected,
  );
  t.deepEqual(
    withVariables((x, y) => all([bind(x), bind(y), differ(x, y)])),
    expected,
  );
  t.deepEqual(
    withVariables((x, y, z) => all([differ(x, y), unify(x, z), unify(z, y)])),
    [],
  );
  t.deepEqual(
    withVariables((x, y) => all([tabled(differ)(x, y), bind(x), bind(y)])),
    expected,
  );
});

test("once keeps its bindings, and not and allValues do not", (t) => {
  t.deepEqual(
    withVariables((x, y, z) =>
      all([once(either(unify(x, 1), unify(x, 2))), not(not(unify(y, 1))), allValues(unify(z, 1))]),
    ),
    [[1, "_", "_"]],
  );
  const valuesOf = nondet(function* (x) {
    yield* either(unify(x, 1), unify(x, 2));
    return x;
  });
  t.deepEqual(
    answers(function* () {
      return yield* allValues(valuesOf(yield* fresh()));
    }),
    [[1, 2]],
  );
});

test("a left-recursive relation is tabled up to the names of its variables", (t) => {
  const edge = nondet(function* (x, y) {
    yield* unify(
      [x, y],
      yield* oneOf([
        ["a", "b"],
        ["b", "a"],
        ["b", "c"],
      ]),
    );
  });
  const path = tabled(function* (x, y) {
    const z = yield* fresh();
    yield* either(all([path(x, z), edge(z, y)]), edge(x, y));
  });
  t.is(withVariables((x, y) => path(x, y)).length, 6);
  t.deepEqual(
    sorted(withVariables((x) => path(x, x))),
    sorted([
      ["a", "_", "_"],
      ["b", "_", "_"],
    ]),
  );
  t.deepEqual(
    withVariables((x, y) => all([unify(x, "c"), path(x, y)])),
    [],
  );
  t.throws(() => withVariables((x) => tabled(() => unify(x, 1))()), { message: /passed as an argument/ });
});

test("unifying values that share their parts takes linear time", (t) => {
  const doubled = (core) => Array.from({ length: 200 }).reduce((inner) => [inner, inner], core);
  t.deepEqual(
    withVariables((x) => unify(doubled(x), doubled(1))),
    [[1, "_", "_"]],
  );
});

// A term is an atom, the number of a variable, or [functor, ...terms]. A predicate calls only later ones, so
// that every query ends.
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 2 },
    fc.nat(3),
    fc.nat(3),
    fc.nat(3),
    fc.constantFrom("a", "b"),
    fc.tuple(fc.constant("f"), tie("tree")),
    fc.tuple(fc.constant("g"), tie("tree"), tie("tree")),
  ),
}));
const clause = fc.record({
  head: fc.tuple(tree, tree),
  body: fc.array(fc.tuple(fc.nat(), tree, tree), { maxLength: 2 }),
});
const logicProgram = fc.array(fc.array(clause, { minLength: 1, maxLength: 3 }), {
  minLength: 3,
  maxLength: 3,
});
/** The goals that any predicate may call: 3 is unification, and 4 is a recursive search of a list. */
const calleeOf = (caller, pick) => caller + 1 + (pick % (4 - caller));

function inProlog(predicates) {
  const text = (t) =>
    typeof t === "number" ? `V${t}` : typeof t === "string" ? t : `${t[0]}(${t.slice(1).map(text)})`;
  // Heads are matched by explicit unification, since Prolog's own has no occurs check.
  const clauses = predicates.flatMap((list, index) =>
    list.map(({ head, body }) => {
      const goals = body.map(([pick, ...args]) => `, p${calleeOf(index, pick)}(${args.map(text)})`);
      return `p${index}(X, Y) :- p3([X, Y], [${head.map(text)}])${goals.join("")}.`;
    }),
  );
  return `${clauses.join("\n")}
    p3(X, Y) :- unify_with_occurs_check(X, Y).
    p4(X, Y) :- on([a, f(Y), b], X).
    on([H|_], X) :- p3(H, X).
    on([_|T], X) :- on(T, X).`;
}

function onEngine(predicates, wrap) {
  const on = wrap(function* (list, x) {
    const [first, rest] = yield* fresh(2);
    yield* unify(list, [first, rest]);
    yield* either(unify(first, x), on(rest, x));
  });
  const procedures = predicates.map((clauses, index) =>
    wrap(function* (...args) {
      const { head, body } = yield* oneOf(clauses);
      const variables = yield* fresh(4);
      const build = (t) =>
        typeof t === "number"
          ? variables[t]
          : typeof t === "string"
            ? constant(t)
            : term(t[0], ...t.slice(1).map(build));
      yield* unify(args, head.map(build));
      yield* all(body.map(([pick, ...parts]) => procedures[calleeOf(index, pick)](...parts.map(build))));
    }),
  );
  procedures.push(unify, (x, y) => on([constant("a"), [term("f", y), [constant("b"), null]]], x));
  return nondet(function* () {
    const [x, y] = yield* fresh(2);
    yield* procedures[0](x, y);
    return yield* resolve(term("r", x, y));
  })();
}

function canonical(answer) {
  const names = [...new Set(String(answer).match(/\b(_\w+|[A-Z]\w*)/g))];
  return String(answer)
    .replace(/\b(_\w+|[A-Z]\w*)/g, (name) => `_${names.indexOf(name)}`)
    .replaceAll(" ", "");
}

test("random pure logic programs have the answers that tau-prolog gives", async (t) => {
  const { default: prolog } = await import("tau-prolog");
  const ask = (source) =>
    new Promise((resolve, error) => {
      const session = prolog.create();
      const read = { success: ({ links }) => resolve(links.L.toString()), error, fail: error, limit: error };
      const query = () =>
        session.query("findall(r(X, Y), p0(X, Y), L).", { success: () => session.answer(read), error });
      session.consult(source, { file: false, success: query, error });
    });
  let total = 0;
  for (const predicates of fc.sample(logicProgram, { seed: 1992, numRuns: 150 })) {
    const expected = (await ask(inProlog(predicates)))
      .slice(1, -1)
      .split(/,(?=r\()/)
      .filter(Boolean)
      .map(canonical);
    total += expected.length;
    t.deepEqual(answers(onEngine(predicates, nondet)).map(canonical), expected, inProlog(predicates));
  }
  t.true(total > 300);
});

test("random pure logic programs have the same answers under every strategy, and with tables", (t) => {
  check(t, 150, logicProgram, (predicates) => {
    const found = (wrap, strategy) => answers(onEngine(predicates, wrap), { strategy }).map(canonical).sort();
    const expected = found(nondet);
    for (const strategy of Object.keys(strategies)) deepStrictEqual(found(nondet, strategy), expected);
    deepStrictEqual(found(tabled), [...new Set(expected)]);
  });
});
