// Theories in Prolog, beside their twins in TypeScript.
import { deepStrictEqual, match, ok } from "node:assert";
import {
  analysesOf,
  blind,
  brackets,
  contextFree,
  davra,
  exact,
  printModel,
  readCorpus,
  readMeaning,
  readModel,
  revision,
  search,
  strategies,
  synthesize,
  thesisGrammars,
  versionSpace,
  weak,
  writeModel,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { theoryIn } from "../../grammars/prolog/theory.ts";
import { check } from "../support/check.ts";
import { read } from "../support/command.ts";
import { asSet, corpusNamed, expectedFor } from "../support/thesis.ts";

const example = (name) => theoryIn(read(`examples/theories/${name}.pl`), { name });
const modelsOf = (learned) => asSet(learned.models().map(printModel));
const possibleOf = ({ possible }) => Array.from(possible, ([unknown, values]) => `${unknown}: ${values}`);

function assertTwins(prolog, twin, corpus) {
  const expected = modelsOf(exact(twin, corpus));
  deepStrictEqual(modelsOf(exact(prolog, corpus)), expected);
  deepStrictEqual(modelsOf(exact(prolog, corpus, { hints: false })), expected);
  for (const strategy of Object.keys(strategies))
    deepStrictEqual(modelsOf(blind(prolog, corpus, { strategy })), expected, strategy);
  deepStrictEqual(modelsOf(versionSpace(prolog, corpus, { all: true })), expected);
  deepStrictEqual(possibleOf(weak(prolog, corpus)), possibleOf(weak(twin, corpus)));
  if (expected.length > 0)
    deepStrictEqual(printModel(revision(prolog, corpus).model), printModel(revision(twin, corpus).model));
}

test("Rayner et al.'s learner has G2's models under every learner and strategy", (t) => {
  const [rayner, g2] = [example("rayner"), contextFree(thesisGrammars.g2, "g2")];
  const corpus = readCorpus(read("examples/corpora/rayner.tsv"));
  assertTwins(rayner, g2, corpus);
  const { figure51 } = JSON.parse(read("examples/published/chapter-3.json"));
  const published = Object.entries(figure51).map(([word, [category]]) => [`category(${word})`, category]);
  t.true(modelsOf(exact(rayner, corpus)).includes(asSet([Object.fromEntries(published)])[0]));
  const utterance = fc.array(fc.constantFrom("a", "b", "c", "d"), { minLength: 2, maxLength: 5 });
  check(t, 8, fc.array(utterance, { minLength: 1, maxLength: 3 }), (lines) =>
    assertTwins(
      rayner,
      g2,
      lines.map((words) => ({ words, meanings: [] })),
    ),
  );
});

test("Davra in Prolog has the models of Davra in TypeScript", (t) => {
  const prolog = example("davra");
  for (const name of ["english", "japanese"])
    t.deepEqual(modelsOf(exact(prolog, corpusNamed(name))), asSet(expectedFor(`davra-${name}`).models));
  assertTwins(prolog, davra, corpusNamed("english").slice(0, 2));
  check(t, 2, fc.nat(1000), (seed) => {
    const corpus = [...synthesize({ seed, vocabulary: 20, utterances: 40 }).corpus];
    const [ours, theirs] = [prolog, davra].map((theory) => exact(theory, corpus));
    deepStrictEqual([ours.count, possibleOf(ours)], [theirs.count, possibleOf(theirs)]);
  });
});

// A body has two parameters to assume, and may call the predicates after its own.
const names = ["p", "q", "r"];
const bodies = (callees) =>
  fc.letrec((tie) => ({
    body: fc.oneof(
      { maxDepth: 3, depthSize: "medium" },
      fc.constantFrom(
        ...["true", "fail", "!", "cost(1)", "value_of(x, _)", "value_of(y, _)", "member(_, [1, 2])"],
        ...["assume(x, a)", "assume(x, b)", "assume(y, a)", "assume(y, b)", ...callees, ...callees],
      ),
      fc
        .tuple(
          fc.constantFrom(
            ...["(A, B)", "(A, B, C)", "(value_of(x, _), A, B)", "(A ; B)", "(A ; B ; C)", "(A -> B ; C)"],
            ...[
              "(A *-> B ; C)",
              "\\+ (A)",
              "findall(z, A, [_ | _])",
              "catch((A, throw(z) ; B), z, C)",
              "call(A)",
            ],
          ),
          tie("body"),
          tie("body"),
          tie("body"),
        )
        .map(([form, ...parts]) => `(${form.replace(/[ABC]/g, (letter) => parts["ABC".indexOf(letter)])})`),
    ),
  })).body;
const programs = fc
  .tuple(
    fc.subarray(names),
    ...names.map((_, index) => fc.array(bodies(names.slice(index + 1)), { minLength: 1, maxLength: 3 })),
  )
  .map(([tabled, ...predicates]) =>
    [
      "parameter(x, [a, b]). parameter(y, [a, b]). explain(_) :- p.",
      ...tabled.map((name) => `:- table ${name}/0.`),
      ...predicates.flatMap((clauses, index) => clauses.map((body) => `${names[index]} :- ${body}.`)),
    ].join("\n"),
  );

test("cut, negation, conditions, findall and catch never lose or add a model without an error", (t) => {
  const corpus = [{ words: ["w"], meanings: [] }];
  const seen = { agreed: 0, refused: 0 };
  check(t, 150, programs, (text) => {
    const theory = theoryIn(text, { file: "my.pl" });
    const isModel = (propositions) => {
      const model = readModel(theory, JSON.stringify({ propositions }));
      return [...search(theory.explain(corpus[0]), { model })].length > 0;
    };
    const expected = asSet([..."ab"].flatMap((x) => [..."ab"].map((y) => ({ x, y }))).filter(isModel));
    const learners = [
      () => exact(theory, corpus),
      () => versionSpace(theory, corpus, { all: true }),
      ...Object.keys(strategies).map((strategy) => () => blind(theory, corpus, { strategy })),
    ];
    for (const learn of learners) {
      let learned;
      try {
        learned = learn();
      } catch (error) {
        match(error.message, /^my\.pl:\d+: [xy] is not set, and .* would lose models/);
        seen.refused++;
        continue;
      }
      deepStrictEqual(modelsOf(learned), expected);
      seen.agreed++;
    }
  });
  ok(seen.agreed > 200 && seen.refused > 200);
});

test("left recursion with a table ends under every learner", (t) => {
  const theory = theoryIn(
    `unknown(category(_), ['N', 'V', 'P']).
    :- table np//0.
    explain(Words) :- phrase((np, word('V')), Words).
    np --> np, word('P'), np ; word('N').
    word(Category) --> [Word], { assume(category(Word), Category) }.`,
    {},
  );
  const corpus = readCorpus("cats in boxes on mats purr\nmats purr");
  assertTwins(theory, contextFree("S -> NP V\nNP -> NP P NP | N\nwords: N V P"), corpus);
  t.is(exact(theory, corpus).count, 1n);
});

test("tabled grammar rules are the nodes of trees", (t) => {
  const theory = theoryIn(
    `:- table s//0, np//1, gap//0.
    explain(Words) :- phrase(s, Words).
    s --> np(N), verb(N), gap, [today].
    np(N) --> np(_), [and], np(_), { N = plural }.
    np(single) --> [_].
    verb(plural) --> [run].
    gap --> [].`,
    {},
  );
  const trees = analysesOf(theory, { words: "Ann and <b> run today".split(" "), meanings: [] });
  t.deepEqual(
    Array.from(trees, ({ tree }) => brackets(tree)),
    ["[s [np(plural) [np(single) Ann] and [np(single) <b>]] run [gap ∅] today]"],
  );
});

test("odd words, names and values survive learning, a model file, interpret and express", (t) => {
  const theory = theoryIn(
    `:- op(400, yfx, \\).
    unknown(meaning(_)).
    unknown(category(the), [d]).
    unknown(category(_), [s\\np, 1, 'A b']).
    parameter(order(P), [1]) :- member(P, [v, n]).
    explain([W], Ms) :- atom(W), member(M, Ms), assume(meaning(W), M), (assume(category(W), s\\np) ; W == the).
    interpret([W], M) :- value_of(meaning(W), M), value_of(category(W), _\\np).
    express(M, ['=1+1']) :- value_of(meaning('=1+1'), M).`,
    {},
  );
  const pairs = [
    ["</script><b>", "X"],
    ["=1+1", "'new york'"],
    ["$x_1%", "PATH()"],
    ["12", "12"],
    ["[]", "[](_, _)"],
    ["__proto__", "constructor(it\\s, '?0')"],
  ].map(([word, meaning]) => ({ words: [word], meanings: [readMeaning(meaning)] }));
  const learned = exact(theory, [...pairs, { words: ["the"], meanings: pairs[0].meanings }]);
  t.is(learned.count, 1n);
  t.like(printModel(learned.first()), { "order(n)": "1", "category(12)": "s\\np", "category(the)": "d" });
  const model = readModel(theory, writeModel(theory, learned.first()));
  for (const { words, meanings } of pairs)
    t.deepEqual([...search(theory.interpret(words), { model })], meanings);
  t.deepEqual([...search(theory.express(pairs[1].meanings[0]), { model })], [["=1+1"]]);
});

test("a hint saves work and changes no model", (t) => {
  const theory = theoryIn(
    `unknown(size(_), [1, 2, 3]).
    explain([small, W]) :- assume(size(small), 1), assume(size(W), 1).
    explain([W]) :- member(Least, [1, 3]), could_be(size(W), =<(Least)), write(Least), value_of(size(W), N), N >= Least.`,
    { print: (text) => (printed += text) },
  );
  const corpus = readCorpus("small x\nx");
  let printed = "";
  const hinted = modelsOf(exact(theory, corpus, { trace: true }));
  t.false(printed.includes("3"));
  t.deepEqual(modelsOf(exact(theory, corpus, { trace: true, hints: false })), hinted);
  t.true(printed.includes("3"));
});
