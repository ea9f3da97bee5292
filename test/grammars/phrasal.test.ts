import { brackets, constant, phrasal, term, weighted, WeightedParser, wordsOf } from "ambling";
import test from "ava";
import { questions } from "../support/questions.ts";

const { corpus } = questions(90, 1);
const heard = new Set(corpus.map(({ utterance }) => utterance));
const unseen = questions(50, 2).corpus.filter(({ utterance }) => !heard.has(utterance));
const learned = weighted(phrasal, corpus);
const parser = new WeightedParser(phrasal, learned);
const bestOf = (parser, { words }) => parser.parse(words).found[0]?.value;
const accuracyOf = (parser) =>
  unseen.filter((line) => bestOf(parser, line) === line.meanings[0]).length / unseen.length;

test("it learns phrases, empty words and silent symbols", (t) => {
  t.true(accuracyOf(parser) >= 0.9);
  t.deepEqual(learned.noise, []);
});

test("each meaning that it finds is one that explain accepts, and its tree has the words in order", (t) => {
  for (const { words } of unseen.slice(0, 10))
    for (const { value, tree } of parser.parse(words, { most: 3 }).found) {
      t.is(parser.parse(words, { candidates: [constant("other"), value] }).found[0].value, value);
      t.is(tree.label, String(value), brackets(tree));
      const leaves = (node) => (node.children.length === 0 ? [node.label] : node.children.flatMap(leaves));
      t.is(
        leaves(tree)
          .filter((leaf) => leaf !== "∅")
          .join(" "),
        words.join(" "),
      );
    }
});

test("nothing depends on how symbols are spelled", (t) => {
  const codes = new Map();
  const spell = (name) => codes.get(name) ?? codes.set(name, String(900 - 7 * codes.size)).get(name);
  const renamed = new WeightedParser(phrasal, weighted(phrasal, questions(90, 1, spell).corpus));
  const respelled = ({ name, args }) =>
    args.length === 0 ? constant(spell(name)) : term(spell(name), ...args.map(respelled));
  const readings = (parser, words, rename) =>
    parser.parse(words).found.map(({ value, probability }) => [String(rename(value)), probability]);
  for (const { words } of unseen)
    t.deepEqual(
      readings(renamed, words, (meaning) => meaning),
      readings(parser, words, respelled),
    );
});

test("it picks the true candidate, and names lines that have none", (t) => {
  const others = questions(270, 3).corpus.map(({ meanings }) => meanings[0]);
  const isWrong = (index) => index % 9 === 0;
  const noisy = questions(135, 1).corpus.map(({ words, meanings }, index) => ({
    words,
    meanings: [others[index], isWrong(index) ? others[135 + index] : meanings[0]],
  }));
  const result = weighted(phrasal, noisy);
  t.true(accuracyOf(new WeightedParser(phrasal, result)) >= 0.85);
  t.true(result.noise.length >= 8 && result.noise.every(isWrong), result.noise.join());
});

test("a word that it lacks is named, and a limit is no failure to parse", (t) => {
  const parsed = parser.parse(wordsOf("kindly list rivery near avon"));
  t.is(String(parsed.found[0].value), "ask(river(beside(id(avon))))");
  t.deepEqual(
    [...parsed.unheard],
    [
      ["kindly", undefined],
      ["rivery", "rivers"],
    ],
  );
  t.like(parser.parse(["zzz"]), { found: [], lacking: ["zzz"] });
  t.like(parser.parse(unseen[0].words, { limits: { steps: 10 } }), { found: [], end: "limit" });
});
