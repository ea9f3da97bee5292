import { deepStrictEqual, ok, strictEqual } from "node:assert";
import {
  assume,
  blind,
  brackets,
  cost,
  davra,
  defineTheory,
  exact,
  kenunia,
  LimitError,
  oneOf,
  printModel,
  readModel,
  revision,
  synthesize,
  tabled,
  unknown,
  versionSpace,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { corpus, given, modelOf, steps } from "../support/kenunia.ts";
import { corpusNamed } from "../support/thesis.ts";

test("revision gives the 27 steps of Appendix B, with their trees", (t) => {
  const learned = revision(kenunia(), corpus, { prior: modelOf(given), trace: true });
  t.deepEqual(
    learned.steps.map(({ pass, retracted, added, model, tree, cost }) => [
      pass,
      ...[retracted, added, model].map(printModel),
      brackets(tree),
      cost,
    ]),
    steps.map(({ pass, retracted, added, model, tree, empties }) => [
      pass,
      retracted,
      added,
      model,
      tree,
      empties,
    ]),
  );
});

test("revision converges on a model from other orders of the corpus", (t) => {
  for (const order of ["480125367", "012384567"]) {
    const { model } = revision(
      kenunia(),
      [...order].map((index) => corpus[index]),
      { prior: modelOf(given) },
    );
    t.true(exact(kenunia(), corpus, { prior: model }).isConsistent);
  }
});

test("version-space finds Davra's nine models, and knows when there is only one", (t) => {
  const english = corpusNamed("english");
  const priorOf = (more) =>
    readModel(davra, JSON.stringify({ propositions: { head: "initial", spec: "initial", ...more } }));
  const learned = versionSpace(davra, english, { prior: priorOf({}), all: true });
  t.deepEqual(learned.models().map(printModel), exact(davra, english).models().map(printModel));
  t.false(versionSpace(davra, english, { prior: priorOf({ "category(to)": "P" }) }).isUnique);
  t.true(
    versionSpace(davra, english, { prior: priorOf({ "category(to)": "P", "category(from)": "P" }) }).isUnique,
  );
});

for (const learn of [versionSpace, revision]) {
  test(`${learn.name}: a synthetic language is learned, and the cap on passes is no verdict`, (t) => {
    const { corpus: lines } = synthesize({ vocabulary: 12, utterances: 40, candidates: 2 });
    const synthetic = [...lines];
    const { model, passes } = learn(davra, synthetic);
    t.is(exact(davra, synthetic, { prior: model }).count, 1n);
    t.throws(() => learn(davra, synthetic, { limits: { passes: passes - 1 } }), {
      instanceOf: LimitError,
      message: /passes/,
    });
  });
}

// An observation lists its analyses. Each sets some unknowns, perhaps twice and perhaps of other words, at a cost.
const valueOfWord = (word) => unknown("value", word, [0, 1, 2]);
const parameter = unknown("parameter", undefined, [0, 1, 2]);
const set = tabled((word, value) => assume(word === "" ? parameter : valueOfWord(word), value));
const listed = defineTheory({
  name: "listed",
  parameters: [parameter],
  unknownsOf: (word) => [valueOfWord(word)],
  *explain({ meanings }) {
    const { price, settings } = yield* oneOf(meanings);
    yield* cost(price);
    for (const [word, value] of settings) yield* set(word, value);
  },
});

const arbitraryLine = (foreign) =>
  fc.uniqueArray(fc.constantFrom(..."abcd"), { minLength: 1, maxLength: 2 }).chain((words) =>
    fc.record({
      words: fc.constant(words),
      meanings: fc.array(
        fc.record({
          price: fc.nat(2),
          settings: fc.array(fc.tuple(fc.constantFrom(...words, ...words, "", ...foreign), fc.nat(2)), {
            minLength: 1,
            maxLength: 3,
          }),
        }),
        { minLength: 1, maxLength: 5, size: "max" },
      ),
    }),
  );
const everyWord = { words: [..."abcd"], meanings: [{ price: 0, settings: [] }] };
const arbitraryCorpus = fc
  .constantFrom("", "", "a")
  .chain((foreign) => fc.array(arbitraryLine(foreign), { maxLength: 8, size: "max" }))
  .map((lines) => [...lines, everyWord]);

const contains = (model, part) => part.every((value, unknown) => model.get(unknown) === value);

test("both agree with blind, and no nogood excludes a model", (t) => {
  check(t, 500, arbitraryCorpus, (lines) => {
    const models = blind(listed, lines).models();
    const options = { trace: true, limits: { passes: 1000 } };
    const [first, second] = [versionSpace(listed, lines, options), revision(listed, lines, options)];
    for (const { isConsistent, model, steps } of [first, second]) {
      strictEqual(isConsistent, models.length > 0);
      if (isConsistent)
        strictEqual(models.filter((other) => contains(other, model)).length, 3 ** (5 - model.size));
      for (const nogood of steps.flatMap(({ nogoods }) => nogoods))
        ok(!models.some((other) => contains(other, nogood)));
    }
    if (first.isConsistent) strictEqual(first.isUnique, models.length === 1);
    deepStrictEqual(
      versionSpace(listed, lines, { ...options, all: true })
        .models()
        .map(printModel),
      models.map(printModel),
    );
  });
});

test("the analysis adopted is the cheapest, and then the first key by key", (t) => {
  check(t, 300, arbitraryLine(""), (line) => {
    const ranked = line.meanings
      .filter(({ settings }) => settings.every(([word, value]) => new Map(settings).get(word) === value))
      .map(({ price, settings }) =>
        [price, ...[...line.words, ""].map((word) => new Map(settings).get(word) ?? "-")].join(),
      );
    const [step] = revision(listed, [line], { trace: true }).steps;
    const keys = [...line.words.map(valueOfWord), parameter];
    strictEqual(step && [step.cost, ...keys.map((key) => step.added.get(key, "-"))].join(), ranked.sort()[0]);
  });
});
