import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, rmSync } from "node:fs";
import test from "ava";
import { ambling, command, read, scratch } from "../support/command.ts";
import { figure411 } from "../support/kenunia.ts";
import { corpusPath } from "../support/thesis.ts";

const entries = (lexicon) =>
  Object.fromEntries(
    Object.entries(lexicon).flatMap(([word, [category, meaning]]) => [
      [`category(${word})`, category],
      [`meaning(${word})`, meaning],
    ]),
  );

const propositions = {
  head: "initial",
  spec: "initial",
  ...entries({
    john: ["N", "j"],
    cup: ["N", "c"],
    the: ["NSPEC", "⊥"],
    fell: ["V", "FALL(?0)"],
    saw: ["V", "SEE(?0, ?1)"],
  }),
};
const modelIn = (file, fields = {}) =>
  file("model.json", JSON.stringify({ theory: "davra", propositions, ...fields }));
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const learn = (...args) => ambling("learn", corpusPath("english"), ...args);

function start(...args) {
  const child = spawn(process.execPath, [command, ...args]);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  return { child, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

test.serial("parse gives meanings and a tree, and generate goes back, shortest first", async (t) => {
  const model = modelIn(scratch(t));
  t.deepEqual(await ambling("parse", "--model", model, "The cup fell.", "--tree=brackets"), {
    status: 0,
    stdout: "The cup fell.\n  FALL(c)\n  [IP [NP [NSPEC the] [N' [N cup]]] [VP [V' [V fell]]]]\n\n",
    stderr: "",
  });
  t.deepEqual(await ambling("generate", "--model", model, "FALL(c)"), {
    status: 0,
    stdout: "cup fell\nthe cup fell\n",
    stderr: "",
  });
  const some = await ambling("generate", "--model", model, "SEE(j, c)", "--limit=3", "--json");
  t.like(JSON.parse(some.stdout), { complete: false, utterances: { length: 3 } });
  t.regex(some.stderr, /more than the 3 utterances/);
  t.like(await ambling("generate", "--model", model, "FALL(moon)"), { status: 1, stdout: "" });
  t.like(await ambling("generate", "--model", model, "FALL(c)", "--steps=20"), { status: 3, stdout: "" });
  t.is((await ambling("parse", "--model", model, "john fell", "--steps=20")).status, 3);
});

test.serial("standard input is answered line by line, and a bad line does not stop the rest", async (t) => {
  const { child, ended } = start("parse", "--model", modelIn(scratch(t)), "--json");
  child.stdin.write("\ufeffJohn fell\r");
  await once(child.stdout, "data");
  child.stdin.end(`\n\r\nfell john\njohn ate\n${"john ".repeat(501)}\n{"utterance": "cup saw john"}`);
  const { status, stdout, stderr } = await ended;
  t.like(jsonLines(stdout), {
    length: 5,
    0: { utterance: "John fell", meanings: ["FALL(j)"] },
    1: { meanings: [], parsed: false, complete: true },
    2: { meanings: [], lacking: ["ate"] },
    3: { meanings: [], error: "the utterance has more than 500 words" },
    4: { utterance: "cup saw john", meanings: ["SEE(c, j)", "SEE(j, c)"] },
  });
  t.is(status, 2);
  t.regex(stderr, /standard input:4: no parse: the model lacks "ate"\n.*standard input:5: /);
});

test.serial("a model that is one of several says so, where that bears on the words", async (t) => {
  const model = modelIn(scratch(t), { oneOf: "3", open: { "category(cup)": ["N", "P", "V"] } });
  t.regex(
    (await ambling("parse", "--model", model, "cup fell")).stderr,
    /one of 3 models, which differ in category\(cup\)/,
  );
  t.is((await ambling("parse", "--model", model, "john fell")).stderr, "");
});

test.serial("a model carries its grammar, or its theory in Prolog", async (t) => {
  const file = scratch(t);
  for (const [name, text] of [
    ["own.cfg", "S -> NP VP^\nNP -> [D] N^\nVP -> V^ (NP | PP)*\nPP -> P^ NP\nmeaningless: D"],
    ["own.pl", read("examples/theories/davra.pl")],
  ]) {
    t.is((await learn("--theory", file(name, text), "--out", file("model.json"))).status, 0);
    rmSync(file(name));
    const { stdout } = await ambling("parse", "--model", file("model.json"), "the cup rolled", "--json");
    t.deepEqual(JSON.parse(stdout).meanings, ["GO(object1, PATH())"]);
  }
});

test.serial("a model cannot let its Prolog theory read a file", async (t) => {
  const file = scratch(t);
  const prolog = `:- include('${file("facts.pl", "unknown(meaning(_)).")}').\nexplain(_, _).`;
  const fields = {
    theory: "own",
    source: { prolog },
    options: { allow: "files" },
    propositions: { "meaning(a)": "x" },
  };
  const parse = (...args) =>
    ambling("parse", "--model", file("model.json", JSON.stringify(fields)), "a", ...args);
  t.like(await parse(), { status: 2, stdout: "" });
  t.is((await parse("--set=allow=files")).status, 0);
});

const ownTheory = `import { assume, defineTheory, ensure, meaningOf, oneOf, term, variable } from "ambling";
export default ({ order = "sv" }) => defineTheory({
  name: "pairs",
  unknownsOf: (word) => [meaningOf(word)],
  *explain({ words, meanings }) {
    const { name, args } = yield* oneOf(meanings);
    yield* ensure(words.length === 2 && args.length === 1, "two words");
    const [subject, verb] = order === "sv" ? words : words.toReversed();
    yield* assume(meaningOf(subject), args[0]);
    yield* assume(meaningOf(verb), term(name, variable(0)));
  },
});`;

test.serial(
  "a user's module is found from its model while it is unchanged, and needs only explain",
  async (t) => {
    const file = scratch(t);
    mkdirSync(file("old"));
    const corpus = file("corpus.csv", "fell john;FALL(j)\nran mary;RUN(m)");
    await ambling(
      "learn",
      corpus,
      "--theory",
      file("old/pairs.js", ownTheory),
      "--set=order=vs",
      "--out",
      file("old/model.json"),
    );
    renameSync(file("old"), file("new"));
    const model = ["--model", file("new/model.json")];
    t.deepEqual(JSON.parse((await ambling("parse", ...model, "ran john", "--json")).stdout).meanings, [
      "RUN(j)",
    ]);
    t.like(await ambling("generate", ...model, "FALL(m)"), {
      status: 0,
      stdout: "fell mary\n",
    });
    file("new/pairs.js", ownTheory.replace('"pairs"', '"renamed"'));
    const changed = await ambling("parse", ...model, "ran john");
    t.is(changed.status, 2);
    t.regex(changed.stderr, /has changed since it was learned: pass --theory FILE\n$/);
    t.is(
      (await ambling("parse", ...model, "ran john", "--theory", file("new/pairs.js"), "--set=order=vs"))
        .status,
      0,
    );
  },
);

test.serial("a model without meanings parses for grammar alone", async (t) => {
  const file = scratch(t);
  await ambling(
    "learn",
    file("corpus.txt", "john saw mary\nmary ate"),
    "--theory=g1",
    "--out",
    file("model.json"),
  );
  const parse = (utterance) => ambling("parse", "--model", file("model.json"), utterance, "--tree=brackets");
  t.regex((await parse("john ate mary")).stdout, /grammatical\n.*\[VP \[V ate\] \[NP \[N mary\]\]\]/);
  t.is((await parse("ate john")).status, 1);
});

test.serial("Kenunia's trees have arrows in each figure", async (t) => {
  const model = modelIn(scratch(t), { theory: "kenunia", propositions: figure411 });
  for (const [format, arrow] of [
    ["drawing", /▲/g],
    ["svg", /class="movement"/g],
    ["latex", /\\draw\[->/g],
  ]) {
    const { stdout } = await ambling("parse", "--model", model, "John face -ed Mary", "--tree", format);
    t.is(stdout.match(arrow).length, 2, format);
  }
});

test.serial("what cannot be done is refused in one line", async (t) => {
  const file = scratch(t);
  const of = (name, fields) => [
    "--model",
    file(name, JSON.stringify({ propositions: { "meaning(a)": "x" }, ...fields })),
  ];
  const bare = of("bare.json", { theory: "submeanings" });
  for (const [args, message] of [
    [["parse", ...bare, "a"], /submeanings has no interpret/],
    [["generate", ...bare, "x"], /submeanings has no express/],
    [
      ["parse", ...of("path.json", { theory: file("run.js", "process.exit(9)") }), "a"],
      /not built in.*--theory FILE/,
    ],
    [["parse", ...of("gone.json", { source: { path: "no.ts", sha256: "0" } }), "a"], /no longer at/],
    [
      ["parse", ...of("cfg.json", { options: { grammar: "S -> (" } }), "a"],
      /cfg\.json: in its theory, at line 1/,
    ],
    [["parse", ...of("davra.json"), "?!"], /no words/],
    [["generate", ...of("davra.json"), "F(x"], /needs "," or "\)"/],
    [["why", "john"], /give --model FILE/],
    [["why", "--corpus", corpusPath("english"), "john"], /not a proposition/],
    [["why", "--corpus", corpusPath("english"), "category(to)=Q"], /"Q" is not one of/],
  ]) {
    const { status, stdout, stderr } = await ambling(...args);
    t.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], stderr);
    t.regex(stderr, message);
  }
});

test.serial("why names the principle, the propositions and the lines", async (t) => {
  const file = scratch(t);
  const kenunia = modelIn(file, { theory: "kenunia", propositions: figure411 });
  t.regex(
    (await ambling("why", "--model", kenunia, "John face -ed")).stdout,
    /but for this principle:\n {2}θ-theory: an assigner discharges its grid\n[^]*grid\(face\) = GOAL:0 PATIENT:1/,
  );
  t.like(
    JSON.parse(
      (await ambling("why", "--model", modelIn(file), "john fell", "--meaning=FALL(c)", "--json")).stdout,
    ),
    {
      parsed: false,
      culprits: { "meaning(john)": "j" },
      smallest: true,
      repairs: [{ assumed: { "meaning(john)": "c" } }],
    },
  );
  const ask = (proposition) => ambling("why", "--corpus", corpusPath("english"), proposition);
  t.regex(
    (await ask("Category(The) = n")).stdout,
    /^category\(the\) = N is ruled out by these \d lines[^]*english\.jsonl:\d: /,
  );
  t.regex((await ask("category(to)=V")).stdout, /^Nothing rules out/);
});
