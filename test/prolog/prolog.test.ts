// Prolog goals as choice points.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import {
  allValues,
  assume,
  between,
  consult,
  exact,
  LimitError,
  nondet,
  printModel,
  ProgramError,
  prologTheory,
  readCorpus,
  readMeaning,
  search,
  strategies,
  unknown,
  whyNot,
} from "ambling";
import test from "ava";
import { read, scratch } from "../support/command.ts";

async function answers(text, goal, options) {
  return [...search((await consult(text, { file: "my.pl" })).solve(goal), options)];
}

test("control, grammar rules and the library give SWI-Prolog's answers", async (t) => {
  const program = await consult(read("test/prolog/answers.pl"));
  const cases = [...search(program.solve("case(Goal, _T, Expected), findall(_T, Goal, Found)"))];
  t.is(cases.length, read("test/prolog/answers.pl").match(/^case\(/gm).length);
  for (const { Goal, Expected, Found } of cases) t.deepEqual(Found, Expected, String(Goal));
});

test("a goal is a choice point among the engine's own, under every strategy", async (t) => {
  const family = await consult("age(ann, 1). age(bob, 2). age(cat, 2). older(X, N) :- age(X, M), M >= N.");
  const pairs = nondet(function* () {
    const least = yield* between(1, 3);
    const { Who } = yield* family.solve("older(Who, Least)", { Least: least });
    const peers = yield* allValues(family.solve("age(Who, _N), age(Peer, _N)", { Who }));
    return `${least} ${Who} ${peers.length}`;
  });
  const expected = ["1 ann 1", "1 bob 2", "1 cat 2", "2 bob 2", "2 cat 2"];
  t.deepEqual([...search(pairs())], expected);
  for (const strategy of Object.keys(strategies))
    t.deepEqual([...search(pairs(), { strategy })].sort(), expected);
});

test("values go in and come out as they were", async (t) => {
  const program = await consult("");
  const odd = ["X", "_", "12", "it's", "</script><b>", "=1+1", "$x_1%", "constructor", "a). halt. (", "θ"];
  const meanings = ["GO(?0, PATH())", "/(PATH, 0)", "?(0)", "f('a b', Y)"].map((text) => readMeaning(text));
  for (const value of [...odd, 3, 2.5, [1, ["a"]], ...meanings])
    t.deepEqual([...search(program.solve("Out = In", { In: value }))], [{ Out: value, In: value }]);
  t.is([...search(program.solve("member(W, Words), atom(W)", { Words: odd }))].length, odd.length);
  t.deepEqual(await answers("", "X = Y"), [{ X: undefined, Y: undefined }]);
  t.deepEqual((await answers("", "table-N = table-dynamic"))[0], { N: "dynamic" });
  t.throws(() => program.solve("true", { X: 1 }), { message: /no variable X/ });
});

test("Prolog and TypeScript share unknowns", async (t) => {
  const program = await consult("parameter(head, [initial, final]).");
  const both = nondet(function* () {
    yield* assume(unknown("head", undefined, ["initial", "final"]), "final");
    return yield* program.solve("value_of(head, Side), !");
  });
  t.deepEqual([...search(both())], [{ Side: "final" }]);
  const run = search(program.solve("assume(head, _)"));
  t.deepEqual(
    Array.from(run, () => printModel(run.assumptions)),
    [{ head: "initial" }, { head: "final" }],
  );
});

test("costs order best-first search, and only a branch that survives pays", async (t) => {
  const program = await consult(`
    way(dear) :- cost(5).
    way(cut) :- (cost(9), fail ; cost(2)), !, cost(1).
    way(lost).
    way(X, Y) :- way(X), \\+ \\+ cost(100), Y = X.`);
  const run = search(program.solve("way(X, _)"), { strategy: "best-first" });
  t.deepEqual(
    Array.from(run, ({ X }) => `${X} ${run.cost}`),
    ["cut 3", "dear 5"],
  );
});

test("failures have names", async (t) => {
  const program = await consult(`p :- between(1, 3, N), ensure(N > 1, "too small"), fail(odd(N)).`);
  const reasons = whyNot(program.solve("p")).reasons.map(({ reason }) => reason);
  t.deepEqual(reasons.sort(), ["odd(2)", "odd(3)", "too small"]);
});

test("a search with no end reaches a limit, which catch/3 cannot stop", async (t) => {
  const left = "s --> s, [a].\ns --> [a].";
  const limit = (text, goal, limits) =>
    t.throwsAsync(answers(text, goal, { limits }), { instanceOf: LimitError });
  t.regex((await limit(left, "phrase(s, [a])", { depth: 5000 })).message, /depth limit .* my\.pl:1 .*table/);
  t.is((await limit(left, "catch(phrase(s, [a]), _, true)", { depth: 5000 })).limit, "depth");
  t.is((await limit("", "\\+ (repeat, fail)", { steps: 10_000 })).limit, "steps");
  t.is((await answers(`:- table s//0.\n${left}`, "phrase(s, [a, a, a])")).length, 1);
});

test("long lists need no stack", async (t) => {
  const text = "copy([], []). copy([X | Xs], [X | Ys]) :- copy(Xs, Ys).";
  const [{ N }] = await answers(
    text,
    "length(_A, 30000), copy(_A, _B), copy_term(_B, _C), _C = _A, length(_C, N)",
  );
  t.is(N, 30000);
});

test("a fault names its file and line", async (t) => {
  const faults = [
    ["a.\nb :- c(.\n", /^my\.pl:2: syntax error/],
    ["a.\r\n\r\nb :- a\r\nc.", /^my\.pl:3: syntax error: a full stop.* before c/],
    ["\uFEFF/* a\n comment */ a.\nb", /^my\.pl:3: syntax error: the last clause needs a full stop/],
    ["a.\nword(café).", /^my\.pl:2: .* é in it needs single quotes/],
    ["a.\nword('tea).", /^my\.pl:2: .*never closed/],
    [`a.\nb(${"f(".repeat(9000)}x${")".repeat(9001)}.`, /^my\.pl:2: .*nested too deeply/],
    ["a. ".repeat(2e6), /^my\.pl: .* 4,000,000 characters at most/],
    ["a.\nb, c.", /^my\.pl:2: a program cannot define ,\/2/],
    ["a.\ns --> 3.", /^my\.pl:2: 3 cannot stand in a grammar rule/],
    ["a.\n:- fail.", /^my\.pl:2: the directive fail failed/],
    [":- table s.", /^my\.pl:1: name a predicate as/],
    ["go :-\n  true,\n  mispelt(1).", /^my\.pl:3: there is no predicate mispelt\/1$/],
    ["go :- phrase(s, [a]).\ns -->\n  [a],\n  np.", /^my\.pl:4: there is no predicate np\/2$/],
    ["go :- X = a,\n  _ is X + 1.", /^my\.pl:2: is\/2: a\/0 is not of the kind evaluable/],
    ["go :-\n  maplist(atom_length, [_], _).", /^my\.pl:2: atom_length\/2: an argument is still unbound/],
    [
      ":- table p/0.\ngo :- p.\np :- throw(oops(constructor)).",
      /^my\.pl:3: nothing catches oops\(constructor\)/,
    ],
    ["go :-\n  catch(assertz(seen), _, true).", /^my\.pl:2: only a directive may assert/],
    ["go :- assume(head, x).", /^my\.pl:1: head is not declared/],
    ["unknown(c(_), [a]).\ngo :- assume(c(_), a).", /^my\.pl:2: c\(_0\) must be bound/],
    ["unknown(m(_)).\ngo :- assume(m(a), f(1)).", /^my\.pl:2: .*write the number 1 as '1'/],
    ["unknown(m(_)).\ngo :- value_of(m(a), _).", /^my\.pl:2: m\(a\) is not set, and it has no domain/],
    ["a.\nunknown(head, [x]).", /^my\.pl:2: .*use parameter/],
    ["a.\nparameter(head, x).", /^my\.pl:2: the values of head must be a list/],
    ["parameter(n, [1, '1']).", /^my\.pl:1: two values of n are written 1/],
  ];
  for (const [text, message] of faults)
    await t.throwsAsync(answers(text, "go"), { instanceOf: ProgramError, message }, text.slice(0, 80));
  t.deepEqual(await answers(":- table p/0.\np :- throw(ball).", "catch(p, X, true)"), [{ X: "ball" }]);
});

test("importing ambling does not load tau-prolog", (t) => {
  const script = `
    const { consult } = await import("./dist/index.js");
    const { cache } = (await import("node:module")).createRequire(process.cwd() + "/");
    const isLoaded = () => Object.keys(cache).some((path) => path.includes("tau-prolog"));
    const before = isLoaded();
    await consult("");
    process.stdout.write(before + " " + isLoaded());`;
  t.is(String(execFileSync(process.execPath, ["--input-type=module", "-e", script])), "false true");
});

test("with no permission, no way of asking reaches a file, the shell or JavaScript", async (t) => {
  const file = scratch(t);
  const [present, absent] = [file("present.pl", "fact."), file("absent")];
  // Another program's permission must not rub off.
  await consult("", { allow: { javascript: true, files: read, shell: () => 0 } });
  const goals = [
    ...["consult(P)", "[P]", "include(P)", "ensure_loaded(P)", "use_module(P)", "use_module(P, [])"],
    ...["open(P, read, _)", "open(A, write, _, [])", "system:open(A, write, _)", "read(_)", "get_char(_)"],
    ...["G =.. [open, A, write, _], call(G)", "maplist(open(A), [write], _)", "phrase(open(A), _, _)"],
    ...["catch(shell(true), _, true)", "os:shell(true)", "use_module(library(os))", "delete_file(P)"],
    ...["getenv('HOME', _)", "use_module(library(js))", "js:global(_)", "apply(isNaN, [1], _)"],
    ...["use_module(library(dom))", "use_module(library(concurrent))", "current_prolog_flag(argv, _)"],
    ...["set_prolog_flag(nodejs, false)", "option(allow, files)", "halt", "catch(halt(0), _, true)"],
  ].map((goal) => `P = '${present}', A = '${absent}', ${goal}`);
  const message = /^my\.pl:1: .*(not allowed|there is no|only|cannot halt|is a directive)/;
  for (const goal of goals)
    for (const text of [`:- ${goal}.\ngo.`, `go :- ${goal}.`])
      await t.throwsAsync(answers(text, "go"), { instanceOf: ProgramError, message }, text);
  t.deepEqual([read(present), existsSync(absent)], ["fact.", false]);
});

test("the Prolog in the manual does what it says", async (t) => {
  const [grammar, cuts] = [...read("docs/prolog.md").matchAll(/```prolog\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  t.is(exact(await prologTheory(grammar), readCorpus("the dog runs\nann runs")).count, 1n);
  const text = `parameter(head, [initial, final]).\n${cuts}`;
  await t.throwsAsync(answers(text, "wrong([a], [b], _)"), { message: /would lose models/ });
  t.deepEqual(await answers(text, "right([a], [b], W)"), [{ W: ["a", "b"] }, { W: ["b", "a"] }]);
});
