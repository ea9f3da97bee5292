// Theory files through the built command, from a folder outside the project.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import test from "ava";
import { ambling, scratch } from "../support/command.ts";

const imports = `import { assume, defineTheory, ensure, nondet, not, oneOf, tabled, unknown, valueOf } from "ambling";`;

/** `top` is line 2, and `step` is line 7. */
const theory = ({ top = "", step = "", wrapper = "nondet" } = {}) => `${imports}
${top}
const categoryOf = (word) => unknown("category", word, ["N", "V"]), sense = unknown("sense");
const tag = ${wrapper}(function* (word) {
  const category = yield* valueOf(categoryOf(word));

  ${step}
  return category;
});
export default defineTheory({
  name: "tags",
  parameters: /sense/.test(${JSON.stringify(step)}) ? [sense] : [],
  unknownsOf: (word) => [categoryOf(word)],
  *explain({ words }) {
    for (const word of words) yield* tag(word);
  },
});
`;

function learn(t, files, ...options) {
  const file = scratch(t);
  const paths = Object.entries(files).map(([name, text]) => {
    mkdirSync(dirname(file(name)), { recursive: true });
    return file(name, text);
  });
  return ambling("learn", file("corpus.csv", "dogs bark,BARK(dogs)\n"), "--theory", paths[0], ...options);
}

const replayed = "try { yield* ensure(true); } finally {}";
const sibling = (line) => ({
  "words.ts": `// Words.\n\nexport const check = (word: string) => {\n${line}\n};`,
});
const checking = { top: `import { check } from "./words.js";`, step: "yield* ensure(check(word));" };

const mistakes = {
  "a syntax error": [{ step: "const x = (1 + ;" }, /theory.ts:7: Expression expected/],
  "a name that is declared twice": [{ step: "const category = 1;" }, /theory.ts:7: .*already been declared/],
  "yield* in a callback": [{ step: "[1].map((x) => yield* oneOf([x]));" }, /theory.ts:7: yield\* works only/],
  "a missing file": [{ top: `import "./nowhere.ts";` }, /theory.ts:2: cannot find ".\/nowhere.ts"/],
  "a missing package": [{ top: `import "no-such-package";` }, /theory.ts:2: cannot find "no-such-package"/],
  "a missing export": [{ top: `import { oneof } from "ambling"; oneof;` }, /theory.ts:2: .*oneof/],
  "a missing import": [{ step: "yield* between(1, 2);" }, /theory.ts:7: between is not defined/],
  "a typo": [{ step: "yield* ensure(word.lenght.x);" }, /theory.ts:7: Cannot read properties of undefined/],
  "a typo at the top": [{ top: "unknwon();" }, /theory.ts:2: unknwon is not defined/],
  "a loop over nothing": [
    { step: "for (const x of word.parts) yield* oneOf([x]);" },
    /theory.ts:7: word.parts is not iterable/,
  ],
  "a typo in a sibling": [checking, /words.ts:4: wrod is not defined/, sibling("return wrod;")],
  "a syntax error in a sibling": [checking, /words.ts:4: /, sibling("return (;")],
  "bad JSON": [{ top: `import w from "./w.json"; w;` }, /w.json:2: /, { "w.json": `{\n"a": 1,}` }],
  "a thrown string": [{ step: `throw "no such\\nword";` }, /theory.ts:7: no such word/],
  "a thrown RangeError": [{ step: `throw new RangeError("too long");` }, /theory.ts:7: too long/],
  "a forgotten yield*": [{ step: "ensure(word);" }, /^ambling: [^:]*theory.ts:7: a program is made here/],
  "a plain yield": [{ step: "yield oneOf([1]);" }, /theory.ts:7: .*yield\*/],
  "no domain": [{ step: `yield* valueOf(sense);` }, /theory.ts:7: sense is not set, and it has no domain/],
  "no domain, in a table": [
    { wrapper: "tabled", step: `yield* valueOf(sense);` },
    /theory.ts:7: sense is not set/,
  ],
  "no domain, on replay": [
    { step: `${replayed} yield* valueOf(sense);` },
    /theory.ts:[47]: sense is not set/,
  ],
  "an unknown that is not listed": [
    { step: `yield* assume(unknown("number", word), 1);` },
    /theory.ts:7: .*number\(dogs\)/,
  ],
  "an unknown that is not listed, on replay": [
    { step: `${replayed} yield* assume(unknown("number", word), 1);` },
    /theory.ts:7: .*number\(dogs\)/,
  ],
  "an unknown that is not listed, in a table": [
    { wrapper: "tabled", step: `yield* assume(unknown("number", word), 1);` },
    /theory.ts:7: .*number\(dogs\)/,
  ],
  "an unset unknown in a nested search": [
    { step: `yield* not(valueOf(categoryOf("bark")));` },
    /theory.ts:7: category\(bark\) is not set/,
  ],
  "the same on replay": [
    { step: `${replayed} yield* not(valueOf(categoryOf("bark")));` },
    /theory.ts:[47]: category\(bark\) is not set/,
  ],
  "endless recursion": [
    { top: "const depth = (x) => 1 + depth(x);", step: "yield* ensure(depth(word));" },
    /theory.ts:2: a function calls itself/,
  ],
};

