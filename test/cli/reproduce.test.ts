import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import test from "ava";
import { ambling, command, read, scratch } from "../support/command.ts";
import { corpusPath } from "../support/thesis.ts";

test.serial("reproduce matches every published result", async (t) => {
  const { status, stdout } = await ambling("reproduce", "--json");
  const { matches, results } = JSON.parse(stdout);
  t.deepEqual([status, matches], [0, true]);
  t.deepEqual(
    [...new Set(results.map(({ experiment }) => experiment))],
    [
      "chapter-3",
      "maimra",
      "maimra-1990",
      "davra",
      "version-space",
      "kenunia",
      "abigail",
      "worden",
      "understand",
    ],
  );
  t.deepEqual(
    results.filter(({ unit }) => unit === "disjunct").map(({ ours }) => ours),
    [20, 6, 36, 28, 27, 9],
  );
  t.like(await ambling("reproduce", "chapter-4"), { status: 2, stdout: "" });
});

test.serial("reproduce computes its results: with a line of the corpus gone, it gives status 1", (t) => {
  const file = scratch(t);
  for (const name of ["dist", "examples", "package.json"]) cpSync(name, file(name), { recursive: true });
  symlinkSync(resolve("node_modules"), file("node_modules"), "junction");
  file(corpusPath("english"), read(corpusPath("english")).replace(/.*\n/, ""));
  const { status, stdout } = spawnSync(process.execPath, [file(command), "reproduce", "davra"], {
    encoding: "utf8",
  });
  t.is(status, 1);
  t.regex(stdout, /Figure 4.5: English +9 models +18 +NO[^]*found, not published[^]*1 of 2 results/);
});

test.serial("--trace prints Appendix A, as learn --trace does for any grammar", async (t) => {
  const { stdout } = await ambling("reproduce", "maimra", "--trace");
  t.is(stdout.match(/^lcs: [^]*?^sentence: [^]*?^parse: [^]*?^fracture: [^]*?^models: /gm).length, 9);
  const file = scratch(t);
  const corpus = file("corpus.txt", "jo and jo\n");
  const grammar = file("and.cfg", "NP -> NP C NP | Q N\nQ -> ε");
  const { steps } = JSON.parse(
    (await ambling("learn", corpus, "--theory", grammar, "--trace", "--json")).stdout,
  );
  t.is(steps[0].trace, "sentence: (JO AND JO)\nparse: (NP (NP (Q) (N JO)) (C AND) (NP (Q) (N JO)))");
});

test.serial("the exported Davra is compiled, and learns and parses as the built-in one does", async (t) => {
  const file = scratch(t);
  await ambling("reproduce", "davra", "--export", file("."));
  const outputsOf = async (theory) => [
    (await ambling("learn", file("english.jsonl"), "--theory", theory, "--out", file("model.json"))).stdout,
    (await ambling("parse", "--model", file("model.json"), "the cup ran to Bill")).stdout,
  ];
  const exported = await outputsOf(file("davra.ts"));
  t.regex(exported[1], /GO\(object1, TO\(person3\)\)/);
  t.deepEqual(exported, await outputsOf("davra"));
  t.regex((await ambling("compile", file("davra.ts"))).stdout, /(\d+) of \1 functions compiled/);
});

test.serial("--export writes files that every learner takes, and never replaces an edited one", async (t) => {
  const file = scratch(t);
  t.is((await ambling("reproduce", "maimra-1990", "--export", file("out"))).status, 0);
  const learn = [
    "learn",
    file("out/scenes.jsonl"),
    "--theory",
    file("out/maimra.cfg"),
    "--prior",
    file("out/prior.json"),
    "--json",
  ];
  for (const learner of ["exact", "blind", "weak"])
    t.true(
      JSON.parse((await ambling(...learn, "--learner", learner)).stdout).possible["meaning(from)"].includes(
        "AT(?0)",
      ),
    );
  await ambling(...learn, "--out", file("model.json"));
  t.like(JSON.parse(read(file("model.json"))), {
    theory: "maimra",
    options: { grammar: read(file("out/maimra.cfg")) },
  });
  file("out/maimra.cfg", "S -> NP VP\nNP -> N [");
  t.is((await ambling("reproduce", "maimra-1990", "--export", file("out"))).status, 2);
  const { status, stderr } = await ambling(...learn);
  t.is(status, 2);
  t.regex(stderr, /maimra\.cfg:2: expected/);
});

test.serial(
  "a corpus without meanings needs a theory that can do without, and weak has no models to list",
  async (t) => {
    const corpus = "examples/corpora/rayner.tsv";
    t.regex(
      (await ambling("learn", corpus)).stderr,
      /rayner\.tsv:1: the utterance has no meanings, which davra needs/,
    );
    t.regex(
      (await ambling("learn", corpus, corpusPath("english"), "--theory=g2")).stderr,
      /though others have/,
    );
    t.like(await ambling("learn", corpus, "--theory=g2", "--learner=weak", "--all"), { status: 2 });
  },
);
