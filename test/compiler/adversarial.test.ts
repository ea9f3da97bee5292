// Bodies that compiled code would get wrong. Each must give what it gives on replay, by whichever means.
import test from "ava";
import { nondet, oneOf } from "../../index.ts";
import { load, resultsOf } from "./load.ts";

const body = (text, before = "") => `${before}\nconst main = nondet(function* () { ${text} });`;

/** `made` runs before a choice of `k`, and `used` is returned after it. */
const across = (made, used, before) =>
  body(`${made}; const k = yield* between(1, 3); return [k, ${used}];`, before);

const sibling = {
  grow: (xs) => xs.push(0),
  attach: (box, xs) => (box.xs = xs).length,
  *upTo(n) {
    for (let i = 0; i < n; i++) yield i;
  },
  *bare(xs) {
    return xs.push(yield* oneOf([1, 2]));
  },
  *programs() {
    yield oneOf([1, 2]);
  },
  call: nondet(function* (f) {
    return f();
  }),
};
const imports = `import { ${Object.keys(sibling)} } from "./sibling.ts";`;
const upTo = "function* upTo(n) { for (let i = 0; i < n; i++) yield i; }";
const call = "const call = nondet(function* (f) { yield* between(1, 2); return f(); });";
const make = "const make = nondet(function* () { const xs = [0]; return { xs, k: yield* between(1, 3) }; });";

