// The learners know no linguistics: these theories are not Davra.
import { deepStrictEqual } from "node:assert";
import {
  assume,
  between,
  blind,
  constant,
  defineTheory,
  ensure,
  exact,
  findConflict,
  LimitError,
  oneOf,
  printModel,
  ProgramError,
  readModel,
  tabled,
  unknown,
  valueOf,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";

const colourOf = (word) => unknown("colour", word, ["red", "green", "blue"]);
const colouring = defineTheory({
  name: "colouring",
  unknownsOf: (word) => [colourOf(word)],
  *explain({ words: [a, b] }) {
    yield* ensure((yield* valueOf(colourOf(a))) !== (yield* valueOf(colourOf(b))));
  },
});
const borders = (edges) => edges.map((edge) => ({ words: edge.map(String), meanings: [] }));

test("exact equals blind where only branching can tell, and its counts are those of each prefix", (t) => {
  check(
    t,
    100,
    fc.array(fc.uniqueArray(fc.nat(5), { minLength: 2, maxLength: 2 }), { maxLength: 14, size: "max" }),
    (edges) => {
      const corpus = borders(edges);
      const [learned, oracle] = [exact(colouring, corpus, { trace: true }), blind(colouring, corpus)];
      deepStrictEqual(learned.models().map(printModel), oracle.models().map(printModel));
      deepStrictEqual(learned.first()?.toArray(), oracle.first()?.toArray());
      deepStrictEqual(learned.possible.toArray(), oracle.possible.toArray());
      deepStrictEqual(
        learned.counts,
        corpus.map((_, index) => exact(colouring, corpus.slice(0, index + 1)).count),
      );
    },
  );
});

test("a long ring is counted by its chromatic polynomial", (t) => {
  const size = 3000;
  const ring = borders(Array.from({ length: size }, (_, index) => [index, (index + 1) % size]));
  t.is(exact(colouring, ring).count, 2n ** BigInt(size) + 2n);
});

test("a conflict that propagation cannot see is found too", (t) => {
  const corpus = borders([
    [0, 1],
    [7, 8],
    [0, 2],
    [0, 3],
    [1, 2],
    [3, 7],
    [1, 3],
    [2, 3],
  ]);
  t.deepEqual(findConflict(colouring, corpus), { observations: [0, 2, 3, 4, 6, 7], minimal: true });
});

test("blind gives a left-recursive theory its tables", (t) => {
  const categoryOf = (word) => unknown("category", word, ["N", "AND"]);
  const np = tabled(function* (words, from) {
    const isConjoined = yield* oneOf([false, true]);
    const at = isConjoined ? yield* np(words, from) : from;
    yield* ensure(at < words.length);
    yield* assume(categoryOf(words[at]), isConjoined ? "AND" : "N");
    return isConjoined ? yield* np(words, at + 1) : at + 1;
  });
  const theory = defineTheory({
    name: "coordination",
    unknownsOf: (word) => [categoryOf(word)],
    *explain({ words }) {
      yield* ensure((yield* np(words, 0)) === words.length);
    },
  });
  for (const learn of [exact, blind])
    t.deepEqual(
      learn(theory, [{ words: "jo and al and jo".split(" "), meanings: [] }])
        .models()
        .map(printModel),
      [{ "category(jo)": "N", "category(and)": "AND", "category(al)": "N" }],
    );
});

const referentOf = (word) => unknown("referent", word);
const naming = {
  name: "naming",
  unknownsOf: (word) => [referentOf(word)],
  *explain({ words: [word], meanings }) {
    yield* assume(referentOf(word), yield* oneOf(meanings));
  },
};

test("a prior is matched by its text where the theory cannot read values", (t) => {
  const theory = defineTheory(naming);
  const prior = readModel(theory, '{"propositions": {"referent(rex)": "dog"}}');
  for (const learn of [exact, blind]) {
    const among = (...names) =>
      learn(theory, [{ words: ["rex"], meanings: names.map(constant) }], { prior })
        .models()
        .map(printModel);
    t.deepEqual(among("cat", "dog"), [{ "referent(rex)": "dog" }]);
    t.deepEqual(among("cat"), []);
  }
});

test("a theory whose models cannot be counted is refused, and a limit is no verdict", (t) => {
  for (const learn of [exact, blind]) {
    const attempt = (changes, words) => () =>
      learn(defineTheory({ ...naming, ...changes }), [{ words, meanings: [1] }], { limits: { steps: 1e4 } });
    t.throws(attempt({}, ["rex", "barks"]), {
      instanceOf: ProgramError,
      message: /referent\(barks\).*no domain/,
    });
    t.throws(attempt({ unknownsOf: () => [] }, ["rex"]), {
      instanceOf: ProgramError,
      message: /uses referent\(rex\), which is not among/,
    });
    t.throws(attempt({ unknownsOf: () => [], explain: () => between(0, Infinity) }, ["rex"]), {
      instanceOf: LimitError,
    });
  }
});
