import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import test from "ava";
import stringWidth from "string-width";
import { ambling, command, read, scratch } from "../support/command.ts";
import { asSet, corpusPath, expectedFor } from "../support/thesis.ts";

const english = corpusPath("english");
const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);
/** One long utterance of new words, whose forest is too large to finish. */
const hard = `${[..."abcdefghijklmnopqrstuvwxyz"].join(" ")}\tF(${[..."abcdefghijklmn"].map((name) => `G(${name})`)})`;

test.serial("learn prints the parameters and the lexicon, with what is open in braces", async (t) => {
  const { status, stdout, stderr } = await ambling("learn", english);
  t.deepEqual([status, stderr], [0, ""]);
  for (const line of [
    /^9 models/,
    /head +initial/,
    /the +NSPEC +⊥/,
    /to +\{N \| P \| V\} +TO\(\?0\)/,
    /Settled: 22 of 24/,
  ])
    t.regex(stdout, line);
});

test.serial("learn --json --all --trace gives the published models and counts", async (t) => {
  const { count, possible, models, steps } = await json("learn", english, "--all", "--trace");
  t.is(count, "9");
  t.deepEqual(possible["category(to)"], ["N", "P", "V"]);
  t.deepEqual(asSet(models), asSet(expectedFor("davra-english").models));
  t.deepEqual(
    steps.map(({ count }) => count),
    expectedFor("davra-english").counts.map(String),
  );
  t.is(steps[0].utterance, "John rolled");
});

test.serial("blind takes a strategy and a seed", async (t) => {
  const { models, stats } = await json(
    "learn",
    corpusPath("repeated"),
    "--learner=blind",
    "--strategy=random",
    "--seed=7",
    "--all",
  );
  t.deepEqual(asSet(models), asSet(expectedFor("davra-repeated").models));
  t.true(stats.choices > 0);
});

test.serial("--out says when its model is one of several, and keeps the prior", async (t) => {
  const file = scratch(t);
  const prior = file("prior.json", '{"propositions": {"meaning(zebra)": "z"}}');
  t.regex(
    (await ambling("learn", english, "--prior", prior, "--out", file("a.json"))).stderr,
    /only one of 9 models/,
  );
  t.like(JSON.parse(read(file("a.json"))), {
    format: 1,
    theory: "davra",
    oneOf: "9",
    open: { "category(to)": ["N", "P", "V"] },
    propositions: { head: "initial", "meaning(zebra)": "z" },
  });
  t.is((await ambling("learn", english, "--prior", file("a.json"), "--out", file("a.json"))).stderr, "");
  t.false("oneOf" in JSON.parse(read(file("a.json"))));
});

test.serial("no model: status 1, and the lines that conflict, across files", async (t) => {
  const file = scratch(t);
  const files = [
    file("a.csv", "\ufeffutterance;meaning\nAl sat;SIT(a)\nJo ran;RUN(j)"),
    file("b.tsv", "Jo sat\tSIT(b)\n"),
  ];
  const out = file("model.json", "precious");
  const { status, stdout } = await ambling("learn", ...files, "--out", out);
  t.is(status, 1);
  t.regex(stdout, /2 lines conflict.*\n\n.*a\.csv:3: Jo ran\n.*b\.tsv:1: Jo sat\n/);
  t.is(read(out), "precious");
  t.like(await json("learn", ...files), {
    count: "0",
    models: [],
    conflict: { minimal: true, lines: [{ line: 3 }, { line: 1 }] },
  });
});

test.serial("bad input or usage: one line, and status 2", async (t) => {
  const file = scratch(t);
  const corpus = file("corpus.csv", "a b,F(x)\n");
  const cases = [
    [
      [
        file(
          "bad.jsonl",
          '{"utterance": "a b", "meanings": ["F(x)"]}\n{"utterance": "a", "meanings": ["F(x"]}',
        ),
      ],
      /bad\.jsonl:2: the meaning/,
    ],
    [[file("empty.jsonl", "")], /empty\.jsonl: the corpus is empty/],
    [[file("missing.csv")], /missing\.csv: cannot read it: no such file/],
    [[file("latin.csv", Buffer.from("café b,F(x)", "latin1"))], /latin\.csv: this is not UTF-8/],
    [[corpus, "--theory", "constructor"], /unknown theory "constructor": choose from davra/],
    [[corpus, "--learner", "quick"], /unknown learner "quick"/],
    [[corpus, "--learner", "blind", "--strategy", "up"], /unknown strategy "up"/],
    [[corpus, "--strategy", "random"], /exact learner cannot use --strategy/],
    [[corpus, "--set", "empties=3"], /davra has no options/],
    [[corpus, "--trase"], /unknown option '--trase'/],
    [[corpus, "--timeout", "soon"], /above 0/],
    [[corpus, "--prior", file("prior.json", '{"propositions":\n{"head": "up"}}')], /prior\.json:2: head/],
    [[corpus, "--out", corpus], /would replace another file/],
    [[corpus, "--out", file("no/such/folder.json")], /cannot write it/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = await ambling("learn", ...args);
    t.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], stderr);
    t.regex(stderr, message);
  }
});

