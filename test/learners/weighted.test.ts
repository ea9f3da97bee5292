import { deepStrictEqual, ok } from "node:assert";
import {
  blind,
  contextFree,
  davra,
  forestOf,
  kenunia,
  thesisGrammars,
  defineTheory,
  fail,
  LimitError,
  meaningOf,
  none,
  printModel,
  readCorpus,
  readModel,
  referent,
  synthesize,
  weighted,
  WeightedParser,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { read } from "../support/command.ts";

const side = fc.constantFrom("initial", "final");
const timesHeard = (corpus, word) => corpus.filter(({ words }) => words.includes(word)).length;
const sensesOf = (learned, word) => learned.possible.get(meaningOf(word)) ?? [];

test("through noise it finds the word order, the meanings and the wrong lines", (t) =>
  check(t, 3, fc.nat(1000), side, side, (seed, head, spec) => {
    const language = synthesize({ utterances: 400, vocabulary: 40, noise: 0.2, seed, head, spec });
    const corpus = [...language.corpus];
    const learned = weighted(davra, corpus);
    deepStrictEqual(
      davra.parameters.map((parameter) => learned.model.get(parameter)),
      [head, spec],
    );
    const common = language.lexicon.filter(({ word }) => timesHeard(corpus, word) >= 10);
    const right = common.filter(({ word, meaning }) => sensesOf(learned, word)[0] === meaning);
    ok(right.length >= 0.95 * common.length, `${right.length} of ${common.length}`);
    const wrong = [...corpus.keys()].filter((index) => !corpus[index].meanings.includes(corpus[index].gold));
    const caught = learned.noise.filter((index) => wrong.includes(index));
    ok(caught.length >= 0.75 * wrong.length && caught.length >= 0.9 * learned.noise.length);
  }));

test("on a clean corpus its heaviest meanings are those of a model that backtracking finds", (t) =>
  check(t, 3, fc.nat(1000), (seed) => {
    const corpus = [...synthesize({ utterances: 120, vocabulary: 10, candidates: 2, seed }).corpus];
    const shortFirst = corpus.toSorted((a, b) => a.words.length - b.words.length);
    const { possible } = blind(davra, shortFirst, { strategy: "backjumping" });
    const learned = weighted(davra, corpus, { seed });
    deepStrictEqual(learned.noise, []);
    for (const [unknown, value] of learned.model) ok(possible.get(unknown).includes(value), `${unknown}`);
  }));

test("it learns both senses of a homonym, and parses with either", (t) => {
  const language = synthesize({ utterances: 800, vocabulary: 30, noise: 0.1, homonymy: 0.3, seed: 4 });
  const corpus = [...language.corpus];
  const learned = weighted(davra, corpus);
  const homonyms = language.lexicon.filter((a) => language.lexicon.some((b) => a !== b && a.word === b.word));
  t.is(homonyms.length, 6);
  for (const { word, meaning } of homonyms) t.true(sensesOf(learned, word).includes(meaning), word);
  const parser = new WeightedParser(davra, learned);
  const distinct = corpus.filter(({ words }) => new Set(words).size === words.length);
  for (const { word } of homonyms)
    for (const { words, gold } of distinct.filter(({ words }) => words.includes(word)).slice(0, 8))
      t.true(parser.parse(words).found.some(({ value }) => value === gold));
});

test("a seed gives one result, and a prior is kept against the evidence", (t) => {
  const language = synthesize({ utterances: 150, vocabulary: 20, noise: 0.2 });
  const corpus = [...language.corpus];
  t.deepEqual(weighted(davra, corpus, { seed: 3 }).weights, weighted(davra, corpus, { seed: 3 }).weights);
  const { word } = language.lexicon[0];
  const propositions = { head: "final", [`meaning(${word})`]: "absent" };
  const learned = weighted(davra, corpus, { prior: readModel(davra, JSON.stringify({ propositions })) });
  t.like(printModel(learned.model), propositions);
  t.true([...corpus.keys()].every((at) => !corpus[at].words.includes(word) || learned.noise.includes(at)));
});

test("on the thesis's small corpora no line is noise, and the model parses each", (t) => {
  const theory = kenunia();
  const prior = readModel(theory, read("examples/corpora/kenunia-prior.json"));
  const syntax = contextFree(thesisGrammars.g2).withoutMeanings;
  for (const [general, file, options] of [
    [theory, "kenunia.jsonl", { prior }],
    [syntax, "section-3-3-syntax.tsv", {}],
    [davra, "english.jsonl", {}],
  ]) {
    const corpus = readCorpus(read(`examples/corpora/${file}`));
    const learned = weighted(general, corpus, options);
    t.deepEqual(learned.noise, [], file);
    for (const line of corpus) {
      const program = forestOf(general.explain(line), { model: options.prior, possible: learned.possible });
      t.not(program.roots.length, 0, line.utterance);
    }
  }
});

test("a limit is never taken for noise", (t) => {
  const corpus = [...synthesize({ utterances: 50 }).corpus];
  t.throws(() => weighted(davra, corpus, { limits: { steps: 1000 } }), { instanceOf: LimitError });
  const cramped = weighted(davra, corpus, { limits: { tableSize: 5 } });
  t.is(cramped.skipped.length + cramped.noise.length, corpus.length);
  t.true(cramped.skipped.length > 25);
  const hopeless = defineTheory({ name: "hopeless", unknownsOf: () => [], explain: () => fail() });
  t.like(weighted(hopeless, corpus), { noise: [...corpus.keys()], skipped: [] });
});

test("referent: a word names what is in view whenever it is said, and the others name nothing", (t) => {
  const toys = ["cow", "pig", "hat", "cup", "dog", "car"];
  const lines = toys.flatMap((toy, at) =>
    [1, 2, 3, 4, 5].flatMap((step) =>
      ["look the", "it is a"].map((frame) => `${frame} ${toy}y;${toy};${toys[(at + step) % toys.length]}`),
    ),
  );
  const { model } = weighted(referent, readCorpus(lines.join("\n")));
  for (const toy of toys) t.is(String(model.get(meaningOf(`${toy}y`))), toy);
  for (const word of ["look", "the", "it", "is", "a"]) t.is(model.get(meaningOf(word)), none);
});
