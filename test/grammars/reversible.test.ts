// `explain`, `interpret` and `express` are one relation. The oracle is `explain`, on every utterance and meaning up to a size.
import { deepStrictEqual, ok } from "node:assert";
import {
  analysesOf,
  brackets,
  contextFree,
  davra,
  generate,
  kenunia,
  link,
  none,
  parse,
  printModel,
  readMeaning,
  readModel,
  search,
  synthesize,
  thesisGrammars,
  withGuesswork,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { corpus, figure411, modelOf as kenuniaModel } from "../support/kenunia.ts";

const modelOf = (theory, propositions) => readModel(theory, JSON.stringify({ propositions }));
function accepts(theory, model, words, meaning) {
  const answers = search(theory.explain({ words, meanings: [meaning] }), { model });
  return !answers[Symbol.iterator]().next().done;
}
const texts = ({ found }) =>
  found.map(({ value }) => (Array.isArray(value) ? value.join(" ") : String(value)));
const leaves = ({ label, children }) => (children.length === 0 ? [label] : children.flatMap(leaves));

function stringsUpTo(length, vocabulary) {
  if (length === 0) return [];
  const shorter = [[], ...stringsUpTo(length - 1, vocabulary)];
  return shorter.flatMap((words) => vocabulary.map((word) => [...words, word]));
}

/** What some meanings make when any links with any other. */
function linkings(meanings) {
  if (meanings.length < 2) return meanings;
  return meanings.flatMap((head, i) =>
    meanings.flatMap((complement, j) =>
      i === j
        ? []
        : [...search(link(head, complement))].flatMap((whole) =>
            linkings([whole, ...meanings.filter((_, k) => k !== i && k !== j)]),
          ),
    ),
  );
}

const vocabulary = ["a", "b", "c", "d"];
const longest = 4;

/** Gives the number of pairs of utterance and meaning that the theory accepts. */
function holdTogether(theory, propositions) {
  const model = modelOf(theory, propositions);
  const sayings = new Map();
  for (const words of stringsUpTo(longest, vocabulary)) {
    const parts = words
      .map((word) => readMeaning(propositions[`meaning(${word})`]))
      .filter((part) => part !== none);
    const candidates = [...new Set(linkings(parts))].filter(({ variables }) => variables === 0);
    const accepted = candidates.filter((meaning) => accepts(theory, model, words, meaning));
    deepStrictEqual(texts(parse(theory, model, words)).sort(), accepted.map(String).sort(), words.join(" "));
    for (const meaning of accepted) sayings.set(meaning, [...(sayings.get(meaning) ?? []), words]);
  }
  for (const [meaning, all] of [...sayings].slice(0, 6)) {
    const said = generate(theory, model, meaning, { most: all.length + 2 }).found.map(({ value }) => value);
    deepStrictEqual(said.slice(0, all.length).map(String).sort(), all.map(String).sort(), String(meaning));
    for (const words of said.slice(all.length)) ok(words.length > longest);
    for (const words of said) {
      ok(texts(parse(theory, model, words)).includes(String(meaning)));
      if (theory.treeOf === undefined) continue;
      const [{ tree }] = analysesOf(theory, { words, meanings: [meaning] }, { model });
      deepStrictEqual([leaves(tree).filter((word) => word !== "ε"), tree.meaning], [words, String(meaning)]);
    }
  }
  return sayings.size;
}

/** A lexicon with a noun and a verb in it, so that most have something to say. */
function lexica(categories, noun, verb) {
  const meanings = fc.constantFrom(
    "⊥",
    "⊥",
    "x",
    "y",
    "F(?0)",
    "G(?0, ?1)",
    "G(?0, ?0)",
    "G(x, F(?0))",
    "?0",
  );
  const entry = fc.tuple(fc.constantFrom(...categories), meanings);
  return fc
    .tuple(
      fc.constant([noun, "x"]),
      fc.tuple(fc.constant(verb), fc.constantFrom("F(?0)", "G(?0, ?1)")),
      entry,
      entry,
    )
    .map((entries) =>
      Object.fromEntries(
        entries.flatMap(([category, meaning], index) => [
          [`category(${vocabulary[index]})`, category],
          [`meaning(${vocabulary[index]})`, meaning],
        ]),
      ),
    );
}

const side = fc.constantFrom("initial", "final");
const davraLexica = lexica(["N", "V", "P", "NSPEC", "VSPEC"], "N", "V");

test("Davra's three programs agree", (t) => {
  let pairs = 0;
  check(
    t,
    12,
    davraLexica,
    side,
    side,
    (lexicon, head, spec) => void (pairs += holdTogether(davra, { head, spec, ...lexicon })),
  );
  t.true(pairs > 12);
});

test("they agree where the model leaves the word order and a category unset", (t) => {
  check(t, 3, davraLexica, (lexicon) => {
    const partial = Object.entries(lexicon).filter(([key]) => !/category\([cd]\)/.test(key));
    ok(holdTogether(davra, Object.fromEntries(partial)) > 0);
  });
});

test("guesswork from Davra's explain alone finds the same", (t) => {
  const bare = withGuesswork({ ...davra, interpret: undefined, express: undefined });
  const model = modelOf(davra, {
    head: "final",
    spec: "initial",
    ...Object.fromEntries(
      Object.entries({ john: "N j", mary: "N m", to: "P TO(?0)", ran: "V GO(?0,?1)" }).flatMap(
        ([word, entry]) =>
          entry.split(" ").map((value, index) => [`${["category", "meaning"][index]}(${word})`, value]),
      ),
    ),
  });
  const meaning = readMeaning("GO(j, TO(m))");
  t.deepEqual(texts(generate(bare, model, meaning)).sort(), ["john mary to ran"]);
  t.deepEqual(texts(parse(bare, model, ["john", "mary", "to", "ran"])).sort(), [
    "GO(TO(m), j)",
    "GO(j, TO(m))",
  ]);
});

const grammars = {
  maimra: [thesisGrammars.maimra, ["N", "V", "P", "DET", "BE"]],
  g2: [thesisGrammars.g2, ["N", "V", "P", "D"]],
  "a grammar with cycles and empty rules": [
    "S -> S S | T | E N V^ E\nT -> S | N T^ | V\nE -> ε | E D",
    ["N", "V", "D"],
  ],
};

for (const [name, [source, categories]] of Object.entries(grammars))
  test(`the three programs of ${name} agree`, (t) => {
    const theory = contextFree(source);
    let pairs = 0;
    check(t, 4, lexica(categories, "N", "V"), (lexicon) => void (pairs += holdTogether(theory, lexicon)));
    t.true(pairs > 0);
  });

test("each utterance of a synthetic language parses to its true meaning, which generates it or none longer", (t) => {
  const { model, corpus } = synthesize({
    vocabulary: 200,
    utterances: 25,
    candidates: 1,
    head: "final",
    seed: 5,
  });
  for (const {
    words,
    meanings: [meaning],
  } of corpus) {
    t.true(texts(parse(davra, model, words)).includes(String(meaning)));
    const said = generate(davra, model, meaning, { most: 20 });
    t.true(texts(said).includes(words.join(" ")) || said.found.at(-1).value.length <= words.length);
    for (const { value } of said.found.slice(-2))
      t.true(texts(parse(davra, model, value)).includes(String(meaning)));
  }
});

test("endless utterances come shortest first, and the bound is reported", (t) => {
  const theory = contextFree("S -> N A* V^\nmeaningless: A");
  const model = modelOf(theory, {
    ...{ "category(it)": "N", "meaning(it)": "x", "category(ran)": "V", "meaning(ran)": "F(?0)" },
    ...{ "category(so)": "A", "meaning(so)": "⊥" },
  });
  const said = generate(theory, model, readMeaning("F(x)"), { most: 40 });
  t.deepEqual(
    [texts(said), said.end],
    [Array.from({ length: 40 }, (_, n) => `it ${"so ".repeat(n)}ran`), "more"],
  );
  t.deepEqual(generate(theory, model, readMeaning("F(F(x))")), { found: [], end: "exhausted" });
  t.is(generate(theory, model, readMeaning("F(x)"), { limits: { steps: 10 } }).end, "limit");
});

test("a long utterance with very many meanings gives the first of them", (t) => {
  const entries = {
    "category(it)": "N",
    "meaning(it)": "x",
    "category(says)": "V",
    "meaning(says)": "SAY(?0, ?1)",
  };
  const model = modelOf(davra, { head: "initial", spec: "initial", ...entries });
  const { found, end } = parse(davra, model, `${"it says ".repeat(40)}it`.split(" "), { most: 5 });
  t.deepEqual([found.length, end], [5, "more"]);
});

test("words that the model lacks are named, and get no meaning", (t) => {
  const model = modelOf(davra, { "category(a)": "N", "meaning(a)": "x", "category(b)": "V" });
  t.deepEqual(parse(davra, model, ["a", "b", "c", "b"]), {
    found: [],
    end: "exhausted",
    lacking: ["b", "c"],
  });
});

test("Davra's tree has the specifier, the bar levels and their meanings", (t) => {
  const model = modelOf(davra, {
    head: "initial",
    spec: "final",
    "category(the)": "NSPEC",
    "meaning(cup)": "c",
    "category(cup)": "N",
  });
  const [{ tree }] = analysesOf(
    davra,
    { words: ["fell", "cup", "the"], meanings: [readMeaning("F(c)")] },
    { model },
  );
  t.is(brackets(tree), "[IP [VP [V' [V fell]]] [NP [N' [N cup]] [NSPEC the]]]");
  t.deepEqual(
    [tree.children[0], ...tree.children[1].children].map(({ meaning }) => meaning),
    ["F(?0)", "c", "⊥"],
  );
});

test("Kenunia's three programs agree", (t) => {
  const theory = kenunia();
  const words = ["john", "mary", "roll", "face", "-ed"];
  const model = kenuniaModel(figure411).filter((_, { subject }) =>
    [undefined, "∅", ...words].includes(subject),
  );
  const mappings = ["GOAL", "PATIENT", "THEME"].flatMap((role) => [`${role}(person1)`, `${role}(person2)`]);
  const sayings = new Map();
  const utterances = stringsUpTo(4, words).filter(
    (some) => some.filter((word) => word === "-ed").length === 1,
  );
  for (const utterance of utterances) {
    const meanings = parse(theory, model, utterance).found.map(({ value }) => value);
    t.is(accepts(theory, model, utterance, readMeaning(`MAP(${mappings})`)), meanings.length > 0);
    for (const meaning of meanings) {
      t.true(accepts(theory, model, utterance, meaning));
      sayings.set(meaning, [...(sayings.get(meaning) ?? []), utterance.join(" ")]);
    }
  }
  t.true(sayings.size >= 6);
  for (const [meaning, all] of sayings)
    t.deepEqual(texts(generate(theory, model, meaning, { most: all.length })).sort(), all.sort());
});

test("Kenunia parses its corpus to the θ-maps, and says what it assumed", (t) => {
  const model = kenuniaModel(figure411);
  // The corpus also lists AGENT, which no grid of Figure 4.10 assigns.
  for (const { words, meanings } of corpus) {
    const assigned = meanings.filter(({ name }) => name !== "AGENT").map(String);
    t.deepEqual(texts(parse(kenunia(), model, words)), [`MAP(${assigned.sort().join(", ")})`]);
  }
  const partial = model.filter((_, unknown) => String(unknown) !== "head I1");
  t.deepEqual(printModel(parse(kenunia(), partial, corpus[0].words).found[0].assumptions), {
    "head I1": "final",
  });
});
