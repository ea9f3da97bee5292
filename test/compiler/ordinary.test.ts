import { readdirSync } from "node:fs";
import { search } from "ambling";
import test from "ava";
import { transformer } from "../../compiler/transformer.ts";
import { read } from "../support/command.ts";
import { load, resultsOf, transpile } from "./load.ts";

const body = (text, before = "") => `${before}\nconst main = nondet(function* () { ${text} });`;

const sibling = { labelOf: (word) => word.toUpperCase() };

const ordinary = {
  "a list that is built after the last choice": body(
    `const n = yield* between(1, 3); const xs = []; for (let i = 0; i < n; i++) xs.push(i); return xs.reverse();`,
  ),
  "a list that is built before the first choice": body(
    `const xs = [3]; xs.push(1); xs.sort(); return yield* oneOf(xs);`,
  ),
  "an accumulator in a loop": body(
    `let tree = []; for (const word of ["a", "b"]) tree = [...tree, { word, n: yield* between(1, 2) }]; return tree;`,
  ),
  "choosing without replacement": body(`let rest = [1, 2, 3], order = "";
    while (rest.length > 0) { const x = yield* oneOf(rest); rest = rest.filter((y) => y !== x); order += x; }
    return order;`),
  "a callback that reads a loop's counter": body(`let n = 0;
    for (let i = 0; i < 2; i++) n += yield* oneOf([0, 1, 2].filter((x) => x !== i)); return n;`),
  queens: `const place = nondet(function* (n, placed) {
      if (placed.length === n) return placed;
      const q = yield* between(1, n);
      yield* ensure(placed.every((p, i) => p !== q && Math.abs(p - q) !== i + 1));
      return yield* place(n, [q, ...placed]);
    });
    const main = () => place(5, []);
    const byFirst = {};
    for (const answer of search(main())) (byFirst[answer[0]] ??= []).push(answer);
    for (const key in byFirst) byFirst[key].sort();
    const sorted = [...search(main())].sort().map((answer) => [...answer].reverse());`,
  "answers that are new each time, and are then changed": `${body(`return [yield* between(1, 2), 0];`)}
    for (const answer of search(main())) answer.sort();`,
  "a left-recursive grammar": `const lexicon = new Map([["dogs", ["N"]], ["and", ["C"]]]);
    const word = nondet(function* (category, [first, ...rest]) {
      yield* ensure(lexicon.get(first)?.includes(category)); return { tree: first, rest }; });
    const both = nondet(function* (words) {
      const left = yield* np(words), { rest } = yield* word("C", left.rest), right = yield* np(rest);
      return { ...right, tree: \`(\${left.tree} & \${right.tree})\` }; });
    const np = tabled(function* (words) { return yield* either(word("N", words), both(words)); });
    const main = () => np("dogs and dogs and dogs".split(" "));`,
  "regular expressions": body(`const parts = "walk-ed".match(/(\\w+)-(\\w+)/), vowel = /[aeiou]/;
    const part = yield* oneOf([1, 2]); return vowel.test(parts[part]) && parts[part].replace(/[ae]/g, "V");`),
  "persistent collections": body(
    `let seen = Set(), order = List([0]);
    for (let i = 0; i < 2; i++) {
      const x = yield* between(1, 3); yield* ensure(!seen.has(x)); seen = seen.add(x); order = order.push(x);
    }
    return [...order];`,
    `import { List, Set } from "immutable";`,
  ),
  "sets and maps that are only read": body(`const seen = new Set([1]), names = new Map([[2, "two"]]);
    const x = yield* between(1, 3); yield* ensure(!seen.has(x)); return names.get(x) ?? [...names.keys()];`),
  "a helper with a closure of its own": body(
    `const found = leaves([[1, 2], [3]]); const i = yield* between(0, 2); return found[i];`,
    `function leaves(tree) {
      const out = []; let count = 0;
      const walk = (node) => { count++; Array.isArray(node) ? node.forEach(walk) : out.push(node + count); };
      walk(tree); return out;
    }`,
  ),
  "helpers with an accumulator and a callback": body(
    `const xs = []; collect([1, [2]], xs); const k = yield* oneOf(xs); return each(collect([k, xs]), (x) => x * k);`,
    `function collect(tree, found = []) {
      if (Array.isArray(tree)) for (const child of tree) collect(child, found); else found.push(tree);
      return found;
    }
    const each = (tree, f) => (Array.isArray(tree) ? tree.map((child) => each(child, f)) : f(tree));`,
  ),
  "a helper from another file": body(
    `const label = labelOf("np"); const n = yield* between(1, 2); return \`\${label}\${n}\` + labelOf("x");`,
    `import { labelOf } from "./sibling.ts";`,
  ),
  "a generator that is read by a loop": body(
    `let text = ""; for (const [a, b] of pairs(2)) text += yield* oneOf([a, b]); return text;`,
    `function* pairs(n) { for (let i = 0; i < n; i++) yield [i, i + 1]; }`,
  ),
  "a class of plain data": body(
    `const leaf = new Node("a", []); const n = yield* between(1, 2); return new Node(leaf.label + n, [leaf]);`,
    `class Node { constructor(readonly label: string, readonly children: Node[]) {} }`,
  ),
  "a class with methods that change nothing": body(
    `const leaf = new Node("a"); const n = yield* between(1, 2); return \`\${leaf}\${leaf.label}\${n}\`;`,
    `class Node { constructor(readonly label: string) {} toString() { return "[" + this.label + "]"; } }`,
  ),
  "a switch, and labels": body(`let text = "";
    outer: for (const i of [0, 1]) for (const j of [0, 1])
      switch (yield* between(0, 2)) { case 0: continue outer; case 1: break outer; default: text += i + j; }
    return text;`),
  "a test with an else": body(`const n = yield* between(1, 3); if (n === 1) yield* fail(); else return -n;`),
  "short circuits and assignments":
    body(`let a, b = 2; a ??= yield* between(1, 2); b **= yield* between(1, 2);
    a &&= a > 1 && (yield* oneOf(["x", "y"])); return [a, b, (yield* oneOf([null, "ab"]))?.length];`),
  "a try with no choice in it": body(`const text = yield* oneOf(["1", "{"]);
    try { return JSON.parse(text); } catch { return "bad"; }`),
  "map, with a body": body(`const base = yield* between(1, 2);
    return yield* map([1, 2], function* (x) { return base * (yield* between(1, x)); });`),
  "a lexicon that is filled beforehand": body(
    `return lexicon.get(yield* oneOf(["a", "b"])) + limit;`,
    `const lexicon = new Map(); let limit = 0; for (const word of ["a", "b"]) { lexicon.set(word, 1); limit++; }`,
  ),
  "an alias and a namespace": body(
    `return [yield* pick([1, 2]), yield* amb.between(1, 2)];`,
    `import { oneOf as pick } from "ambling"; import * as amb from "ambling";`,
  ),
  "a theory's explain": `import { defineTheory } from "ambling";
    const theory = defineTheory({ name: "t", unknownsOf: () => [], *explain({ words }) {
      for (const word of words) yield* valueOf(unknown("category", word, ["N", "V"])); } });
    const main = () => theory.explain({ words: ["a", "b", "a"], meanings: [] });`,
};

