import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";

const english = "examples/corpora/english.jsonl";
const trigger = "examples/learners/trigger.ts";

test("a learner in any folder works with --seed, --trace, --json and --out", async (t) => {
  const file = scratch(t);
  const [corpus, mine, out] = [
    file("corpus.jsonl"),
    file("My Learner.ts", read(trigger)),
    file("model.json"),
  ];
  await ambling("synthesize", "--vocabulary=12", "--utterances=60", "--candidates=2", "--out", corpus);
  const { status, stdout } = await ambling(
    "learn",
    corpus,
    "--learner",
    mine,
    "--seed=2",
    "--trace",
    "--json",
    "--out",
    out,
  );
  const { steps, passes, nogoods } = JSON.parse(stdout);
  t.deepEqual([status, steps.length, nogoods], [0, 60 * passes, undefined]);
  t.is(JSON.parse((await ambling("learn", corpus, "--prior", out, "--json")).stdout).count, "1");
});

test("a learner that stays at a local maximum has no result, but shows its trace", async (t) => {
  const out = scratch(t)("model.json", "kept");
  const { status, stdout, stderr } = await ambling(
    "learn",
    english,
    "--learner",
    trigger,
    "--passes=2",
    "--trace",
    "--out",
    out,
  );
  t.deepEqual([status, read(out)], [3, "kept"]);
  t.regex(stderr, /passes limit of 2/);
  t.regex(stdout, /Step 18, pass 2/);
  t.notRegex(stdout, /explains/);
});

test("a fault in a learner's file is one line that names it", async (t) => {
  const file = scratch(t);
  const faults = [
    ["plain.mjs", "export default () => {};", /plain\.mjs: its default export is no learner/],
    [
      "throws.ts",
      'export default { name: "x", start: () => () => {\n\n throw new Error("oops"); } };',
      /throws\.ts:3: oops/,
    ],
    [
      "silent.mjs",
      'export default { name: "x", start: () => () => {} };',
      /silent\.mjs: x must return the next hypothesis/,
    ],
  ];
  for (const [name, text, message] of faults) {
    const { status, stderr } = await ambling("learn", english, "--learner", file(name, text));
    t.deepEqual([status, stderr.trim().split("\n").length], [2, 1]);
    t.regex(stderr, message);
  }
});

test("a strategy in a file finds the same models by another way", async (t) => {
  const learn = async (strategy) =>
    JSON.parse((await ambling("learn", english, "--learner=blind", "--json", "--strategy", strategy)).stdout);
  const [ours, plain] = [await learn("examples/strategies/middle-out.ts"), await learn("depth-first")];
  t.deepEqual([ours.count, ours.possible], ["9", plain.possible]);
  const wrong = await ambling("learn", english, "--learner=blind", "--strategy", trigger);
  t.is(wrong.status, 2);
  t.regex(wrong.stderr, /trigger\.ts: its default export is no strategy/);
});
