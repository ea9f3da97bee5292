import { blind, defineTheory, exact, guess, revision, unknown, versionSpace, weak } from "ambling";
import test from "ava";
import { OrderedMap } from "immutable";
import { ambling, scratch } from "../support/command.ts";
import { figure411 } from "../support/kenunia.ts";

const referent = (word) => unknown("referent", word);
const naming = defineTheory({
  name: "naming",
  unknownsOf: (word) => [referent(word)],
  *explain({ words, meanings }) {
    for (const word of words) yield* guess(referent(word), meanings);
  },
});
const corpus = ["dog", "cat"].map((meaning) => ({ words: ["rex"], meanings: [meaning] }));

test("a learner that finds no model says what was only guessed", (t) => {
  for (const learn of [exact, blind, weak, versionSpace, revision]) {
    const { isConsistent, guessed } = learn(naming, corpus);
    t.deepEqual([isConsistent, guessed.map(String)], [false, ["referent(rex)"]]);
    const prior = OrderedMap([[referent("rex"), "dog"]]);
    t.like(learn(naming, corpus, { prior }), { isConsistent: true, guessed: { length: 0 } });
  }
});

test("the command qualifies a verdict that a prior would overturn", async (t) => {
  const file = scratch(t);
  // A word that is a whole PP is not guessed to refer.
  const lines = file("corpus.csv", "Bill run -ed to there;THEME(person3);GOAL(place)");
  const learn = (referent) => {
    const entry = {
      "category(there)": "P",
      "bar-level(there)": "2",
      "grid(there)": "",
      "referent(there)": referent,
    };
    const prior = file("prior.json", JSON.stringify({ propositions: { ...figure411, ...entry } }));
    return ambling("learn", lines, "--theory=kenunia", "--prior", prior);
  };
  const unaided = await learn(undefined);
  t.is(unaided.status, 1);
  t.regex(
    unaided.stdout,
    /^No model explains .*, among the values that the theory guesses for referent\(there\)\./,
  );
  t.is((await learn("place")).status, 0);
});
