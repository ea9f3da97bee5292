// The limits of docs/limits.md that a reader keeps: a text at the limit is read, and one just past it is refused.
import { truncateSync } from "node:fs";
import test from "ava";
import { ambling, scratch } from "../support/command.ts";
import { formats } from "./formats.ts";

const [json, table, words] = ["a corpus in JSON Lines", "a corpus in a table", "Worden's words"];
const listed = (n, item, between = "") => Array.from({ length: n }, (_, index) => item(index)).join(between);
const nested = (n, opening, inside, closing = ")") => opening.repeat(n) + inside + closing.repeat(n);
const scenes = (text) => `{"utterance": "a", "scenes": [${text}]}`;
const example = (structure) => `Positive\nlp: a\n${structure}\n`;

const limits = {
  "characters on a line": [json, 10_000_000, (n) => '{"utterance": "a"}'.padEnd(n)],
  "lines in a file": ["a taxonomy", 5_000_000, (n) => `${"\n".repeat(n - 1)}thing a\n`],
  "brackets in JSON": [
    json,
    100,
    (n) => `{"utterance": "a", "meanings": ["x"], "z": ${nested(n - 1, "[", "", "]")}}`,
  ],
  "words in an utterance": [table, 500, (n) => `${"a ".repeat(n)}\tx`],
  "words in a narration's utterance": ["a narration", 500, (n) => `1,${"a ".repeat(n)}`],
  "characters in a word": [table, 1000, (n) => `${"a".repeat(n)}\tx`],
  candidates: [table, 5000, (n) => `a${"\tx".repeat(n)}`],
  "levels of a meaning": [table, 1000, (n) => `a\t${nested(n, "F(", "x")}`],
  arguments: [table, 1000, (n) => `a\tF(${listed(n, () => "x", ",")})`],
  scenes: [json, 1000, (n) => scenes(listed(n, () => '["BE(a, b)"]', ","))],
  states: [json, 1000, (n) => scenes(`[${listed(n, (i) => `"BE(a${i}, b)"`, ",")}]`)],
  "characters in a grammar": ["a grammar", 100_000, (n) => "S -> N".padEnd(n)],
  "items in a rule": ["a grammar", 200, (n) => `S ->${" N".repeat(n)}`],
  "levels of a rule": ["a grammar", 50, (n) => `S -> ${nested(n, "[", "N", "]")}`],
  "characters of Prolog": ["Prolog", 4_000_000, (n) => "a. %".padEnd(n, "x")],
  "levels of a clause": ["Prolog", 200, (n) => `${nested(n, "f(", "x")}.`],
  "children of a node": [words, 100, (n) => `a => e(${listed(n, () => "e()", ",")})`],
  "parts of a word": [words, 12, (n) => `${"a ".repeat(n)}=> e()`],
  "parts in a free order": [words, 5, (n) => `{${listed(n, (i) => `a${i} `)}} => e()`],
  examples: ["a training file", 10_000, (n) => example("(t a)").repeat(n)],
  "levels of a structure": ["a training file", 200, (n) => example(nested(n, "(d a ", "(t a)"))],
  "parts of a structure": ["a training file", 1000, (n) => example(`(s a ${"(t a)".repeat(n)})`)],
  "structures in an example": ["a training file", 1000, (n) => example("(t a)".repeat(n))],
  "types in a thread": ["a taxonomy", 100, (n) => `thing${" a".repeat(n)}`],
  "types behind the dots": [
    "a taxonomy",
    100,
    (n) => `thing t0\n${listed(n - 1, (i) => `thing ... t${i} t${i + 1}\n`)}`,
  ],
  "words in CoNLL-U": [
    "sentences to understand",
    200,
    (n) => listed(n, (i) => `${i + 1}\ta\t_\t_\t_\t_\t${i}\tdep\n`),
  ],
  figures: [
    "a movie",
    500,
    (n) => `{"figures": [${listed(n, () => '"circle"', ",")}]}\n[${listed(n, () => "[0,1,1]", ",")}]`,
  ],
  frames: ["a movie", 100_000, (n) => `{"figures": ["circle"]}\n${"[[0,1,1]]\n".repeat(n)}`],
  "utterances in a narration": ["a narration", 100_000, (n) => "1,a\n".repeat(n)],
};

for (const [things, [format, limit, textOf]] of Object.entries(limits)) {
  const numeral = limit.toLocaleString("en");
  test(`there may be ${numeral} ${things}`, (t) => {
    t.notThrows(() => formats[format].read(textOf(limit)));
    t.throws(() => formats[format].read(textOf(limit + 1)), { message: new RegExp(` ${numeral} `) });
  });
}

test("a huge file, a folder and a workbook are refused by name", async (t) => {
  const file = scratch(t);
  truncateSync(file("huge.csv", ""), 256 * 2 ** 20 + 1);
  for (const [path, message] of [
    [file("huge.csv"), "the file is larger than 256 MB"],
    [file("."), "cannot read it: it is a folder"],
    [file("book.xlsx", Buffer.from("PK\x03\x04\x14\0")), "this is not UTF-8 text"],
  ]) {
    const { status, stderr } = await ambling("learn", path);
    t.is(status, 2);
    t.true(stderr.startsWith(`ambling: ${path}: ${message}`), stderr);
  }
});
