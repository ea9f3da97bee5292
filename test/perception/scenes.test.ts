import { deepStrictEqual } from "node:assert";
import { assume, blind, defineTheory, exact, oneOf, readCorpus, readMeaning, unknown } from "ambling";
import test from "ava";
import fc from "fast-check";
import { description } from "../../perception/scenes.ts";
import { check } from "../support/check.ts";
import { answers } from "../support/programs.ts";

const line = (utterance, scenes) => readCorpus(JSON.stringify({ utterance, scenes }))[0];
const candidates = (...scenes) => line("x", scenes).meanings.map(String).sort();

test("a move, by rules 1 to 4 and 10", (t) => {
  t.deepEqual(candidates(["BE(a, y)", "¬BE(a, z)"], ["BE(a, z)", "not BE(a, y)"]), [
    "BE(a, y)",
    "BE(a, z)",
    "GO(a, FROM(y))",
    "GO(a, PATH())",
    "GO(a, PATH(FROM(y), TO(z)))",
    "GO(a, TO(z))",
  ]);
});

test("a state lasts until it is denied, so a thing stays, or comes to extend", (t) => {
  t.deepEqual(candidates(["BE(a, y)"], []), ["BE(a, y)", "STAY(a, PATH())", "STAY(a, y)"]);
  const found = candidates(["BE(a, y)"], ["BE(a, z)"]);
  t.is(found.filter((meaning) => meaning.startsWith("GO_EXT(")).length, 6);
  t.false(found.some((meaning) => meaning.startsWith("GO(")));
});

test("an orientation, by rules 11 to 13", (t) => {
  t.deepEqual(candidates(["ORIENT(a, PATH(FROM(y), TO(z)))"]), [
    "ORIENT(a, FROM(y))",
    "ORIENT(a, PATH(FROM(y), TO(z)))",
    "ORIENT(a, TO(z))",
  ]);
});

const says = (word) => unknown("says", word);
const echo = defineTheory({
  name: "echo",
  unknownsOf: (word) => [says(word)],
  *explain({ words: [word], meanings }) {
    yield* assume(says(word), yield* oneOf(meanings));
  },
});

test("sentences describe runs of scenes in order and without overlap, of any length", (t) => {
  const states = ["BE(a, y)", "BE(a, z)", "BE(b, y)", "ORIENT(a, TO(z))", "ORIENT(a, PATH(FROM(y), TO(z)))"];
  check(
    t,
    60,
    fc.array(fc.subarray(states, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 3 }),
    (scenes, count) => {
      const sets = scenes.map((scene) => new Set(scene.map((state) => readMeaning(state))));
      const stories = (from, left) => {
        if (left === 0) return [[]];
        const found = [];
        for (let start = from; start < sets.length; start++)
          for (let end = start + 1; end <= sets.length; end++)
            for (const meaning of answers(description(sets.slice(start, end))))
              for (const rest of stories(end, left - 1)) found.push([meaning, ...rest]);
        return found;
      };
      const expected = [...new Set(stories(0, count).map((story) => story.join("; ")))].sort();
      const observation = line(
        ["p", "q", "r"].slice(0, count),
        scenes.map((scene) => states.map((state) => (scene.includes(state) ? state : `not ${state}`))),
      );
      for (const learn of [exact, blind])
        deepStrictEqual(
          learn(echo, [observation])
            .models()
            .map((model) => model.join("; "))
            .sort(),
          expected,
        );
    },
  );
});