for (const [name, [parts, expected, others]] of Object.entries(mistakes))
  test.serial(`${name} gets one line with the file and line`, async (t) => {
    const { status, stdout, stderr } = await learn(t, { "theory.ts": theory(parts), ...others });
    t.regex(stderr, expected);
    t.regex(stderr, /^ambling: .*\n$/);
    t.deepEqual([status, stdout], [2, ""]);
  });

const withWords = theory({
  top: `import { List } from "immutable"; import { check } from "./words"; import nouns from "./nouns.json";`,
  step: `yield* ensure(check(List(nouns), word) === (category === "N"));`,
});
const folders = {
  "spaces, accents, a BOM and CRLF": [
    "my théorie (2) #1 %20/文法.ts",
    `\ufeff${withWords.replaceAll("\n", "\r\n")}`,
  ],
  "a CommonJS package": ["a/theory.js", withWords, { "a/package.json": `{"type": "commonjs"}` }],
  "a broken tsconfig.json": ["a/theory.mts", withWords, { "a/tsconfig.json": "{ broken" }],
  "a name in capitals": ["a/THEORY.TS", `${withWords}type Word = string;`],
};

for (const [name, [path, text, others]] of Object.entries(folders))
  test.serial(`a theory loads with ${name}`, async (t) => {
    const { status, stdout, stderr } = await learn(
      t,
      {
        [path]: text,
        [`${dirname(path)}/words.ts`]:
          "export const check = (list: any, word: string) => list.includes(word);",
        [`${dirname(path)}/nouns.json`]: `\ufeff["dogs"]`,
        ...others,
      },
      "--json",
    );
    t.deepEqual([status, stderr], [0, ""]);
    t.deepEqual(JSON.parse(stdout).possible, { "category(dogs)": ["N"], "category(bark)": ["V"] });
  });

test.serial("a place is named in a folder with spaces and brackets", async (t) => {
  const { stderr } = await learn(t, {
    "a (é) #1 %20/t.ts": theory({ step: "word.x.y;" }).replaceAll("\n", "\r\n"),
  });
  t.regex(stderr, /a \(é\) #1 %20\/t.ts:7: Cannot read/);
});

test.serial("what a theory prints goes to standard error", async (t) => {
  const parts = { top: `console.log("loading");`, step: `console.error("tagging", word);` };
  const { status, stdout, stderr } = await learn(t, { "theory.ts": theory(parts) }, "--json");
  t.deepEqual([status, JSON.parse(stdout).count], [0, "4"]);
  t.regex(stderr, /^loading\ntagging dogs\n/);
});
