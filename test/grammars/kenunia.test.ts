import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { blind, exact, InputError, kenunia, printModel, ProgramError } from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { analyses, corpus, figure411, given, modelOf, observation } from "../support/kenunia.ts";
import { plainAnalyses } from "../support/plain-kenunia.ts";
import { asSet } from "../support/thesis.ts";

const sorted = (list) =>
  asSet(list.map(({ tree, empties, propositions }) => ({ tree, empties, ...propositions })));

function agreesWithPlain(line, model, empties, caseByChain = false) {
  const ours = analyses(line, model, { empties, case: caseByChain ? "chain" : "position" });
  const plain = plainAnalyses(line.words, line.meanings.map(String), model, { empties, caseByChain });
  deepStrictEqual(sorted(ours), sorted(plain));
  return ours;
}

test("the counts of analyses from an empty model", (t) => {
  const counts = (line) => {
    const found = analyses(line, given);
    return [0, 1, 2, 3].map((k) => found.filter(({ empties }) => empties === k).length);
  };
  t.deepEqual(
    [0, 3, 8, 4].map((index) => counts(corpus[index])),
    [
      [0, 8, 20, 52],
      [2, 64, 224, 732],
      [0, 16, 28, 96],
      [0, 42, 140, 444],
    ],
  );
});

test("the analyses are those of plain generate-and-filter, for any lexicon", (t) => {
  const entry = fc.record({
    referent: fc.constantFrom("⊥", "p", "q"),
    grid: fc.constantFrom("", "", "", "A:0", "A:1", "A:0 B:1", "A:1 B:1"),
  });
  check(
    t,
    60,
    fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 3 }),
    fc.record({ a: entry, b: entry, c: entry, "∅": entry }),
    fc.subarray(["A(p)", "A(q)", "B(p)", "B(q)"], { minLength: 2 }),
    fc.boolean(),
    (words, lexicon, map, caseByChain) => {
      const model = Object.fromEntries(
        Object.entries(lexicon).flatMap(([word, entry]) =>
          Object.entries(entry).map(([name, value]) => [`${name}(${word})`, value]),
        ),
      );
      agreesWithPlain(observation(words.join(" "), map), model, 5 - words.length, caseByChain);
    },
  );
});

test("a verb may bind a trace in the subject, which it m-commands", (t) => {
  const line = observation("the cup -ed roll -ed run to John", ["THEME(person1)", "GOAL(person1)"]);
  const model = {
    ...figure411,
    "grid(roll)": "",
    "grid(run)": "",
    "bar-level(run)": "2",
    "head N0": "initial",
    "adjoin N2": "right",
  };
  const trees = agreesWithPlain(line, model, 3).map(({ tree }) => tree);
  t.true(trees.some((tree) => /V0_1 t.*V0_1 roll/.test(tree)));
});

test("Figure 4.11 gives each utterance one analysis, with three empty terminals", (t) => {
  for (const line of corpus) t.like(analyses(line, figure411), { length: 1, 0: { empties: 3 } });
});

test("case by chain lets a question word stand in the specifier of CP", (t) => {
  const who = { "category(who)": "D", "bar-level(who)": "2", "referent(who)": "person2", "grid(who)": "" };
  const line = observation("who John face -ed", ["PATIENT(person1)", "GOAL(person2)"]);
  const parse = (options) => analyses(line, { ...figure411, ...who }, options);
  t.deepEqual([parse({ empties: 5 }), parse({ case: "chain" })], [[], []]);
  t.deepEqual(parse({ case: "chain", empties: 4 }), [
    {
      tree: "[C2 [D2_1 who] [C1 [I2 [D2_2 john] [I1 [I0 [V0_3 face] [I0 -ed]] [V2 [D2_2 t] [V1 [D2_1 t] [V0_3 t]]]]] [C0 ∅]]]",
      empties: 4,
      propositions: { "head C1": "final" },
    },
  ]);
});

