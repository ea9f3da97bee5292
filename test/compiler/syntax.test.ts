import { readdirSync } from "node:fs";
import { parse } from "acorn";
import test from "ava";
import { transformer } from "../../compiler/transformer.ts";
import { read } from "../support/command.ts";
import { load, resultsOf, transpile } from "./load.ts";

test("every file of the repository that has a generator becomes valid JavaScript", (t) => {
  const folders = [
    "engine",
    "grammars",
    "learners",
    "perception",
    "corpus",
    "cli",
    "examples",
    "bench",
    "test",
  ];
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  let bodies = 0;
  const compiler = transformer({ isLibrary: () => true, report: () => bodies++ });
  for (const path of paths.filter(
    (path) => path.endsWith(".ts") && /function ?\*|\*explain/.test(read(path)),
  ))
    t.notThrows(
      () => parse(transpile(read(path), path, [compiler]), { ecmaVersion: "latest", sourceType: "module" }),
      path,
    );
  t.true(bodies > 100);
});

const k = "(yield* between(1, 2))";

/** Each is a body, or a whole module if it defines `main`. */
const odd = [
  `;;; {} a: b: for (;;) { if (${k} > 1) break a; else break b; }`,
  `do return ${k}; while (0)`,
  `if (${k} > 1) ; else return 1; return`,
  `switch (${k}) {} switch (1) { default: } switch (1) { case ${k}: return 1; }`,
  `switch (${k}) { case 1: let x = ${k}; case 2: x = 3; return x; }`,
  `switch (${k}) { case 1: const x = ${k}; return x; default: function f() { return 1; } return f(); }`,
  `if (${k} > 1) { ${k}; } else return f(); function f() { return 1; }`,
  `const [, , a = ${k}] = [], { [${k}]: b } = "xyz"; return [a, b];`,
  `return [, ${k}, , ...[${k}]];`,
  `return { [${k}]: ${k}, m() {}, 1: ${k}, "a b": 1 };`,
  `return [typeof ${k}, void ${k}, -${k}, !${k}, ${k} in [0, 1], 2 ** ${k}, new Array(${k}).length];`,
  `return [typeof nowhere, ${k}, /a/.source, String(1n), null, undefined];`,
  `return yield* yield* oneOf([between(1, 2)]);`,
  `return yield* (${k} > 1 ? oneOf([${k}]) : fail());`,
  `return yield* between(...[${k}, 2]);`,
  `return yield* either(oneOf([${k}]), between(${k}, 2), either());`,
  `yield* ensure(${k} > 1, "n" + ${k}); yield* ensure(...[1]); (yield* ensure(1)); yield* [];`,
  `return yield* between?.(1, 2);`,
  `return (yield* (between as any)(1, 2)!) satisfies number as unknown as <T>(x: T) => T;`,
  `type T = typeof x; interface I { x: T } const x = <number>${k}; let y!: I; return [x, y, ${k}];`,
  `function f(x: 1): 1; function f(x: any) { return x; } const g = f<1>; return [${k}, f(1), g(2)];`,
  `let x; for (x of [1, 2]) ${k}; for ([x] of [[3]]) ${k}; for (x in "a") ${k}; return x;`,
  `for (const x of [${k}, ${k}]) if (x > 1) return x;`,
  `for (let i = ${k}, j = i; i < ${k} + 1; i++, j += ${k}) if (j > 2) return j;`,
  `let a, b; a = b = ${k}; ({ a, b = 1 } = { a: ${k} }); return (a++, a + ${k} + a++ + b);`,
  `const o = { f(x) { return this.n + x; }, n: 1 }; return o.f(${k}) + o["f"](${k}) + (o.f)(${k});`,
  `return String.raw\`a\${${k}}\` + \`\${\`\${${k}}\`}\${1}\${"a"}\${${k}}\`;`,
  `class A { static x = 1; #y = 2; } return ${k} + A.x;`,
  `const f = async () => 1; function* g() { yield 1; } return [...g(), ${k}];`,
  `const a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = ${k}; return [${k}, a, b, c, d, e, f, g, h, i, j];`,
  `const é = ${k}, $ = ${k}, undefined = 3, Object = 1, Symbol = 2; for (const x of [1]) ${k}; return [é, $, undefined];`,
  `throw ${k};`,
  `const x = y; const y = ${k};`,
  `const x = ${k}; ${k}; x = 3; return x;`,
  `const x = ${k}; { ${k}; const x = 5; ${k}; } return x;`,
  `const main = nondet(function* (this: void, { a = 1 } = {}, [b] = [a], ...c) { return [${k}, a, b, c]; });`,
  `const main = nondet(function* self(n = 1) { return n ? yield* self(0) : ${k}; });`,
  `const main = nondet(body); function* body() { return ${k}; }`,
  `namespace N { export const n = 5; export const f = nondet(function* () { return ${k} + n; }); } const main = N.f;`,
  `class G { n = 1; f = nondet(function* () { return ${k}; }); *g() { return this.n + ${k}; } } const main = nondet(() => new G().g());`,
  `const a = b, b = a; const main = 0;`,
  `const make = (n) => nondet(function* () { return yield* map([1], function* () { return yield* map([2], function* (x) { return n + x + ${k}; }); }); }); const main = make(1);`,
  `async function* stream() { yield* []; for await (const x of []) yield* x; } const main = () => between(1, 2);`,
];

const outcomeOf = (source, compiles) => {
  try {
    return resultsOf(load(source, { compiles }).main());
  } catch (error) {
    return String(error);
  }
};

for (const text of odd)
  test(`odd syntax keeps its meaning: ${text}`, (t) => {
    const source = /const main/.test(text) ? text : `const main = nondet(function* () { ${text} });`;
    t.deepEqual(outcomeOf(source, true), outcomeOf(source, false));
  });

test("text that is cut short or garbled does not crash the compiler", (t) => {
  const pieces = [
    ...odd,
    "break; continue x; yield*; const a = a.sort(); a.push(); for (const of []) yield* a;",
  ];
  for (const [index, text] of pieces.entries())
    for (const gap of [1, 5, 11]) {
      const at = (index * 7 + gap * 13) % text.length;
      const source = `import { between, nondet } from "ambling"; nondet(function* () { ${text.slice(0, at)}${text.slice(at + gap)} });`;
      t.notThrows(() => transpile(source, "theory.ts", [transformer()]), source);
    }
});

test("a body with a thousand choices in a row is compiled or left to replay", (t) => {
  const source = `const main = nondet(function* () { let n = 0; ${"n += yield* between(1, 1);".repeat(1000)} return n; });`;
  t.deepEqual(outcomeOf(source, true), outcomeOf(source, false));
});
