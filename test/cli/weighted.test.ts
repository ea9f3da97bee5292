import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";
import { questions } from "../support/questions.ts";

const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);

test.serial("where exact finds no model, weighted finds the lexicon and the wrong lines", async (t) => {
  const file = scratch(t);
  const [corpus, gold, model] = [file("noisy.jsonl"), file("gold.jsonl"), file("model.json")];
  await ambling(
    "synthesize",
    "--vocabulary=20",
    "--utterances=300",
    "--noise=20%",
    "--out",
    corpus,
    "--lexicon",
    gold,
  );
  const strict = await ambling("learn", corpus);
  t.is(strict.status, 1);
  t.regex(strict.stdout, /--learner weighted/);
  const { possible, uses, noise } = await json(
    "learn",
    corpus,
    "--learner=weighted",
    "--seed=2",
    "--out",
    model,
  );
  t.deepEqual([possible.head, possible.spec], [["initial"], ["initial"]]);
  t.deepEqual(Object.keys(uses), Object.keys(possible));
  const lines = read(corpus)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lacksGold = ({ line }) => !lines[line - 1].meanings.includes(lines[line - 1].gold);
  t.true(noise.length > 30 && noise.filter(lacksGold).length >= 0.9 * noise.length);
  t.true((await json("evaluate", "--model", model, "--lexicon", gold)).recall >= 0.9);
  const { meanings } = await json("parse", "--model", model, lines[0].utterance);
  t.true(meanings.includes(lines[0].gold));
});

test.serial("a model of phrasal holds all that parse and evaluate need", async (t) => {
  const file = scratch(t);
  const [train, model] = [file("train.jsonl", questions(70, 1).text), file("model.json")];
  t.like(await ambling("learn", train, "--theory=phrasal"), { status: 2, stdout: "" });
  t.is((await ambling("learn", train, "--theory=phrasal", "--learner=weighted", "--out", model)).status, 0);
  const parsed = await json("parse", "--model", model, "How many hills near Avon, then?");
  t.is(parsed.meanings[0], "ask(count(hill(beside(id(avon)))))");
  t.deepEqual(parsed.unheard, { then: null });
  const sheet =
    "\ufeffUtterance;Meaning\r\n\r\nList towns in Corby;ask(town(within(id(corby))))\r\nlist the towns;no\r\nzzz;no\r\n";
  t.like(await json("evaluate", "--model", model, file("test.csv", sheet)), {
    ...{ utterances: 3, correct: 1, unparsed: 1, undecided: 0 },
    known: { utterances: 2, correct: 1, accuracy: 0.5 },
    errors: [
      { line: 4, found: "ask(town(all))" },
      { line: 5, found: null },
    ],
  });
  t.is((await ambling("evaluate", "--model", model, file("test.csv"), "--steps=5")).status, 3);
  const long = await ambling(
    "learn",
    file("long.csv", `a;b\n${"a ".repeat(81)};b`),
    "--theory=phrasal",
    "--learner=weighted",
  );
  t.regex(long.stderr, /long.csv:2: .* 80 words at most/);
  const damaged = file("damaged.json", read(model).replace('"counts": [', '"counts": [7,'));
  t.regex(
    (await ambling("parse", "--model", damaged, "list towns")).stderr,
    /damaged.json:\d+: the "counts"/,
  );
});

test.serial("evaluate scores any model's lexicon, and refuses a line with no one meaning", async (t) => {
  const file = scratch(t);
  const propositions = {
    "meaning(cow)": "cow",
    "meaning(moo)": "cow",
    "meaning(the)": "⊥",
    "meaning(ran)": "GO(?0)",
  };
  const model = file("model.json", JSON.stringify({ theory: "davra", propositions }));
  const gold = file("gold.tsv", "Word\tMeaning\nCow\tcow\nran\tGO(?0)\npig\tpig\nhat\that\nthe\t⊥\n");
  t.deepEqual(await json("evaluate", "--model", model, "--lexicon", gold), {
    ...{ precision: 2 / 3, recall: 2 / 4, f: 4 / 7, shared: 2 },
    extra: [["moo", "cow"]],
    missing: [
      ["pig", "pig"],
      ["hat", "hat"],
    ],
  });
  const refused = await ambling(
    "evaluate",
    "--model",
    model,
    file("two.csv", "cow ran;GO(cow)\ncow ran;GO(cow);GO(pig)"),
  );
  t.is(refused.status, 2);
  t.regex(refused.stderr, /two.csv:2: /);
});