const cases = {
  // Collections
  "an array": across("const xs = []", "xs.push(k)"),
  "a map": across("const m = new Map()", "m.set(k, k).size"),
  "a set": across("const s = new Set()", "s.add(k).size"),
  "a typed array": across("const a = new Int32Array(1)", "a[0] += k"),
  "a deleted property": across("const o = { 1: 1, 2: 2, 3: 3 }", "delete o[k], { ...o }"),
  "a length": across("const xs = [1, 2, 3, 4]", "--xs.length"),
  "a computed method": across("const xs = []", `xs["push"](k)`),
  "a borrowed method": across("const xs = []", "Array.prototype.push.call(xs, k)"),
  "a bound method": across("const xs = [], push = xs.push.bind(xs)", "push(k)"),
  "Object.assign": across("const o = {}", "Object.keys(Object.assign(o, { [k]: 1 }))"),
  "a prototype": across("const p = { xs: [] }, o = Object.create(p)", "o.xs.push(k)"),
  "a shallow copy": across("const rows = [[]]", "rows.slice()[0].push(k)"),
  "a deep nest": across("const a = [[[[[[[]]]]]]]", "a[0][0][0][0][0][0].push(k)"),
  "a stored alias": across("const box = {}; box.xs = []", "box.xs.push(k)"),
  "an alias stored by unseen code": across("const box = {}, n = attach(box, [])", "grow(box.xs)", imports),
  "a filled array": across("const rows = Array(2).fill([])", "rows[0].push(k)"),
  "a caught object": across("let xs; try { throw []; } catch (e) { xs = e; }", "xs.push(k)"),
  "a rest pattern": across("const [, ...xs] = 'ab'", "xs.push(k)"),
  "a default in a pattern": across("const { xs = [] } = 'a'", "xs.push(k)"),
  "a function's property": across("const f = () => 0; f.n = 0", "++f.n"),
  "a mutable form of a persistent list": across(
    "const xs = List().asMutable()",
    "xs.push(k).size",
    `import { List } from "immutable";`,
  ),
  "an array in a persistent list": across(
    "const xs = List().push([])",
    "xs.get(0).push(k)",
    `import { List } from "immutable";`,
  ),
  "the answer of all": across("const xs = yield* all([between(1, 1)])", "xs.push(k)"),
  "the halves of splits": across("const [xs] = yield* splits('ab')", "xs.push?.(k)"),
  "the answer of allValues": across("const xs = yield* allValues(between(1, 2))", "xs.push(k)"),
  "a receiver that waits for its argument": body("return [0].push(yield* between(1, 3));"),
  "a later round of a loop": body(`const xs = []; let n = 0;
    for (let i = 0; i < 2; i++) n += xs.push(i) * (yield* between(1, 2)); return n;`),

  // Objects that change as they are read
  "a regular expression": across("const r = /a/g", `r.test("aa"), r.lastIndex`),
  "a constructed regular expression": across(`const r = new RegExp("a", "y")`, `r.exec("aa")?.index`),
  "a date": across("const d = new Date(0)", "d.setTime(d.getTime() + k)"),
  "an iterator": across("const it = [1, 2, 3].values()", "[...it]"),
  "an iterator in a pattern": body(
    "const it = upTo(9); yield* between(1, 3); const [x] = it; return x;",
    upTo,
  ),
  "an iterator in a parameter's pattern": across("const its = [upTo(9)]", "its.map(([x]) => x)", upTo),
  "an iterator in a loop's pattern": body(
    `const its = [upTo(9)]; yield* between(1, 3); for (const [x] of its) return x;`,
    upTo,
  ),
  "an unseen iterator in a loop's pattern": body(
    `const it = upTo(9); yield* between(1, 3); for (const [x] of [it]) return x;`,
    imports,
  ),
  matches: across(`const it = "aaa".matchAll(/a/g)`, "Array.from(it).length"),
  "an unseen iterator": across("const it = upTo(3)", "new Set(it).size", imports),
  "an unseen iterator for map": across("const it = upTo(2)", "yield* map(it, (x) => oneOf([x]))", imports),
  "an unseen iterator for all": across("const it = programs()", "yield* all(it)", imports),
  "an iterator for a callee": across(
    "const it = upTo(2)",
    "yield* list(it)",
    `${upTo} const list = nondet(function* (it) { return [...it]; });`,
  ),
  "a new iterator for a callee": body(
    "return yield* list([1, 2].values());",
    "const list = nondet(function* (it) { return [yield* between(1, 2), ...it]; });",
  ),
  "a generator that reuses its item": body(
    "let text = ''; for (const item of reused()) text += `${yield* between(1, 2)}${item}`; return text;",
    "function* reused() { const item = []; for (let i = 0; i < 2; i++) { item[0] = i; yield item; } }",
  ),
  "a getter": across("const o = { n: 0, get next() { return this.n++; } }", "o.next"),
  "a helper's getter": across(
    "const o = make()",
    "o.length",
    "const make = () => ({ n: 0, get length() { return this.n++; } });",
  ),
  "a conversion": across(
    "const o = new Clock()",
    "`${o}`",
    "class Clock { n = 0; toString() { return this.n++; } }",
  ),
  "an inherited method": across(
    "const o = new B()",
    "o.get()",
    "class A { n = 0; get() { return this.n++; } } class B extends A {}",
  ),
  "a field that is a function": across(
    "const o = new A()",
    "o.get()",
    "class A { n = 0; get = () => this.n++; }",
  ),
  "a closure made by a constructor": across(
    "const o = new A()",
    "o.get()",
    "class A { constructor() { const xs = []; this.get = () => xs.push(1); } }",
  ),
  "a method with a harmless name": across(
    "const o = { xs: [], has() { return this.xs.push(1); } }",
    "o.has()",
  ),
  "a helper as a method": across(
    "const o = { n: 0, has: count }",
    "o.has()",
    "function count() { return this.n++; }",
  ),
  "a helper's closure": across(
    "const o = make()",
    "o.get()",
    "function make() { const s = { n: 0 }; return { get: () => s.n++ }; }",
  ),
  "a proxy": across(
    "const o = new Proxy({ n: 0 }, handler)",
    "o.length",
    "const handler = { get: (target) => target.n++ };",
  ),
  "a search": across("const it = search(between(1, 9))[Symbol.iterator]()", "it.next().value"),
  "a lazy sequence": body(
    "let n = 0; const lazy = numbers.map((x) => x + n); n = yield* between(1, 3); return [...lazy];",
    `import { Range } from "immutable"; const numbers = Range(0, 2);`,
  ),

  "an outside regular expression": across("r.lastIndex = 0", `r.test("aa")`, "const r = /a/g;"),

  // Closures
  "a callback for a helper": across(
    "const xs = []",
    "apply((ys) => ys.push(1), xs)",
    "const apply = (f, x) => f(x);",
  ),
  "a named callback for a helper": across(
    "const xs = []",
    "apply(grow, xs)",
    `${imports} const apply = (f, x) => f(x);`,
  ),
  "a helper's callback that makes an iterator": across(
    "const it = apply(upTo, 9)",
    "[...it]",
    `${upTo} const apply = (f, x) => f(x);`,
  ),
  "an accumulator": across(
    "const xs = []",
    "collect(k, xs).length",
    "function collect(x, found = []) { found.push(x); return found; }",
  ),
  "an alias stored by a helper": across(
    "const box = {}; put(box)",
    "box.xs.push(k)",
    "function put(box) { box.xs = []; }",
  ),
  "a closure that assigns": across("let n = 0; const next = () => ++n", "next()"),
  "a closure that reads": across("let n = 0; const read = () => n", "n = k, read()"),
  "a callback that assigns": across("let n = 0", "[1, 2].map((x) => (n += x))"),
  "a callback that is kept": across(
    "let n = 0; const f = later.map(() => n)",
    "n = k, yield* call(f)",
    `${call} const later = { map: (f) => f };`,
  ),
  "a named callback": across("const rows = [[]]", "rows.map(grow)", "const grow = (xs) => xs.push(0);"),
  "a closure for a callee": body("const xs = []; return yield* call(() => xs.push(1));", call),
  "a helper's closure for a callee": body(
    "return yield* call(counter());",
    `${call} function counter() { let n = 0; return () => n++; }`,
  ),
  "a closure's closure for a callee": across(
    "const make = () => { const xs = []; return () => xs.push(1); }, f = make()",
    "yield* call(f)",
    imports,
  ),
  "a closure that passes its object on": body(
    "return yield* call(counter());",
    `${call} const grow = (xs) => xs.push(1); function counter() { const xs = []; return () => grow(xs); }`,
  ),
  "a hoisted function": body("const a = f(); yield* between(1, 2); return a; function f() { return 1; }"),
  "a closure over a later constant": body("const f = () => k; const k = yield* between(1, 2); return f();"),
  "a function over a later constant": body(
    "function f() { return k; } const k = yield* between(1, 2); return f();",
  ),
  "a closure for each round": body(`let fs = [];
    for (let i = 0; i < 2; i++) { fs = [...fs, () => i]; yield* between(1, 2); } return fs.map((f) => f());`),
  "a tagged template": across("const xs = []", "tag`${xs}`", "const tag = (_, xs) => xs.push(1);"),
  "a body inside a replayed body":
    body(`const xs = []; const size = nondet(function* () { yield* between(1, 2); return xs.length; });
    xs.push(yield* size()); return xs;`),

  // Arguments and answers
  "a default parameter":
    "const main = nondet(function* (xs = []) { return xs.push(yield* between(1, 3)); });",
  "a rest parameter": "const main = nondet(function* (...xs) { return xs.push(yield* between(1, 3)); });",
  arguments: "const main = nondet(function* () { yield* between(1, 2); return arguments.length; });",
  "a helper that changes its argument": across(
    "const xs = []",
    "grow(xs)",
    "const grow = (xs) => xs.push(0);",
  ),
  "an unseen helper": across("const xs = []", "grow(xs)", imports),
  "an unseen generator": body("return yield* bare([]);", imports),
  "a callee that changes its argument": across(
    "const xs = []",
    "yield* grow(xs)",
    "const grow = nondet(function* (xs) { xs.push(0); return xs.length; });",
  ),
  "a callee that keeps the result of push": across(
    "const xs = []",
    "yield* grow(xs)",
    "const grow = nondet(function* (xs) { return xs.push(0); });",
  ),
  "a callee that changes an alias": across(
    "const box = { xs: [] }",
    "yield* grow(box)",
    "const grow = nondet(function* (box) { const { xs } = box; xs[xs.length] = 0; return xs.length; });",
  ),
  "a callee that changes a new argument": body(
    "return yield* grow([]);",
    "const grow = nondet(function* (xs) { const k = yield* between(1, 3); xs.push(k); return xs.length; });",
  ),
  "a callee's callee": across(
    "const xs = []",
    "yield* pass([xs])",
    `const pass = nondet(function* ([xs]) { return yield* grow(xs); });
    const grow = nondet(function* (xs) { xs.unshift(0); return xs.length; });`,
  ),
  "a callee that is a plain function": across(
    "const xs = []",
    "yield* grow(xs)",
    "const grow = nondet((xs) => oneOf([xs.push(0)]));",
  ),
  "a callee that is passed in": across(
    "const xs = []",
    "yield* apply(grow, xs)",
    `const apply = nondet(function* (f, x) { return yield* f(x); });
    const grow = nondet(function* (xs) { xs.unshift(0); return xs.length; });`,
  ),
  "a callee that reads an unseen iterator": across(
    "const it = upTo(9)",
    "yield* first(it)",
    `${imports} const first = nondet(function* (it) { return it.next().value; });`,
  ),
  "a callback of map": across("const rows = [[]]", "yield* map(rows, function* (xs) { return xs.push(0); })"),
  "a caller that changes what it passed": body(
    "const xs = [1]; const n = yield* size(xs); xs.push(n); return xs;",
    "const size = nondet(function* (xs) { yield* between(1, 3); return xs.length; });",
  ),
  "a caller that changes an answer": body("const { xs, k } = yield* make(); xs.push(k); return xs;", make),
  "a caller whose helper changes an answer": body(
    "return grow(yield* make());",
    `${make} const grow = ({ xs }) => xs.push(1);`,
  ),
  "a caller that changes an answer's argument": body(
    "const xs = yield* outer(); xs.push(1); return xs;",
    `const inner = nondet(function* (xs) { yield* between(1, 3); return xs; });
    const outer = nondet(function* () { return yield* inner([0]); });`,
  ),
  "a search whose answers are changed": `${make} const answers = [];
    for (const { xs, k } of search(make())) { xs.push(k); answers.push(xs.join()); }
    const main = () => oneOf(answers);`,

  "a bound that the search's reader lowers": `let best = 9; const answers = [];
    const guess = nondet(function* () { const bound = best; return [bound, yield* between(1, 3)]; });
    for (const answer of search(guess())) { answers.push(answer); best--; }
    const main = () => oneOf(answers);`,
  "a set that the search's reader fills": `const seen = new Set(), answers = [];
    const guess = nondet(function* () { const { size } = seen; return [size, yield* between(1, 3)]; });
    for (const answer of search(guess())) { answers.push(answer); seen.add(answer); }
    const main = () => oneOf(answers);`,
  "an answer that is changed after a choice": across(
    "const xs = yield* list()",
    "xs.push(k)",
    "const list = nondet(function* () { return []; });",
  ),

  // Names and syntax
  "a shadowed ensure": body("const ensure = (x) => oneOf([x, x]); yield* ensure(false); return 1;"),
  "a shadowed between":
    "const main = nondet(function* (between = (a, b) => oneOf([b, a])) { return yield* between(1, 5); });",
  "a shadowed once": body("const once = oneOf, xs = []; yield* once([1, 2]); xs.push(1); return xs;"),
  "a shadowed Math": across("const xs = []", "Math.abs(xs)", "const Math = { abs: (xs) => xs.push(1) };"),
  "an operator under another name": body("return yield* pick([1, 2]);", "const pick = oneOf;"),
  "a callee that is defined too late": `const main = nondet(function* (n = 1) { return n ? yield* between(1, 2) : yield* late(); });
    [...search(main())]; const late = [main][0];`,
  "the compiler's own names": body(
    "const direct = 1, rest = 2, value = yield* between(1, 2); return [direct, rest, value];",
  ),
  "a hidden variable": body(
    "const x = 1; { const x = yield* between(2, 3); if (x > 2) return x; } return x;",
  ),
  var: body("for (var i = 0; i < 2; i++) var x = yield* between(1, 2); return [i, x];"),
  "an enum": body("enum Side { left, right } const k = yield* between(0, 1); return Side[k];"),
  "a finally that follows a jump": body(`let n = 0;
    for (const i of [1, 2]) { n += yield* between(1, 2); try { continue; } finally { n *= 10; } } return n;`),
  "a catch around a return": `const inner = nondet(function* () { try { return 1; } catch { return 2; } });
    ${body("const n = yield* inner(); if (n === 1) throw new Error('one'); return n;")}`,
  "a template that is read before a change": body(
    "const xs = [1, 2]; return `${xs} ${xs.pop()} ${yield* once(between(1, 2))}`;",
  ),
  "the name of a function": body("return [(() => 1), yield* between(1, 2)].map((f) => f.name);"),
  "a prototype in a literal": body("return { __proto__: { a: 1 }, b: yield* between(1, 2) }.a;"),
  "a chosen program that is returned": body(
    "const p = yield* choose(between(1, 2)); return yield* p;",
    "const choose = nondet(function* (...ps) { return (yield* oneOf([null, ps[0]])) ?? ps[0]; });",
  ),
};

for (const [name, source] of Object.entries(cases))
  test(`it keeps the answers of a body with ${name}`, (t) => {
    const modules = { "./sibling.ts": sibling };
    const [replayed, compiled] = [false, true].map((compiles) => load(source, { compiles, modules }));
    t.notRegex(resultsOf(replayed.main())[0], /TypeError|ReferenceError|ProgramError/);
    for (const strategy of ["depth-first", "breadth-first"])
      t.deepEqual(resultsOf(compiled.main(), { strategy }), resultsOf(replayed.main(), { strategy }));
  });
