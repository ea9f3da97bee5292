// What the other commands make of a model with weights.
import { gunzipSync } from "node:zlib";
import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";

const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);
const dataIn = (page) =>
  JSON.parse(String(gunzipSync(Buffer.from(/data-run="([^"]*)"/.exec(page)[1], "base64"))));
const corpus = "examples/corpora/categorial.csv";

/** A model in which "bat" has two senses. */
function modelWith(t, { stated = "club", minor = "animal" } = {}) {
  const propositions = {
    ...{ head: "initial", spec: "initial", "category(bat)": "N", "meaning(bat)": stated },
    ...{ "category(hit)": "V", "meaning(hit)": "HIT(?0, ?1)", "category(ann)": "N", "meaning(ann)": "ann" },
  };
  const counts = [["meaning", "bat", Object.entries({ club: 6, [minor]: 4 })]];
  return scratch(t)("model.json", JSON.stringify({ theory: "davra", propositions, weights: { counts } }));
}

test.serial("why and generate do not deny a lighter sense", async (t) => {
  const model = modelWith(t);
  t.like(await json("why", "--model", model, "Ann hit bat", "--meaning", "HIT(ann, animal)"), {
    parsed: true,
    assumptions: { "meaning(bat)": "animal" },
  });
  t.false((await json("why", "--model", model, "Ann bat hit")).parsed);
  t.notRegex((await ambling("generate", "--model", model, "HIT(ann, animal)")).stderr, /mentions animal/);
});

test.serial("an edited proposition overrides the weights, and a bad weight names its file", async (t) => {
  const { meanings } = await json("parse", "--model", modelWith(t, { stated: "stick" }), "Ann hit bat");
  t.deepEqual(meanings.sort(), ["HIT(ann, stick)", "HIT(stick, ann)"]);
  const { status, stderr } = await ambling("parse", "--model", modelWith(t, { minor: "((" }), "Ann hit bat");
  t.is(status, 2);
  t.regex(stderr, /model.json: the "weights" of meaning\(bat\)/);
});

test.serial("a model without meanings keeps its lighter categories", async (t) => {
  const model = scratch(t)(
    "model.json",
    JSON.stringify({
      theory: "g2",
      propositions: { "category(dogs)": "N", "category(bark)": "N" },
      weights: { counts: [["category", "bark", Object.entries({ N: 6, V: 4 })]] },
    }),
  );
  t.true((await json("parse", "--model", model, "dogs bark")).parsed);
});

test.serial("evaluate counts the gold meanings that were found, but not first", async (t) => {
  const lines = ["HIT(ann, club)", "HIT(club, ann)", "HIT(ann, animal)", "HIT(ann, ann)"];
  const file = scratch(t)("test.csv", lines.map((meaning) => `Ann hit bat;${meaning}\n`).join(""));
  t.like(await json("evaluate", "--model", modelWith(t), file), { correct: 1, outranked: 2 });
});

test.serial("no command takes the decisions of phrasal for constraints", async (t) => {
  for (const args of [
    ["compare", corpus, "--learners=weighted,revision"],
    ["why", "--corpus", corpus, "meaning(ann)=bob"],
  ]) {
    const { status, stderr } = await ambling(...args, "--theory=phrasal");
    t.is(status, 2);
    t.regex(stderr, /decisions of phrasal are counted/);
  }
});

test.serial("the page marks the lines that were judged to be noise", async (t) => {
  const file = scratch(t);
  const [noisy, path] = [file("noisy.jsonl"), file("run.html")];
  await ambling("synthesize", "--vocabulary=12", "--utterances=80", "--noise=20%", "--out", noisy);
  const { noise } = await json("learn", noisy, "--learner=weighted", "--html", path);
  const page = read(path);
  const { steps } = dataIn(page);
  t.true(noise.length > 0);
  t.deepEqual(
    steps.flatMap(({ outcome }, index) => (outcome === "Judged to be noise" ? index + 1 : [])),
    noise.map(({ line }) => line),
  );
  for (const { line } of noise) t.true(page.includes(`href="#run/${line}"`));
});

test.serial("the page of phrasal has the tree that parse would give", async (t) => {
  const path = scratch(t)("run.html");
  await ambling("learn", corpus, "--theory=phrasal", "--learner=weighted", "--html", path);
  const { steps, trees } = dataIn(read(path));
  t.true(trees[steps[0].tree].svg.includes("SLEEP(ann)"));
});

test.serial("a corpus that is all noise gives no result, and leaves an earlier model alone", async (t) => {
  const file = scratch(t);
  const [words, model] = [file("words.txt", "John\nMary\n"), file("model.json", "earlier")];
  t.is((await ambling("learn", words, "--theory=g2", "--learner=weighted", "--out", model)).status, 1);
  t.is(read(model), "earlier");
});

test.serial("synthesize says when its model lacks senses", async (t) => {
  const args = ["synthesize", "--utterances=1", "--model", scratch(t)("true.json")];
  t.regex((await ambling(...args, "--homonymy=30%")).stderr, /one sense of each word/);
  t.is((await ambling(...args)).stderr, "");
});