test.serial("a timeout or a full heap ends with status 3, and --out survives", async (t) => {
  const file = scratch(t);
  for (const [bound, message] of [
    ["--timeout=0.5", /timeout of 0.5 s/],
    ["--memory=64", /out of memory/],
    ["--memory=1", /out of memory/],
  ]) {
    const { status, stdout, stderr } = await ambling(
      "learn",
      file("hard.tsv", hard),
      bound,
      "--out",
      file("model.json", "precious"),
    );
    t.deepEqual([status, stdout, read(file("model.json"))], [3, "", "precious"]);
    t.regex(stderr, message);
  }
});

test.serial("Ctrl-C stops it, and --out survives", async (t) => {
  const file = scratch(t);
  const child = spawn(process.execPath, [
    command,
    "learn",
    file("hard.tsv", hard),
    "--out",
    file("model.json", "precious"),
  ]);
  await setTimeout(700);
  child.kill("SIGINT");
  t.deepEqual(await once(child, "close"), [null, "SIGINT"]);
  t.is(read(file("model.json")), "precious");
});

test.serial("--all refuses to list more models than anyone could read", async (t) => {
  const lines = Array.from({ length: 100 }, (_, index) => `x${index} y${index}\tF(a)\tG(b)`);
  const sparse = scratch(t)("sparse.tsv", lines.join("\n"));
  t.like(await ambling("learn", sparse, "--all"), { status: 3, stdout: "" });
  const theory = scratch(t)(
    "free.mjs",
    `import { all, defineTheory, unknown } from "ambling";
    export default defineTheory({ name: "free", unknownsOf: (w) => [unknown("bit", w, [0, 1])], explain: () => all([]) });`,
  );
  const { status, stderr } = await ambling(
    "learn",
    sparse,
    "--all",
    "--learner=version-space",
    "--theory",
    theory,
  );
  t.is(status, 3);
  t.regex(stderr, /too many for --all to list/);
});

test.serial("odd words line up, and cannot drive the terminal", async (t) => {
  const words = ["猫", "cafe\u0301", "𝜃", "__proto__", "a\u001b[31m"];
  const corpus = scratch(t)("odd.tsv", words.map((word, index) => `${word} ran\tRUN(x${index})`).join("\n"));
  const { stdout } = await ambling("learn", corpus);
  const columns = stdout
    .split("\n")
    .filter((line) => / N +x\d$/.test(line))
    .map((line) => stringWidth(line.split(/ N /)[0]));
  t.deepEqual(columns, Array(5).fill(columns[0]));
  t.false(stdout.includes("\u001b"));
  t.deepEqual((await json("learn", corpus)).possible["meaning(__proto__)"], ["x3"]);
});

test.serial("synthesize is seeded, and its language is learned", async (t) => {
  const file = scratch(t);
  const options = [
    "synthesize",
    "--vocabulary=20",
    "--utterances=300",
    "--candidates=4",
    "--head=final",
    "--seed=3",
  ];
  await ambling(...options, "--out", file("corpus.jsonl"), "--model", file("true.json"));
  const corpus = read(file("corpus.jsonl"));
  t.is((await ambling(...options)).stdout, corpus);
  t.not((await ambling(...options, "--seed=4")).stdout, corpus);
  const lines = corpus
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  t.is(
    lines.filter(({ meanings, gold }) => new Set(meanings).size === 4 && meanings.includes(gold)).length,
    300,
  );
  const { possible } = await json("learn", file("corpus.jsonl"));
  for (const [unknown, value] of Object.entries(JSON.parse(read(file("true.json"))).propositions))
    t.deepEqual(possible[unknown], value === "P" ? ["N", "P", "V"] : [value], unknown);
  t.is((await ambling("synthesize", "--vocabulary=2")).status, 2);
});

test.serial("--out from a revising learner says that there may be other models", async (t) => {
  const out = ["--out", scratch(t)("model.json")];
  t.regex((await ambling("learn", english, "--learner=revision", ...out)).stderr, /there may be others/);
  t.regex((await ambling("learn", english, "--learner=version-space", ...out)).stderr, /only one of several/);
  t.is(
    (await ambling("learn", english, "--learner=version-space", "--prior", out[1], "--out", `${out[1]}2`))
      .stderr,
    "",
  );
});

test.serial("at the limit on passes, --trace prints the steps so far and claims no result", async (t) => {
  const args = ["learn", english, "--learner=revision", "--passes=1", "--trace"];
  const { status, stdout, stderr } = await ambling(...args);
  t.deepEqual([status, stdout.match(/^Step /gm).length], [3, 9]);
  t.notRegex(stdout, /explains/);
  t.regex(stderr, /passes limit of 1 before the work was done/);
  t.like(await json(...args), {
    limit: "passes",
    count: undefined,
    possible: undefined,
    steps: { length: 9 },
  });
});
