// Random modules, as text. Their bodies keep the engine's rules: each changes only what it made.
import { seeded } from "../../engine/random.ts";

/** The variables in scope. Those in `lets`, `lists` and `boxes` may be changed by a body that is `wild`. */
const emptyScope = {
  numbers: [],
  lets: [],
  lists: [],
  views: [],
  boxes: [],
  thunks: [],
  labels: [],
  loops: [],
};

class Writer {
  names = 0;

  constructor(seed) {
    this.random = seeded(seed);
  }

  below(count) {
    return this.random.below(count);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** One of the forms that are possible here. */
  form(...forms) {
    return this.pick(forms.filter((form) => typeof form === "function"))();
  }

  name(prefix) {
    return `${prefix}${this.names++}`;
  }

  module() {
    const count = 2 + this.below(3);
    const functions = Array.from({ length: count }, (_, index) => this.definition(index));
    return `
      const u = unknown("u", undefined, [0, 1]);
      const same = (x) => x;
      const sum = (xs) => { let total = 0; for (const x of xs) total += x; return total; };
      const grow = (xs, x) => xs.push(x);
      const boxed = (items) => ({ items, n: 0 });
      const counter = () => { const state = { n: 0 }; return { get: () => state.n++ }; };
      const fussy = (x) => { if (x % 5 === 4) throw new RangeError("fussy " + x); return x; };
      function* upTo(n) { for (let i = 0; i < n; i++) yield i; }
      function* twice(x) { return x + (yield* between(0, 1)); }
      ${functions.join("\n")}
      const main = f${count - 1};`;
  }

  definition(index) {
    this.index = index;
    this.choices = 4;
    this.wild = this.below(3) === 0;
    const scope = { ...emptyScope, numbers: ["fuel", "p"], lets: ["p"], views: ["given"], yields: true };
    const body = this.statements(scope, 3, 3 + this.below(4), (last) => this.result(last));
    const kind = this.below(6) === 0 ? "tabled" : "nondet";
    return `const f${index} = ${kind}(function* (fuel, p = 2, given = [1, 2]) {\n${body}\n});`;
  }

  /** It shows every variable, so that a wrong one is seen. */
  result(scope) {
    const parts = [
      this.number(scope, 2),
      ...scope.numbers,
      ...[...scope.lists, ...scope.views].map((list) => `sum(${list}) + ${list}.length`),
      ...scope.boxes.map((box) => `${box}.n + sum(${box}.items)`),
      ...scope.thunks.map((thunk) => `${thunk}()`),
    ];
    return `return [${parts}].reduce((hash, part) => (hash * 31 + part) % 1009, 0);`;
  }

  program(scope, depth) {
    const number = () => this.number(scope, depth - 1);
    const inner = () => this.program(scope, depth - 1);
    const call = (index, fuel) =>
      `f${index}(${[fuel, number(), this.list(scope, depth - 1)].slice(0, 1 + this.below(3))})`;
    return this.form(
      () => `between(0, ${this.below(3)})`,
      () => `between(1, 1 + ${number()} % 2)`,
      () => `oneOf([${number()}, ${number()}])`,
      () => `oneOf(${this.list(scope, depth - 1)}.slice(0, 2))`,
      () => this.pick(["oneOf(upTo(2))", "valueOf(u)", "oneOf(new Set([3, 4]))"]),
      this.index > 0 && (() => call(this.below(this.index), "fuel")),
      this.index > 0 && (() => call(this.below(this.index), "0")),
      () => `(fuel > 0 ? ${call(this.index, "fuel - 1")} : oneOf([7]))`,
      depth > 0 && (() => `either(${inner()}, ${inner()})`),
      depth > 0 && (() => `once(${inner().replaceAll("valueOf(u)", "between(1, 2)")})`),
    );
  }

  choice(scope, depth) {
    this.choices--;
    return this.below(12) === 0
      ? `(yield* twice(${this.number({ ...scope, lets: [] }, depth - 1)}))`
      : `(yield* ${this.program(scope, depth)})`;
  }

  number(scope, depth) {
    const { numbers, lets, lists, boxes, thunks } = scope;
    const chooses = scope.yields && this.choices > 0;
    if (depth <= 0 || this.below(5) === 0)
      return this.form(
        () => String(this.below(5)),
        () => this.pick(numbers),
        () => this.pick(numbers),
        chooses && depth === 0 && (() => this.choice(scope, 0)),
      );
    const [n, list] = [() => this.number(scope, depth - 1), () => this.list(scope, depth - 1)];
    const pure = (name) => this.number({ ...scope, numbers: [...numbers, name], ...this.enclosed(scope) }, 1);
    const [item, rare] = [this.name("x"), this.below(6) === 0];
    return this.form(
      chooses && (() => this.choice(scope, depth)),
      chooses && (() => this.choice(scope, depth)),
      () => `(${n()} ${this.pick(["+", "-", "^", "&&", "||", "??", ","])} ${n()})`,
      () => `(${this.test(scope, depth - 1)} ? ${n()} : ${n()})`,
      lets.length > 0 &&
        (() => `(${this.pick(lets)} ${this.pick(["=", "+=", "-=", "||=", "&&=", "<<="])} ${n()})`),
      lets.length > 0 && (() => `(${this.pick(lets)}++)`),
      () => `${this.pick(["same", "Math.abs", "same", "fussy"])}(${n()})`,
      () => this.pick([() => `Math.max(0, ...${list()}, ${n()})`, () => `sum(${list()})`])(),
      () => `(${list()}[${n()} & 1] ?? ${n()})`,
      () => `Number(\`\${${list()}}\${${n()}}\`.replace(/\\D/g, "").slice(-3))`,
      () => `((${n()} & 1 ? { v: ${n()} } : undefined)?.v ?? ${n()})`,
      rare && (() => `((${n()} & 1 ? [5, 6] : null)?.${this.pick([`[${n()} & 1]`, `at(${n()})`])} ?? 9)`),
      () => `sum(Object.values({ a: ${n()}, ...{ b: ${n()} }, ${this.pick(numbers)}, c: ${n()} }))`,
      () => `${list()}.filter((${item}) => ${pure(item)} & 1).length`,
      rare &&
        chooses &&
        (() => (this.choices--, `sum(yield* all([${this.program(scope, 0)}, between(0, 1)]))`)),
      rare &&
        chooses &&
        (() => (
          this.choices--,
          `sum(yield* map([1, 2], function* (${item}) {
        return ${pure(item)} + (yield* between(1, ${item})); }))`
        )),
      boxes.length > 0 && (() => `${this.pick(boxes)}.n`),
      thunks.length > 0 && (() => `${this.pick(thunks)}()`),
      lists.length > 0 &&
        this.wild &&
        (() => `(${this.pick(lists)}.${this.pick(["pop()", `push(${n()})`])} ?? 0)`),
    );
  }

  /** What a callback may not do. */
  enclosed({ numbers, lets }) {
    return {
      yields: false,
      lets: [],
      lists: [],
      thunks: [],
      ...(!this.wild && { numbers: ["fuel", ...numbers.filter((name) => !lets.includes(name))] }),
    };
  }

  test(scope, depth) {
    return `${this.number(scope, depth)} ${this.pick(["<", ">=", "!==", "&"])} ${this.number(scope, depth - 1)}`;
  }

  list(scope, depth) {
    const [n, list] = [() => this.number(scope, depth - 1), () => this.list(scope, depth - 1)];
    return this.form(
      () => this.pick([...scope.lists, ...scope.views]),
      () => `[${n()}, ${n()}]`,
      depth > 0 && (() => `[${n()}, ...${list()}]`),
      depth > 0 && (() => `[...${list()}, ${n()}]`),
      depth > 0 && (() => `${list()}.concat(${n()}, ${n()})`),
    );
  }

  /** Another way to reach one of the body's own lists. */
  alias(scope) {
    const list = this.pick(scope.lists);
    const route = this.form(
      () => list,
      () => `same(${list})`,
      () => `[${list}][0]`,
      () => `[[], ${list}].at(-1)`,
      () => `({ ${list} }).${list}`,
      () => `boxed(${list}).items`,
      () => `(() => ${list})()`,
      () => `new Map([[1, ${list}]]).get(1)`,
      () => `Object.values({ ...{ ${list} } })[0]`,
      () => `[0].map(() => ${list})[0]`,
      () => `[${list}].reduce((_, item) => item, [])`,
      () => `(fuel < 0 ? [] : ${list})`,
      scope.yields && (() => `(yield* oneOf([${list}, [8]]))`),
      scope.boxes.length > 0 && (() => `${this.pick(scope.boxes)}.items`),
    );
    return route;
  }

  change(scope) {
    const [list, n] = [this.below(2) ? this.pick(scope.lists) : this.alias(scope), this.number(scope, 1)];
    return this.form(
      () => `${list}.push(${n});`,
      () => `${list}[0] = ${n};`,
      () => `${list}.reverse();`,
      () => `p += grow(${list}, ${n});`,
      () => `p += ${list}.push(${n});`,
      () => `p += Object.assign(${list}, [${n}]).length;`,
      () => `[${list}].forEach((each) => each.unshift(1));`,
      () => `[${list}[0]] = [${n}];`,
      scope.boxes.length > 0 && (() => `${this.pick(scope.boxes)}.n += ${n};`),
      scope.boxes.length > 0 && (() => `${this.pick(scope.boxes)}.items = ${list};`),
    );
  }

  statements(scope, depth, count, end = () => "") {
    if (count === 0) return end(scope);
    const [text, declared = {}] =
      this.below(5) < 2 ? this.declaration(scope) : [this.statement(scope, depth)];
    const grown = Object.entries(declared).map(([kind, names]) => [kind, [...scope[kind], ...names]]);
    return `${text}\n${this.statements({ ...scope, ...Object.fromEntries(grown) }, depth, count - 1, end)}`;
  }

  declaration(scope) {
    const [a, b, n] = [this.name("v"), this.name("v"), () => this.number(scope, 2)];
    const later = () => this.number({ ...scope, ...this.enclosed(scope) }, 1);
    const plain = () => this.number({ ...scope, yields: scope.yields && this.below(8) === 0 }, 1);
    const stateful =
      this.wild &&
      (() =>
        this.form(
          () => `const ${a} = () => ++p;`,
          () => `const ${b} = counter(), ${a} = () => ${b}.get();`,
          () => `const ${b} = upTo(99), ${a} = () => ${b}.next().value ?? 0;`,
          scope.lists.length > 0 && (() => `const ${a} = () => ${this.pick(scope.lists)}.push(1);`),
        ));
    return this.form(
      () => [`const ${a} = ${n()}, ${b} = ${n()};`, { numbers: [a, b] }],
      () => [`let ${a} = ${n()};`, { numbers: [a], lets: [a] }],
      () => [`let ${a}; ${a} = ${n()};`, { numbers: [a], lets: [a] }],
      () => [`const [${a} = ${plain()}, ...${b}] = ${this.list(scope, 2)};`, { numbers: [a], views: [b] }],
      () => [`let { a: ${a}, ${b} = ${plain()} } = { a: ${n()} };`, { numbers: [a, b], lets: [a, b] }],
      () => [`const ${a} = [${n()}, ${n()}];`, { lists: [a] }],
      () => [`const ${a} = [...${this.list(scope, 1)}]; ${a}.push(${plain()});`, { lists: [a] }],
      () => [`const ${a} = { n: ${n()}, items: [${n()}] };`, { boxes: [a] }],
      () => [
        this.pick([`const ${a} = () => ${later()};`, `function ${a}() { return ${later()}; }`]),
        { thunks: [a] },
      ],
      scope.lists.length > 0 && (() => [`const ${a} = ${this.alias(scope)};`, { lists: [a] }]),
      stateful && (() => [stateful(), { thunks: [a] }]),
    );
  }

  statement(scope, depth) {
    const { lets, lists, labels, loops, yields } = scope;
    const [n, test] = [() => this.number(scope, 2), () => this.test(scope, 1)];
    const jumps = [...labels.map((label) => `break ${label};`), ...loops];
    const changes = this.wild && lists.length > 0 && (() => this.change(scope));
    return this.form(
      () => `${this.pick(lets)} ${this.pick(["=", "+="])} ${n()};`,
      () => `[${this.pick(lets)}, ${this.pick(lets)} = 3] = ${this.list(scope, 2)};`,
      yields &&
        (() =>
          this.pick([
            `yield* ensure(${test()} || p & 1);`,
            `yield* cost(p & 3);`,
            `yield* assume(u, p & 1);`,
          ])),
      () =>
        `if (${test()}) ${this.form(
          () => `return ${n()};`,
          () => `{ if (p & 1) throw new Error("thrown " + ${n()}); }`,
          yields && (() => `yield* fail(); else p++;`),
          yields && (() => `return ${this.choice(scope, 1)};`),
        )}`,
      jumps.length > 0 && (() => `if (${test()}) ${this.pick(jumps)}`),
      jumps.length > 0 && (() => `if (${test()}) ${this.pick(jumps)}`),
      changes,
      changes,
      ...Array(4).fill(depth > 0 && (() => this.compound(scope, depth - 1))),
    );
  }

  compound(scope, depth) {
    const [i, label, test] = [this.name("i"), this.name("label"), () => this.test(scope, 1)];
    const some = (inner) => this.statements({ ...scope, ...inner }, depth, 1 + this.below(2));
    const labels = [...scope.labels, label];
    const loops = [...scope.loops, "break;", "continue;", `continue ${label};`];
    const round = () => `{ ${some({ numbers: [...scope.numbers, i], labels, loops })} }`;
    const clause = () => `{ ${some({ loops: [...scope.loops, "break;"] })} } ${this.pick(["break;", ""])}`;
    const guarded = { yields: scope.yields && this.wild };
    return this.form(
      () => `if (${test()}) { ${some()} }`,
      () => `if (${test()}) { ${some()} } else { ${some()} }`,
      () => `${label}: { ${some({ labels })} }`,
      () =>
        `${label}: for (let ${i} = ${this.number(scope, 0)} & 1; ${i} < 2; ${i} += 1 + (${this.number(scope, 0)} & 1)) ${round()}`,
      () => `${label}: for (const ${i} of ${this.list(scope, 1)}.slice(0, 2)) ${round()}`,
      () =>
        `${label}: for (const ${this.pick([`${i} of upTo(2)`, `[${i}] of [4, 5].entries()`])}) ${round()}`,
      () =>
        `for (const ${i} in { a: 1, bb: 2 }) { p += ${i}.length; ${some({ loops: [...scope.loops, "continue;"] })} }`,
      () => `{ let ${i} = 0; ${label}: while (${i}++ < 2 && ${test()}) ${round()} }`,
      () => `{ let ${i} = 0; ${label}: do ${round()} while (++${i} < 2 && ${test()}); }`,
      () =>
        `switch (${this.number(scope, 1)} & 3) { case 0: ${clause()} default: ${clause()} case p: ${clause()} }`,
      () =>
        `try { ${some(guarded)} p += fussy(p); } catch (error) { p += error.message.length; ${some(guarded)} }`,
      () => `try { ${some(guarded)} } finally { p++; }`,
    );
  }
}

/** The text of a module whose `main` takes a number that bounds its recursion. */
export const randomModule = (seed) => new Writer(seed).module();