for (const [name, source] of Object.entries(ordinary))
  test(`it compiles ${name}`, (t) => {
    const modules = { "./sibling.ts": sibling };
    const [replayed, compiled] = [false, true].map((compiles) => load(source, { compiles, modules }));
    t.true(compiled.outcomes.length > 0);
    t.deepEqual(
      compiled.outcomes.flatMap(({ obstacle }) => obstacle ?? []),
      [],
    );
    const expected = resultsOf(replayed.main());
    t.true(expected.length > 1);
    t.notRegex(expected.at(-1), /Error/);
    t.deepEqual(resultsOf(compiled.main()), expected);
  });

test("a plain generator takes as many steps from compiled code", (t) => {
  const source = body("return yield* pick();", "function* pick() { return yield* between(1, 2); }");
  const [replayed, compiled] = [false, true].map((compiles) => {
    const run = search(load(source, { compiles }).main());
    return [[...run], run.stats.steps];
  });
  t.deepEqual(compiled, replayed);
});

test("it compiles the built-in grammars", (t) => {
  const outcomes = [];
  const isLibrary = (specifier) => specifier.startsWith(".");
  const compiler = transformer({ isLibrary, report: (outcome) => outcomes.push(outcome) });
  for (const name of readdirSync("grammars", { recursive: true }))
    if (name.endsWith(".ts")) transpile(read(`grammars/${name}`), `grammars/${name}`, [compiler]);
  t.true(outcomes.length > 20);
  t.deepEqual(
    outcomes.filter(({ obstacle }) => obstacle),
    [],
  );
});
