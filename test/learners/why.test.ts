import { deepStrictEqual, ok } from "node:assert";
import { davra, exact, readMeaning, readModel, search, subsets, whatRulesOut, whyNoAnalysis } from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { corpusNamed } from "../support/thesis.ts";

const corpus = corpusNamed("english");
const learned = exact(davra, corpus);
const model = learned.first();
const claim = (propositions) => readModel(davra, JSON.stringify({ propositions }));
const hasModel = (lines, prior) => exact(davra, lines, { prior }).isConsistent;

test("the culprits are a smallest set that leaves no analysis, and each repair gives one", (t) => {
  const words = fc.array(fc.constantFrom("john", "the", "cup", "rolled", "faced"), {
    minLength: 1,
    maxLength: 3,
  });
  const meanings = fc.constantFrom(
    "GO(person1, PATH())",
    "GO(object1, PATH())",
    "ORIENT(person1, TO(object1))",
  );
  check(t, 25, words, meanings.map(readMeaning), (words, meaning) => {
    const line = { words, meanings: [meaning] };
    const { analysis, blame } = whyNoAnalysis(davra, model, line);
    deepStrictEqual(analysis !== undefined, hasModel([line], model));
    if (analysis !== undefined) return;
    ok(blame.smallest && !hasModel([line], blame.culprits));
    const relevant = model.filter((_, { subject }) => subject === undefined || words.includes(subject));
    for (const kept of search(subsets([...relevant.keys()])))
      if (kept.length === blame.culprits.size - 1)
        ok(
          hasModel(
            [line],
            relevant.filter((_, key) => kept.includes(key)),
          ),
        );
    ok(blame.repairs.length > 0 || blame.culprits.size === 0);
    for (const { retracted, assumed } of blame.repairs)
      ok(hasModel([line], model.deleteAll(retracted.keys()).merge(assumed)));
  });
});

test("without a meaning, word order is to blame; a word that is lacking gets a stand-in", (t) => {
  const { blame } = whyNoAnalysis(davra, model, { words: ["rolled", "john"], meanings: [] });
  t.deepEqual(
    blame.repairs.map(({ assumed }) => String([...assumed])),
    ["spec,final"],
  );
  const { lacking, analysis } = whyNoAnalysis(davra, model, { words: ["john", "slept"], meanings: [] });
  t.deepEqual([lacking, String(analysis.value)], [["slept"], "<slept>(person1)"]);
});

test("a value is ruled out just when no model has it, and by lines that are all needed", (t) => {
  const unknowns = [...learned.possible.keys()].filter(({ name }) => name === "category");
  check(t, 8, fc.constantFrom(...unknowns), fc.constantFrom("N", "V", "P", "NSPEC"), (unknown, value) => {
    const prior = claim({ [unknown]: value });
    const { by, conflict } = whatRulesOut(davra, corpus, prior);
    deepStrictEqual(by, learned.possible.get(unknown).includes(value) ? "nothing" : "observations");
    const lines = conflict?.observations.map((index) => corpus[index]) ?? [];
    deepStrictEqual(hasModel(lines, prior), by === "nothing");
    for (const index of lines.keys()) ok(hasModel(lines.toSpliced(index, 1), prior));
  });
});

test("the prior, and a corpus with no model, are told from lines that rule a value out", (t) => {
  const final = claim({ head: "final" });
  t.is(whatRulesOut(davra, corpus, final, { prior: model }).by, "prior");
  t.is(whatRulesOut(davra, [{ words: ["john"], meanings: [readMeaning("x")] }], final).by, "contradiction");
});
