import { deepStrictEqual } from "node:assert";
import {
  blind,
  contextFree,
  davra,
  exact,
  fractureOrNone,
  InputError,
  none,
  printModel,
  readCorpus,
  readMeaning,
  synthesize,
  thesisGrammars,
  weak,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { answers } from "../support/programs.ts";
import { asSet, corpusNamed, expectedFor } from "../support/thesis.ts";

const [maimra, g2] = ["maimra", "g2"].map((name) => contextFree(thesisGrammars[name], name));
const modelsOf = (learned) => asSet(learned.models().map(printModel));
const bare = (corpus) => corpus.map(({ words }) => ({ words, meanings: [] }));

test("Maimra and G2 give the published lexica, and the count after each utterance", (t) => {
  const cases = [
    [maimra, corpusNamed("english"), "maimra-english"],
    [g2, corpusNamed("section-3-3"), "section-3-3"],
  ];
  for (const [theory, corpus, name] of cases) {
    const learned = exact(theory, corpus, { trace: true });
    t.deepEqual(learned.counts.map(Number), expectedFor(name).counts);
    for (const found of [
      learned,
      exact(theory, corpus, { hints: false }),
      blind(theory, corpus, { strategy: "backjumping" }),
    ])
      t.deepEqual(modelsOf(found), asSet(expectedFor(name).models));
  }
  t.deepEqual(
    exact(maimra, corpusNamed("japanese"), { trace: true }).counts.map(Number),
    [258, 54, 32, 23, 48, 0, 0, 0, 0],
  );
});

test("with no meanings, it learns categories alone", (t) => {
  const { models, counts } = expectedFor("section-3-3-syntax-only");
  const categories = models.map((model) =>
    Object.fromEntries(Object.entries(model).filter(([key]) => key.startsWith("category"))),
  );
  const corpus = bare(corpusNamed("section-3-3"));
  t.deepEqual(exact(g2, corpus, { trace: true }).counts.map(Number), counts);
  for (const learn of [exact, blind]) t.deepEqual(modelsOf(learn(g2, corpus)), asSet(categories));
});

// Random grammars have left recursion, empty rules and cycles. An item is [categories, suffix].
const item = fc.tuple(
  fc.uniqueArray(fc.constantFrom("S", "T", "A", "B", "A", "B"), { minLength: 1, maxLength: 2 }),
  fc.constantFrom("", "", "", "?", "*", "+"),
);
const alternative = fc.record({ items: fc.array(item, { maxLength: 3 }), head: fc.nat(3) });
const grammar = fc.record({
  S: fc.array(alternative, { minLength: 1, maxLength: 2 }),
  T: fc.array(alternative, { minLength: 1, maxLength: 2 }),
});
const headOf = ({ items, head }) => (items[head]?.[1] === "" ? head : undefined);

function textOf(rules) {
  const side = (rule) =>
    rule.items
      .map(([names, suffix], index) => {
        const marked = names.map((name) => (index === headOf(rule) ? `${name}^` : name));
        return (marked.length > 1 ? `(${marked.join(" | ")})` : marked[0]) + suffix;
      })
      .join(" ") || "ε";
  return Object.entries(rules)
    .map(([name, list]) => `${name} -> ${list.map(side).join(" | ")}`)
    .join("\n");
}

/** Whether a lexicon lets the words mean this: a least fixed point over the rules as they are written. */
function derives(rules, entries, meaning) {
  const known = new Set();
  const goals = new Map();
  const holds = (name, from, to, m) => {
    if (!(name in rules)) return to === from + 1 && entries[from][0] === name && entries[from][1] === m;
    const key = `${name} ${from} ${to} ${m}`;
    if (!goals.has(key)) goals.set(key, [name, from, to, m]);
    return known.has(key);
  };
  const matches = (rule, start, to, whole) => {
    // A state is an item, a position, the meaning left for the head, and the head once it is chosen.
    const states = new Map();
    const reach = (...state) => states.set(state.join("|"), state);
    reach(0, false, start, whole, undefined);
    for (const [index, isMet, from, m, head] of states.values()) {
      if (index === rule.items.length) {
        if (from === to && (head ? holds(...head, m) : start === to && m === none)) return true;
        continue;
      }
      const [names, suffix] = rule.items[index];
      if (isMet || suffix === "?" || suffix === "*") reach(index + 1, false, from, m, head);
      if (isMet && (suffix === "" || suffix === "?")) continue;
      for (const name of names)
        for (let end = from; end <= to; end++) {
          if (!head && (headOf(rule) ?? index) === index) reach(index, true, end, m, [name, from, end]);
          if (headOf(rule) !== index)
            for (const { part, rest } of fracturesOf(m))
              if (holds(name, from, end, part)) reach(index, true, end, rest, head);
        }
    }
    return false;
  };
  for (let size = -1; size !== known.size + goals.size;) {
    size = known.size + goals.size;
    holds("S", 0, entries.length, meaning);
    for (const [key, [name, ...rest]] of goals)
      if (!known.has(key) && rules[name].some((rule) => matches(rule, ...rest))) known.add(key);
  }
  return holds("S", 0, entries.length, meaning);
}

const fractures = new Map();
const fracturesOf = (meaning) =>
  fractures.get(meaning) ?? fractures.set(meaning, answers(fractureOrNone(meaning))).get(meaning);

test("on random grammars, exact and blind find just the lexica under which the rules derive the utterance", (t) => {
  const meaning = readMeaning("F(a)");
  const utterance = fc.array(fc.constantFrom("x", "y"), { minLength: 1, maxLength: 3 });
  check(t, 120, grammar, utterance, fc.boolean(), (rules, words, withMeanings) => {
    let theory;
    try {
      theory = contextFree(textOf(rules));
    } catch (error) {
      fc.pre(!/is not used|never be completed|can mean nothing/.test(error.message));
      throw error;
    }
    const senses = withMeanings ? ["F(a)", "F(?0)", "a", "⊥"].map((text) => readMeaning(text)) : [none];
    const entries = theory
      .unknownsOf("x")[0]
      .domain.flatMap((category) => senses.map((sense) => [category, sense]));
    const lexica = [...new Set(words)].reduce(
      (partial, word) =>
        partial.flatMap((lexicon) => entries.map((entry) => ({ ...lexicon, [word]: entry }))),
      [{}],
    );
    const expected = lexica
      .filter((lexicon) =>
        derives(
          rules,
          words.map((word) => lexicon[word]),
          withMeanings ? meaning : none,
        ),
      )
      .map((lexicon) =>
        Object.fromEntries(
          Object.entries(lexicon).flatMap(([word, [category, sense]]) => [
            [`category(${word})`, category],
            ...(withMeanings ? [[`meaning(${word})`, String(sense)]] : []),
          ]),
        ),
      );
    const corpus = [{ words, meanings: withMeanings ? [meaning] : [] }];
    for (const learned of [exact(theory, corpus), blind(theory, corpus, { limits: { steps: 5e6 } })])
      deepStrictEqual(modelsOf(learned), asSet(expected), textOf(rules));
  });
});

test("weak keeps what each utterance alone allows", (t) => {
  const corpora = fc
    .nat()
    .map((seed) =>
      [...synthesize({ vocabulary: 8, utterances: 6, candidates: 2, seed }).corpus].filter(
        ({ words }) => words.length <= 4,
      ),
    );
  check(t, 30, fc.constantFrom(davra, maimra, g2), corpora, (theory, corpus) => {
    fc.pre(corpus.length > 0);
    const alone = corpus.map((line) => exact(theory, [line]).possible);
    const expected = alone.reduce((kept, next) =>
      kept.mergeWith((a, b) => a.filter((value) => b.includes(value)), next),
    );
    const isConsistent = alone.every(({ size }) => size > 0) && expected.every(({ length }) => length > 0);
    const learned = weak(theory, corpus);
    deepStrictEqual(learned.isConsistent, isConsistent);
    deepStrictEqual(
      learned.possible.mapKeys(String).toObject(),
      isConsistent ? expected.mapKeys(String).toObject() : {},
    );
  });
});

test("a grammar may be typed in several ways", (t) => {
  const corpus = readCorpus("a b c d\na b");
  const typed =
    "% mine\r\nS → NP VP  # comment\r\n\r\nNP ::= Q N\r\nQ -> D | ϵ\r\nVP --> V\r\n   | V NP...\r\nWords: N, V, D\r\n";
  t.deepEqual(
    modelsOf(exact(contextFree(typed), corpus)),
    modelsOf(exact(contextFree("S -> NP VP\nNP -> [D] N\nVP -> V NP*"), corpus)),
  );
  t.true(exact(contextFree(typed), corpus).count > 0n);
});

test("a mistake in a grammar gets its line", (t) => {
  const mistakes = [
    ["# nothing", undefined, /no rules/],
    ["S -> A\nS A B", 2, /neither a rule/],
    ["S -> [A B", 1, /expected "\]" at the end/],
    ["S -> A |", 1, /ε for nothing/],
    ["S -> (D) N", 1, /write \[X\]/],
    ["S -> NP + VP", 1, /one or more/],
    ["S -> NP[sg] VP", 1, /no features/],
    ["%start T\nS -> A", 1, /no %start/],
    ["S -> N V\nN -> john | mary", 2, /john looks like a word/],
    ["S -> 'the' N", 1, /has no words/],
    ["\nS -> A^ B^", 2, /only one head/],
    ["S -> A^+", 1, /only one head/],
    ["S -> [A^] B", 1, /cannot be optional/],
    ["S -> NP V\nNp -> N", 1, /differs from Np only in case/],
    ["S -> N V\nPP -> P N", 2, /PP is not used/],
    ["S -> N VP\nVP -> V VP", 2, /VP can never be completed/],
    ["words: N V\nS -> N VB", 2, /VB has no rule/],
    ["S -> N V\nmeaningless: D", 2, /D is in no rule/],
    ["S -> N V^\nmeaningless: V", 1, /can mean nothing/],
    [`S -> ${"[".repeat(60)}A${"]".repeat(60)}`, 1, /nested more than 50/],
  ];
  for (const [text, line, message] of mistakes)
    t.is(t.throws(() => contextFree(text), { instanceOf: InputError, message }).line, line, text);
});

test("the trace has Appendix A's notation, and leaves out what is already ruled out", (t) => {
  const corpus = corpusNamed("english").slice(0, 3);
  const traces = [];
  exact(maimra, corpus, {
    trace: true,
    onStep: (index, known) => traces.push(maimra.trace(corpus[index], known)),
  });
  t.deepEqual(
    traces.map((trace) => trace.match(/\(AND/g).length),
    [20, 3, 1],
  );
  t.true(traces[2].startsWith("lcs: (OR (BE PERSON3 (AT PERSON1))\n         (BE PERSON3 (AT PERSON2))\n"));
  t.true(
    traces[2].endsWith(`
sentence: (BILL ROLLED)
parse: (S (NP (N BILL)) (VP (V ROLLED)))
fracture: (AND (DEFINITION BILL N PERSON3)
               (DEFINITION ROLLED V (GO ?0 (PATH))))`),
  );
});
