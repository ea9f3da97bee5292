import test from "ava";
import { load, resultsOf } from "./load.ts";

const moduleWith = (line) => `const pair = nondet(function* () { return { a: yield* between(1, 2) }; });
  const helper = () => pair(), rules = { pair }, hidden = [pair][0];
  const main = nondet(function* () {
    ${line}
  });`;

const forgotten = [
  "ensure(false);",
  "pair();",
  "helper();",
  "hidden();",
  "rules.pair();",
  "if (rules.pair()) return 1;",
  "if (!not(pair())) return 1;",
  "1 > 0 && fail();",
  "[1].forEach(() => pair());",
  "return pair();",
  "return 1 > 0 ? hidden() : 1;",
  "const p = pair(); return p;",
  "const { a } = pair(); return a;",
  "return pair().a;",
  `const x = oneOf(["a"]); return x === "a";`,
  "const unused = pair(); return 1;",
  "yield pair();",
  "const xs = []; xs.push(yield* pair()); ensure(false);",
];

for (const line of forgotten)
  test(`a forgotten yield* is reported with its place: ${line}`, (t) => {
    const { main } = load(moduleWith(line), { compiles: true });
    t.regex(resultsOf(main())[0], /^ProgramError: theory.ts:4: .*is a yield\* missing/);
  });

const meant = [
  "const p = pair(); return yield* p;",
  "const p = pair(); return yield* either(p, p);",
  "const ps = [pair(), helper()]; return yield* ps[yield* between(0, 1)];",
  "const p = 1 > 0 && pair(); return yield* (p || fail());",
  "let p = pair(); if (p) p = helper(); return yield* p;",
  "return [...search(pair())].length;",
];

for (const line of meant)
  test(`a program that is kept is not reported: ${line}`, (t) => {
    const [replayed, compiled] = [false, true].map((compiles) => load(moduleWith(line), { compiles }));
    t.notRegex(resultsOf(compiled.main()).join(), /Error/);
    t.deepEqual(resultsOf(compiled.main()), resultsOf(replayed.main()));
  });