test("exact finds the 32 models, which are 2,048 over all parameters, and none with two empties", (t) => {
  const expected = readFileSync("test/fixtures/kenunia-models.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const prior = modelOf(given);
  const learned = exact(kenunia(), corpus, { prior });
  const inUse = learned
    .models()
    .map((model) => printModel(model.filter((_, unknown) => String(unknown) in expected[0])));
  t.is(learned.count, 2048n);
  t.deepEqual([...new Set(asSet(inUse))], asSet(expected));
  t.false(exact(kenunia({ empties: 2 }), corpus, { prior }).isConsistent);
});

test("with no prior, referents and grids are learned too", (t) => {
  const learned = exact(kenunia(), corpus);
  const possible = learned.possible
    .mapEntries(([unknown, values]) => [String(unknown), values.join()])
    .toObject();
  t.like(possible, {
    "referent(john)": "person1",
    "referent(mary)": "person2",
    "category(-ed)": "I",
    "category(face)": "V",
  });
  const model = printModel(learned.first());
  for (const { words, meanings } of corpus)
    t.not(plainAnalyses(words, meanings.map(String), model).length, 0);
  t.throws(() => exact(kenunia({ semantics: "given" }), corpus), {
    instanceOf: ProgramError,
    message: /the prior lacks referent\(\w+\)/,
  });
});

test("a name that gets no role in a line may refer to something that the line does not mention", (t) => {
  const rain = observation("John rain -ed to Mary", ["GOAL(person2)"]);
  const lines = [...corpus, rain];
  const model = printModel(exact(kenunia(), lines).first());
  t.like(model, { "referent(john)": "person1", "referent(mary)": "person2" });
  for (const { words, meanings } of lines) t.not(plainAnalyses(words, meanings.map(String), model).length, 0);
  // Alone, the line allows it each referent of the corpus, or none.
  const prior = modelOf(
    Object.fromEntries(Object.entries(model).filter(([key]) => key !== "referent(john)")),
  );
  t.deepEqual(
    exact(kenunia(), [rain], { prior })
      .models()
      .map((one) => printModel(one)["referent(john)"]),
    ["⊥", "person2"],
  );
});

test("the zero cannot be typed, as it would escape the bound on empty terminals", (t) => {
  t.throws(() => kenunia().check(observation("John roll -ed ∅", ["THEME(person1)"])), {
    instanceOf: InputError,
    message: /∅ is not heard/,
  });
});

test("blind agrees with exact", (t) => {
  const words = ["john", "roll", "-ed"].flatMap((word) => [`category(${word})`, `bar-level(${word})`]);
  const open = [...words, "head I0", "head I1", "referent(john)"];
  const unused = ["N0", "N1", "P1", "D1", "C1"].map((label) => [`head ${label}`, "final"]);
  const prior = modelOf(
    Object.fromEntries([...Object.entries(figure411), ...unused].filter(([key]) => !open.includes(key))),
  );
  const [learned, oracle] = [exact, blind].map((learn) =>
    learn(kenunia({ empties: 2 }), corpus.slice(0, 1), { prior }),
  );
  t.true(oracle.count > 0n);
  t.deepEqual(learned.models().map(printModel), oracle.models().map(printModel));
});

test("several θ-maps are rivals, and their mappings do not mix", (t) => {
  const count = (...meanings) => analyses(observation("John face -ed Mary", meanings), figure411).length;
  t.is(count("MAP(THEME(person1))", "MAP()", "MAP(PATIENT(person1), GOAL(person2))"), 1);
  t.is(count("MAP(PATIENT(person1))", "MAP(GOAL(person2))"), 0);
  t.throws(() => count("MAP(PATIENT(person1))", "GOAL(person2)"), { instanceOf: InputError });
  t.throws(() => count("GO(person1, PATH())"), { instanceOf: InputError, message: /not a θ-mapping/ });
});

test("grids are read as they are printed or typed", (t) => {
  const read = (text) => printModel(modelOf({ "grid(a)": text }))["grid(a)"];
  for (const text of ["PATIENT:1 GOAL:0", " {PATIENT : 1, GOAL : 0} ", "GOAL:0;PATIENT:1;GOAL:0"])
    t.is(read(text), "GOAL:0 PATIENT:1");
  t.deepEqual(["{}", "'a b':1 x:y:0"].map(read), ["", "'a b':1 x:y:0"]);
  for (const text of ["GOAL", "GOAL:2", "GOAL:0 1"]) t.throws(() => read(text), { instanceOf: InputError });
});
