import { deepStrictEqual, ok, strictEqual } from "node:assert";
import {
  blind,
  davra,
  exact,
  findConflict,
  printModel,
  readCorpus,
  readModel,
  search,
  strategies,
  synthesize,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { take } from "../support/programs.ts";
import { asSet, corpusNamed, expectedFor } from "../support/thesis.ts";

const modelsOf = (learned) => learned.models().map(printModel);
const summary = (learned) => ({
  count: learned.count,
  possible: learned.possible.mapKeys(String).toObject(),
});

for (const name of ["english", "japanese", "repeated"])
  test(`${name}: the published models, and the count after each utterance`, (t) => {
    const { models, counts } = expectedFor(`davra-${name}`);
    const corpus = corpusNamed(name);
    t.deepEqual(exact(davra, corpus, { trace: true }).counts.map(Number), counts);
    for (const learned of [
      exact(davra, corpus),
      exact(davra, corpus, { hints: false }),
      blind(davra, corpus, { strategy: "backjumping" }),
    ])
      t.deepEqual(asSet(modelsOf(learned)), asSet(models));
  });

test("the counts with one utterance left out", (t) => {
  const counts = (corpus) => corpus.map((_, index) => Number(exact(davra, corpus.toSpliced(index, 1)).count));
  t.deepEqual(counts(corpusNamed("english")), [18, 81, 9, 9, 9, 48, 20, 63, 9]);
  t.deepEqual(counts(corpusNamed("japanese")), [18, 108, 9, 9, 9, 28, 9, 18, 90]);
});

const thing = fc.constantFrom("a", "b");
const event = fc.oneof(
  thing.map((x) => `F(${x})`),
  fc.tuple(thing, thing).map(([x, y]) => `G(${x}, ${y})`),
  fc.tuple(thing, thing).map(([x, y]) => `G(${x}, F(${y}))`),
);
const line = fc.record({
  utterance: fc
    .array(fc.constantFrom(..."pqrstu"), { minLength: 2, maxLength: 4, size: "xsmall" })
    .map((words) => words.join(" ")),
  meanings: fc.array(event, { minLength: 1, maxLength: 3 }),
});
const side = fc.constantFrom("initial", "final");
const arbitraryCorpus = fc
  .array(line, { minLength: 1, maxLength: 3 })
  .map((lines) => readCorpus(lines.map((line) => JSON.stringify(line)).join("\n")));
const language = (utterances) =>
  fc
    .record({
      vocabulary: fc.integer({ min: 8, max: 14 }),
      utterances,
      candidates: fc.integer({ min: 1, max: 3 }),
      head: side,
      spec: side,
      seed: fc.nat(),
    })
    .map(synthesize);
const shortCorpus = language(fc.constant(12)).map(({ corpus }) =>
  [...corpus].filter(({ words }) => words.length <= 3).slice(0, 3),
);

test("exact equals blind on random corpora, with hints on and off", (t) => {
  check(t, 60, fc.oneof(arbitraryCorpus, shortCorpus), (corpus) => {
    const oracle = blind(davra, corpus);
    for (const learned of [
      exact(davra, corpus),
      exact(davra, corpus, { hints: false }),
      blind(davra, corpus, { hints: true }),
    ]) {
      deepStrictEqual(summary(learned), summary(oracle));
      deepStrictEqual(modelsOf(learned), modelsOf(oracle));
      deepStrictEqual(learned.first() && printModel(learned.first()), modelsOf(oracle)[0]);
    }
  });
});

test("blind finds the same models under every strategy", (t) => {
  check(t, 12, shortCorpus, fc.nat(), (corpus, seed) => {
    const expected = modelsOf(exact(davra, corpus.slice(0, 2)));
    for (const strategy of Object.keys(strategies))
      deepStrictEqual(modelsOf(blind(davra, corpus.slice(0, 2), { strategy, seed })), expected);
  });
});

test("corpus order does not change the result, and the true model is among those found", (t) => {
  check(t, 15, language(fc.integer({ min: 5, max: 25 })), fc.nat(), ({ corpus, model }, seed) => {
    const lines = [...corpus].filter(({ words }) => words.length <= 5);
    const [shuffled] = fc.sample(fc.shuffledSubarray(lines, { minLength: lines.length }), {
      seed,
      numRuns: 1,
    });
    const learned = exact(davra, lines);
    deepStrictEqual(summary(exact(davra, shuffled, { trace: true })), summary(learned));
    for (const [unknown, values] of learned.possible) ok(values.includes(model.get(unknown)));
    strictEqual(exact(davra, lines, { prior: model }).count, 1n);
    strictEqual(exact(davra, lines, { prior: learned.first() }).count, 1n);
  });
});

test("a prior is never retracted, and may speak of other words", (t) => {
  const given = (propositions) => ({ prior: readModel(davra, JSON.stringify({ propositions })) });
  const english = corpusNamed("english");
  for (const learn of [
    exact,
    (theory, corpus, options) => blind(theory, corpus, { ...options, strategy: "backjumping" }),
  ]) {
    t.is(learn(davra, english, given({ "category(to)": "P", "meaning(zebra)": "z" })).count, 3n);
    t.is(learn(davra, english, given({ head: "final" })).count, 0n);
  }
});

test("10^300 models are counted, not listed", (t) => {
  const lines = Array.from({ length: 1000 }, (_, index) => `x${index} y${index}\tF(a)\tG(b)`);
  // Each line has two meanings. The order of subject and verb is shared, and that of head and complement is free.
  t.is(exact(davra, readCorpus(lines.join("\n"))).count, 4n * 2n ** 1000n);
});

test("a conflict is minimal", (t) => {
  const noisy = fc.tuple(language(fc.constant(15)), fc.nat(), fc.nat()).map(([{ corpus }, a, b]) => {
    const lines = [...corpus].filter(({ words }) => words.length <= 4);
    return lines.map((line, index) =>
      index === a % lines.length ? { ...line, meanings: lines[b % lines.length].meanings } : line,
    );
  });
  check(t, 60, fc.oneof(arbitraryCorpus, noisy), (corpus) => {
    const conflict = findConflict(davra, corpus);
    strictEqual(conflict === undefined, exact(davra, corpus).count > 0n);
    if (conflict === undefined) return;
    const lines = conflict.observations.map((index) => corpus[index]);
    ok(conflict.minimal);
    strictEqual(exact(davra, lines).count, 0n);
    for (const index of lines.keys()) ok(exact(davra, lines.toSpliced(index, 1)).count > 0n);
  });
});

test("an utterance has an analysis at once, though it has very many", (t) => {
  const [longest] = corpusNamed("english").toSorted((a, b) => b.words.length - a.words.length);
  t.is(take(1, search(davra.explain(longest), { limits: { steps: 1e6 } })).length, 1);
});

test("backjumping makes 100 times fewer choices where an early mistake shows only late", (t) => {
  const corpus = corpusNamed("late-mistake");
  const [plain, jumping] = ["depth-first", "backjumping"].map((strategy) =>
    blind(davra, corpus, { strategy }),
  );
  t.deepEqual(modelsOf(jumping), modelsOf(plain));
  t.true(plain.count > 0n);
  t.true(plain.stats.choices > 100 * jumping.stats.choices);
});
