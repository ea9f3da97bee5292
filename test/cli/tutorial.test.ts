// Follows docs/tutorial.md in an empty folder, and holds its theory to what it claims.
import { deepStrictEqual } from "node:assert";
import { execFile } from "node:child_process";
import { dirname, resolve } from "node:path";
import {
  blind,
  exact,
  printModel,
  readCorpus,
  readMeaning,
  revision,
  search,
  versionSpace,
  weak,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import categorial from "../../examples/theories/categorial.ts";
import { check } from "../support/check.ts";
import { command, read, scratch } from "../support/command.ts";

const blocks = [...read("docs/tutorial.md").matchAll(/```(\w+)\n(.*?)```/gs)].map(([, kind, text]) => ({
  kind,
  text,
}));
const textOf = (kind) =>
  blocks
    .filter((block) => block.kind === kind)
    .map(({ text }) => text)
    .join("\n");
const corpus = readCorpus(textOf("csv"));
const model = exact(categorial, corpus).first();

test("the tutorial shows the example files, and the theory is short and needs only ambling", (t) => {
  const source = read("examples/theories/categorial.ts");
  t.is(textOf("typescript"), source);
  t.is(textOf("csv"), read("examples/corpora/categorial.csv"));
  t.true(source.trimEnd().split("\n").length < 80);
  t.deepEqual(new Set(source.match(/(?<=from ").*(?=")/g)), new Set(["ambling"]));
});

test("the tutorial's commands print what it says", async (t) => {
  const file = scratch(t);
  file("categorial.ts", textOf("typescript"));
  file("categorial.csv", textOf("csv"));
  const cwd = dirname(file("trigger.ts", read("examples/learners/trigger.ts")));
  const env = { ...process.env, NODE: process.execPath, MAIN: resolve(command) };
  const linesOf = (text) => text.split("\n").map((line) => line.trim().replace(/ +/g, " "));
  for (const [index, { kind, text }] of blocks.entries()) {
    if (kind !== "sh") continue;
    const script = `ambling() { "$NODE" "$MAIN" "$@"; }\n${text}`;
    const [status, stdout, stderr] = await new Promise((done) =>
      execFile("sh", ["-ec", script], { cwd, env }, (error, ...output) =>
        done([error ? error.code : 0, ...output]),
      ),
    );
    const shown = blocks[index + 1]?.kind === "text" ? blocks[index + 1].text : "";
    t.is(status, shown.startsWith("No model") ? 1 : 0, text + stderr);
    const expected = linesOf(shown).filter((line) => line !== "" && line !== "…");
    t.deepEqual(
      linesOf(stdout).filter((line) => expected.includes(line)),
      expected,
      stdout,
    );
  }
  t.regex(read(file("compare.html")), /Learning curves.*Save as SVG/s);
  t.regex(read(file("run.html")), /<title>categorial · exact/);
  t.regex(read(file("tree.svg")), /^<svg.*S\\NP/s);
  t.regex(read(file("tree.tex")), /\\begin\{forest\}/);
});

test("the theory runs unchanged under every learner", (t) => {
  const expected = printModel(model);
  t.deepEqual(blind(categorial, corpus).models().map(printModel), [expected]);
  t.deepEqual(exact(categorial, corpus, { hints: false }).models().map(printModel), [expected]);
  for (const learner of [versionSpace, revision])
    t.deepEqual(printModel(learner(categorial, corpus).model), expected);
  const { possible } = weak(categorial, corpus);
  t.true(model.every((value, unknown) => possible.get(unknown).includes(value)));
});

test("interpret, express and explain agree", (t) => {
  const answers = (program) => [...search(program, { model })];
  const noun = fc
    .tuple(fc.nat(2), fc.constantFrom("dog", "cat"))
    .map(([n, name]) => "BIG(".repeat(n) + name + ")".repeat(n));
  const thing = fc.oneof(
    fc.constantFrom("ann", "bob"),
    fc.tuple(fc.constantFrom("THE", "A"), noun).map(([name, part]) => `${name}(${part})`),
  );
  const event = fc.oneof(
    thing.map((who) => `RUN(${who})`),
    fc.tuple(thing, thing).map((both) => `SEE(${both})`),
  );
  check(
    t,
    25,
    event.map((text) => readMeaning(text)),
    fc.nat(),
    (meaning, place) => {
      const [words, ...others] = answers(categorial.express(meaning));
      deepStrictEqual([answers(categorial.interpret(words)), others], [[meaning], []]);
      const cut = place % words.length;
      const rotated = [...words.slice(cut), ...words.slice(0, cut)];
      deepStrictEqual(
        answers(categorial.explain({ words: rotated, meanings: [meaning] })).length > 0,
        answers(categorial.interpret(rotated)).includes(meaning),
      );
    },
  );
});
