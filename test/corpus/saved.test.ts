// Files as word processors, spreadsheets and typing leave them: the clean file's result, or the line and the cause.
import test from "ava";
import { readHeading } from "../../corpus/model-file.ts";
import { davra, printModel, readModel } from "../../index.ts";
import { formats } from "./formats.ts";

const [json, table, gold, lexicon] = [
  "a corpus in JSON Lines",
  "a corpus in a table",
  "gold meanings",
  "a gold lexicon",
];
const parses = "sentences to understand";
const line = '{"utterance": "a", "meanings": ["F(x)"]}';
const prior = (key, value) => JSON.stringify({ propositions: { [key]: value } });

/** What a text gives, apart from how and where it was written. */
function resultOf(format, text) {
  const { read, write } = formats[format];
  if (format === "Prolog") return read(text).map(([term]) => String(term));
  return (
    write?.(read(text)) ?? JSON.stringify(read(text), (key, value) => (key === "line" ? undefined : value))
  );
}

const alike = {
  "curled quotes around cells": [
    table,
    "“John, ran”,“GO(a, b)”\nrex,“dog”",
    '"John, ran","GO(a, b)"\nrex,dog',
  ],
  "curled quotes inside a cell": [table, '"a, “b”, c",F(x)', "a b c,F(x)"],
  "curled quotes around a name": [table, "a;F(‘new york’, ‘b’, o’clock)", "a;F('new york', b, o’clock)"],
  "curled apostrophes": [table, "didn’t ‘em;F(x)", "didn't 'em;F(x)"],
  "invisible characters": [table, "co\u00adop.\u200e a\u00a0b;F(x\u200b,\u00a0y)", "coop a b;F(x, y)"],
  "accents in two parts": [gold, "a;F(jose\u0301)", "a;F(josé)"],
  "accents in two parts and its header twice": [
    lexicon,
    "word,meaning\na,jose\u0301\nword,meaning\nb,c",
    "a,josé\nb,c",
  ],
  "a byte-order mark before sep=": [table, "\ufeffsep=|\na b|F(x)", "a b;F(x)"],
  "a hashtag first": [
    table,
    "#utterance,meaning\n#tag,dog\n#one, and two",
    '{"utterance": "#tag", "meaning": "dog"}',
  ],
  "a spreadsheet's error in a note": [table, "utterance,meaning,note\na,F(x),#N/A", line],
  "commas after its lines": [json, `${line},\n${line},`, `${line}\n${line}`],
  "null for what it lacks": [json, '{"sentence": "a", "meanings": ["F(x)"], "scenes": null}', line],
  "a byte-order mark": [
    "a model",
    `\ufeff${prior("meaning(it’s)", "jose\u0301")}`,
    prior("meaning(it's)", "josé"),
  ],
  "dashes, primes and carets": ["a grammar", "S –> N’ Vˆ\u200b\nN' \uf0e0 N", "S -> N' V^\nN' -> N"],
  "an accent in two parts": ["Prolog", "a('jose\u0301').", "a('josé')."],
  "quotes that open nothing": ["Prolog", "a(0'\", '\\x41\\'). % a ` and a /*", "a(34, 'A')."],
  "curled quotes": ["Worden's words", "“thought that”\u200b => entity(is:a)", "thought that => entity(is:a)"],
  "arrows and curled quotes": ["a taxonomy", "sep=;\nthing -> “dog” → grue // ours", "thing dog grue"],
  "a header and empty columns": [parses, "sentence,,\nThe bird flew.,,\n,,", "The bird flew."],
  "its header halfway down": [
    "a narration",
    "0,1,a\nStart time,End time,Text\n1,0.2\u00a0s,b",
    "0,1,a\n1,2,b",
  ],
};

for (const [name, [format, saved, clean]] of Object.entries(alike))
  test(`${format} with ${name} is read as a clean one`, (t) =>
    t.deepEqual(resultOf(format, saved), resultOf(format, clean)));

