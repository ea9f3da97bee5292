import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { DOMParser } from "@xmldom/xmldom";
import test from "ava";
import { ambling, command, read, scratch } from "../support/command.ts";

const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);
const worden = ["--theory", "worden"];

test.serial("parse and generate need no model for English, and are each other's reverse", async (t) => {
  const { meanings, common, complete } = await json("parse", ...worden, "Fred saw a dog with Lucy.");
  t.deepEqual([meanings.length, complete], [2, true]);
  t.notRegex(common, /lucy/);
  const { utterances, mismatch } = await json("generate", ...worden, meanings[0]);
  t.deepEqual([utterances[0], mismatch], ["fred saw a dog with lucy", undefined]);
  t.deepEqual(
    (await json("parse", ...worden, "Fred saw a dog with Lucy", "--meaning", meanings[1])).meanings,
    [meanings[1]],
  );
  t.like(await ambling("parse", ...worden, "Fred glorped"), { status: 1 });
  t.like(await ambling("parse", ...worden, "Fred left", "--steps", "5"), { status: 3 });
  const piped = spawnSync(process.execPath, [command, "parse", ...worden, "--json"], {
    input: "Fred left\r\n\nleft Fred\n",
    encoding: "utf8",
  });
  t.deepEqual(
    piped.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).parsed),
    [true, false],
  );
});

test.serial("a word is taken out of English, and learned back from six sentences", async (t) => {
  const file = scratch(t);
  await ambling("synthesize", ...worden, "--word", "under", "--utterances", "6", "--out", file("six.jsonl"));
  const { possible } = await json(
    "learn",
    file("six.jsonl"),
    ...worden,
    "--prior",
    "english",
    "--set",
    "without=under",
    "--out",
    file("model.json"),
  );
  t.deepEqual(Object.keys(possible), ["script(under)"]);
  const meaningsUnder = async (...args) =>
    (await json("parse", ...args, "The cat under a box slept")).meanings;
  t.deepEqual(await meaningsUnder("--model", file("model.json")), await meaningsUnder(...worden));
});

test.serial("a verb-final language is synthesized, learned and scored", async (t) => {
  const file = scratch(t);
  const shape = ["--head", "final", "--vocabulary", "50", "--utterances", "900", "--noise", "33%"];
  await ambling(
    "synthesize",
    ...worden,
    ...shape,
    "--out",
    file("train.jsonl"),
    "--test",
    file("test.jsonl"),
    "--lexicon",
    file("true.ms"),
  );
  const utterancesIn = (name) =>
    read(file(name))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).utterance);
  const heard = new Set(utterancesIn("train.jsonl"));
  t.false(utterancesIn("test.jsonl").some((utterance) => heard.has(utterance)));
  const { stdout } = await ambling("learn", file("train.jsonl"), ...worden, "--out", file("model.json"));
  t.regex(stdout, /Learned \d+ senses of \d+ words/);
  const { accuracy, recall } = await json(
    "evaluate",
    "--model",
    file("model.json"),
    file("test.jsonl"),
    "--lexicon",
    file("true.ms"),
  );
  t.true(accuracy >= 0.95 && recall >= 0.9);
});

test.serial("a typed corpus and lexicon are read as people save them", async (t) => {
  const file = scratch(t);
  const names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
  const lexicon = file(
    "Names.MS",
    `\ufeff# Names\r\n\r\n${names.map((name) => `${name} -> Entity(is: being.${name})\r\n`).join("")}`,
  );
  const rows = names.map((name) => `${name} sang.;event(is: sing, entity(role: agent, is: being.${name}))`);
  const { possible } = await json(
    "learn",
    file("corpus.csv", ["My corpus", "Utterance;Meaning", ...rows].join("\r\n")),
    "--prior",
    lexicon,
  );
  t.deepEqual(possible, { "script(sang)": ["entity(!a) sang => event(is:sing, entity(=a, role:agent))"] });
});

test.serial("the model of the first format opens", async (t) => {
  const { meanings } = await json("parse", "--model", "test/fixtures/worden-format-1.json", "annsang");
  t.deepEqual(meanings, ["event(is:sing, entity(role:agent, is:being.ann))"]);
});

test.serial("a model is known for Worden's though it names its theory last", async (t) => {
  const propositions = Object.fromEntries(
    Array.from({ length: 100 }, (_, n) => [`script(w${n})`, `w${n} => entity(is:k${n})`]),
  );
  const model = scratch(t)("model.json", JSON.stringify({ propositions, Theory: "Worden" }));
  t.deepEqual((await json("parse", "--model", model, "w99")).meanings, ["entity(is:k99)"]);
});

test.serial("what cannot be done is refused in one line", async (t) => {
  const file = scratch(t);
  const [corpus, names] = [
    file("one.csv", "ann;entity(is:ann)\n"),
    file("names.ms", "ann => entity(is:ann)\n"),
  ];
  const cases = [
    [
      ["learn", "examples/corpora/english.jsonl", ...worden],
      /english\.jsonl:1: in BE\(…\), "person1" is not a slot/,
    ],
    [["learn", corpus, ...worden, "--learner", "exact"], /exact cannot learn it/],
    [["learn", corpus, ...worden, "--all"], /cannot use --all/],
    [["learn", corpus, ...worden, "--set", "sounds=tones"], /choose from words, letters/],
    [["learn", corpus, "--prior", names, "--out", names], /would replace another file/],
    [
      ["parse", "--model", file("bad.ms", "a => entity()\nb => entity(\n"), "a"],
      /bad\.ms:2: the parenthesis/,
    ],
    [["parse", "Fred left"], /give --model/],
    [["why", "--model", names, "ann"], /m-scripts, not unknowns/],
    [["compare", corpus, ...worden], /m-scripts, not unknowns/],
    [["synthesize", "--word", "the"], /is for --theory worden/],
    [["synthesize", ...worden, "--from", "english", "--head", "final"], /shapes an artificial language/],
    [["draw", "glorp"], /no word "glorp"/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = await ambling(...args);
    t.deepEqual([status, stderr.trim().split("\n").length], [2, 1], args.join(" "));
    t.regex(stderr, message);
  }
  t.like(await ambling("learn", corpus, ...worden, "--out", file("model.json")), { status: 1 });
  t.false(existsSync(file("model.json")));
});

test.serial("a word is drawn with an arrow for each link, and its text stays text", async (t) => {
  t.is((await ambling("draw", "kicked")).stdout.split("\n\n")[1].match(/▲/g).length, 2);
  const odd = `entity(!a) "</text><b>" => entity(=a, 'is:$x_1%&')`;
  const svg = new DOMParser().parseFromString(
    (await ambling("draw", odd, "--tree", "svg")).stdout,
    "image/svg+xml",
  );
  t.true(["is:</text><b>", "is:$x_1%&"].every((text) => svg.documentElement.textContent.includes(text)));
  t.is(svg.getElementsByTagName("g").length, 1);
  t.regex((await ambling("draw", odd, "--tree", "latex")).stdout, /is:\\\$x\\_1\\%\\&/);
});