const refused = {
  "#N/A for an utterance": [table, "a,dog\n\n \n#N/A,cat", 4, /#N\/A is a spreadsheet's error/],
  "#REF! for a meaning": [table, "a,dog\nb,#REF!", 2, /spreadsheet's error/],
  "#NAME? for a sentence": [table, "a b\n#NAME?", 2, /spreadsheet's error/],
  "#N/A for a word": [lexicon, "a,dog\n#N/A,cat", 2, /spreadsheet's error/],
  "#N/A for its text": ["a narration", "1,#N/A", 1, /spreadsheet's error/],
  "#N/A for the gold": [gold, "utterance,meaning,gold\na,F(x),#N/A", 2, /must be text/],
  "a number for the gold": [gold, '{"utterance": "a", "meanings": ["F(x)"], "gold": 0}', 1, /must be text/],
  "an open quote after blank lines": [table, 'a,F(x)\n\n\n"b,F(x)', 4, /not closed/],
  "columns lined up with spaces": [table, "a b   F(x)\nc     G(x)", 1, /in one column/],
  "a column of ages": [table, "utterance,meaning,age\na,dog,3", 1, /"age" is unlike the meanings/],
  "numbered meanings": [
    json,
    '{"utterance": "a", "meaning": "x", "meaning2": "y"}',
    1,
    /"meaning2" is not read/,
  ],
  "a key twice": ["a model", '{"propositions": {"head": "initial",\n"head" : "final"}}', 2, /"head" twice/],
  "curled quotes": [json, `${line}\n{“utterance”: “a”}`, 2, /quotation marks must be plain/],
  "a comma before a bracket": [json, line.replace("]", ", ]"), 1, /comma may not come/],
  "a non-breaking space": [json, line.replace(" ", "\u00a0"), 1, /non-breaking/],
  "a value without quotes": [
    "a model",
    '{"propositions": {\n\n"head": initial,\n"spec": "final"}}',
    3,
    /not valid JSON/,
  ],
  "an object for its theory": [
    "a model",
    '{"propositions": {},\n"theory": {"toString": 1}}',
    2,
    /must be a name/,
  ],
  "an object for an option": [
    "a model",
    '{"propositions": {},\n"options": {"a": {}}}',
    2,
    /object of strings/,
  ],
  "a count too large to add": [
    "a model",
    '{"propositions": {},\n"weights": {"counts": [["a", "b", [["c", 1e308]]]]}}',
    2,
    /"counts"/,
  ],
  "an object for a shape": ["a movie", '{"figures": [{"shape": {"toString": 1}}]}', 1, /"shape" must be/],
  "an end but no start": ["a narration", "from,to,utterance\n,2,a", 2, /needs its time/],
  "an endless time": ["a narration", "0,1e308s,a", 1, /is not a time/],
  "a dependency without its bracket": [
    parses,
    "nsubj(flew-3, bird-2)\ndet bird-2, The-1)",
    2,
    /write a dependency/,
  ],
  "an open comment": ["Prolog", "a.\n/* b\nc.", undefined, /^file:2: .*\/\* is never closed/],
  "an open quote before backslashes": [
    "Prolog",
    `a.\nb('${"\\\\".repeat(99)}).`,
    undefined,
    /^file:2: .*never closed/,
  ],
  "a code of no character": ["Prolog", "a(0'\n+ 1).", undefined, /^file:1: .*needs a character/],
};

for (const [name, [format, text, line, message]] of Object.entries(refused))
  test(`${format} with ${name} is refused`, (t) =>
    t.is(t.throws(() => formats[format].read(text), { message }).line, line));

test("a model's weights are spelled as its words and meanings are", (t) => {
  const weightsOf = (word, name) => ({
    counts: [["entry", `${word} ${name}`, [[name, 1]]]],
    features: { [`${word}\t${name}`]: 1 },
  });
  const read = (word, name) =>
    readHeading(
      JSON.stringify({ propositions: { [`meaning(${word})`]: name }, weights: weightsOf(word, name) }),
    ).weights;
  t.deepEqual(read("it’s", "jose\u0301"), weightsOf("it's", "josé"));
  t.deepEqual(read("noon", "o’clock"), weightsOf("noon", "o’clock"));
});

test("a model with two words that differ only in typography opens whole", (t) => {
  const propositions = { "meaning(ann’s)": "b", "meaning(ann's)": "a", "meaning(it’s)": "c" };
  const counts = [
    ["meaning", "ann’s", [["b", 1]]],
    ["meaning", "ann's", [["a", 1]]],
  ];
  const weights = { counts, features: { "word\tann’s": 1, "word\tann's": 2 } };
  const text = JSON.stringify({ propositions, weights });
  t.deepEqual(printModel(readModel(davra, text)), {
    "meaning(ann’s)": "b",
    "meaning(ann's)": "a",
    "meaning(it's)": "c",
  });
  t.deepEqual(readHeading(text).weights, weights);
});
