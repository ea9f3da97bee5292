// The commands as one product: what one of them writes or suggests, another takes.
import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";

const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);
const run = (command) => ambling(...command.split(" ").slice(1));
const short = "examples/corpora/short.csv";

const learners = ["exact", "blind", "weak", "version-space", "revision", "weighted"];
const clause = "ann runs;RUN(ann)";
const corpora = {
  davra: clause,
  maimra: clause,
  g1: clause,
  g2: clause,
  submeanings: clause,
  referent: clause,
  phrasal: clause,
  worden: clause,
  kenunia: "ann -ed;AGENT(ann)",
};

for (const [theory, line] of Object.entries(corpora))
  test.serial(`${theory} works under each learner, or is refused in one line that says why`, async (t) => {
    const corpus = scratch(t)("corpus.csv", line);
    const more = theory === "kenunia" ? ["--set=empties=1"] : [];
    const results = await Promise.all(
      learners.map((learner) =>
        ambling("learn", corpus, "--theory", theory, "--learner", learner, "--json", ...more),
      ),
    );
    results.forEach(({ status, stdout, stderr }, index) => {
      if (theory === "worden" || (theory === "phrasal" && learners[index] !== "weighted")) {
        t.is(status, 2);
        t.regex(stderr, /^ambling: .*, so .*--learner.*\n$/);
      } else {
        t.is(status, theory === "phrasal" ? 0 : results[0].status, stderr);
        t.like(JSON.parse(stdout), { theory, learner: learners[index] });
      }
    });
  });

test.serial("the command that new prints works, for a learner and for a strategy", async (t) => {
  const file = scratch(t);
  for (const kind of ["learner", "strategy"]) {
    const { possible } = await json(...(await json("new", kind, file(kind))).command.split(" ").slice(1));
    t.like(possible, { "meaning(sees)": ["SEE(?0, ?1)"], "meaning(dog)": ["dog"] });
  }
});

test.serial("the exported Kenunia gives the published trace, and a principle can be changed", async (t) => {
  const file = scratch(t);
  const { commands, traces } = await json("reproduce", "kenunia", "--export", file("."), "--trace");
  const steps = (text) => text.slice(0, text.indexOf("This model explains"));
  t.true(steps(traces[0]).length > 5000);
  t.is(steps((await run(commands[0])).stdout), steps(traces[0]));
  file("case.ts", read(file("case.ts")).replace(/ensure\(/, "ensure(false && "));
  t.not((await run(commands[0])).status, 0);
});

test.serial("parse takes several utterances or a corpus, and never joins two into one", async (t) => {
  const file = scratch(t);
  const model = ["--model", file("model.json")];
  await ambling("learn", "examples/corpora/english.jsonl", "--out", file("model.json"));
  const parsed = async (...args) =>
    (await ambling("parse", ...model, "--json", ...args)).stdout.match(/.+/g).map((line) => {
      const { utterance, meanings } = JSON.parse(line);
      return `${utterance}: ${meanings}`;
    });
  const both = ["John rolled: GO(person1, PATH())", "Mary rolled: GO(person2, PATH())"];
  t.deepEqual(await parsed("John", "rolled"), both.slice(0, 1));
  t.deepEqual(await parsed("John rolled", "Mary rolled"), both);
  const corpus = file("c.csv", "utterance;meaning\r\nJohn rolled;A(b)\r\n\r\nMary rolled;A(c)\r\n");
  t.deepEqual(await parsed("--corpus", corpus), both);
  t.like(await ambling("parse", ...model, corpus), { status: 2, stdout: "" });
  t.is((await ambling("why", ...model, "John rolled", "Mary rolled")).status, 2);
  const { status, stderr } = await ambling(
    "parse",
    ...model,
    "--json",
    "--corpus",
    file("d.txt", "John rolled\nJohn flew"),
  );
  t.is(status, 1);
  t.regex(stderr, /d\.txt:2: .*flew/);
});

test.serial("a limit on a learner that is slow by design says what to try", async (t) => {
  const { status, stderr } = await ambling("learn", short, "--learner=blind", "--steps=100");
  t.is(status, 3);
  t.regex(stderr, /^ambling: reached the steps limit of 100 .* --strategy backjumping .*\n$/);
});

test.serial("synthesize replaces its own model, and never a learned one", async (t) => {
  const file = scratch(t);
  for (const seed of ["1", "2"])
    t.is((await ambling("synthesize", "--seed", seed, "--model", file("truth.json"))).status, 0);
  await ambling("learn", short, "--out", file("mine.json"));
  const before = read(file("mine.json"));
  t.is((await ambling("synthesize", "--model", file("mine.json"))).status, 2);
  t.is(read(file("mine.json")), before);
});

test.serial(
  "strategies differ in their choices to a first model, and the table is for a paper",
  async (t) => {
    const file = scratch(t);
    const odd = file("a_b&c.ts", read("examples/strategies/middle-out.ts"));
    const sweep = ["compare", short, `--strategies=depth-first,breadth-first,${odd}`];
    const { runs } = await json(...sweep, "--table", file("table.tex"), "--out", file("runs.jsonl"));
    t.is(new Set(runs.map(({ choices }) => choices)).size, 1);
    t.true(runs[0].first < runs[1].first && runs[1].first <= runs[1].choices);
    t.true(read(file("table.tex")).includes(String.raw`{blind, a\_b\&c.ts} & {1 of 1}`));
    await ambling("compare", "--merge", file("runs.jsonl"), "--table", file("table.md"));
    t.true(read(file("table.md")).includes(String.raw`| blind, a\_b\&c.ts | 1 of 1 |`));
    t.is((await ambling(...sweep, "--table", file("table.doc"))).status, 2);
  },
);

test.serial("compare runs again once a file that a strategy imports has changed", async (t) => {
  const file = scratch(t);
  const strategy = file("mine.ts", 'import { pick } from "./pick"; export default { ordering: () => pick };');
  const firstWith = async (index) => {
    file("pick.ts", `export const pick = (count) => (turn) => ${index};`);
    return (await json("compare", short, "--strategies", strategy, "--out", file("runs.jsonl"))).runs[0]
      .first;
  };
  t.not(await firstWith("turn"), await firstWith("count - 1 - turn"));
});

/** Free word order: a verb takes any nouns, and an adjective goes with a noun anywhere in the utterance. */
const scrambling = (
  verb,
) => `import { assume, defineTheory, ensure, meaningOf, oneOf, permutations, term, unknown, variable } from "ambling";
  const categoryOf = (word) => unknown("category", word, ["N", "A", "V"]);
  function* entry(word, category, meaning) {
    yield* assume(categoryOf(word), category);
    yield* assume(meaningOf(word), meaning);
  }
  export default defineTheory({
    name: "scrambling",
    unknownsOf: (word) => [categoryOf(word), meaningOf(word)],
    *explain({ words, meanings }) {
      const { name, args } = yield* oneOf(meanings);
      yield* ensure(words.length === 4 && args.length === 2 && args[0].args.length === 1);
      const [verb, adjective, subject, object] = yield* permutations(words);
      yield* entry(verb, "${verb}", term(name, variable(0), variable(1)));
      yield* entry(adjective, "A", term(args[0].name, variable(0)));
      yield* entry(subject, "N", args[0].args[0]);
      yield* entry(object, "N", args[1]);
    },
  });`;

test.serial("guesswork finds broken phrases, and owns up to guessing", async (t) => {
  const file = scratch(t);
  const propositions = Object.fromEntries(
    Object.entries({ big: "A BIG(?0)", dog: "N d", sees: "V SEE(?0,?1)", ann: "N a" }).flatMap(
      ([word, entry]) =>
        entry.split(" ").map((value, index) => [`${["category", "meaning"][index]}(${word})`, value]),
    ),
  );
  const model = [
    "--model",
    file("m.json", JSON.stringify({ propositions })),
    "--theory",
    file("s.ts", scrambling("V")),
  ];
  const parsed = await json("parse", ...model, "big sees ann dog");
  t.deepEqual(parsed.meanings.sort(), ["SEE(BIG(a), d)", "SEE(BIG(d), a)"]);
  t.like(parsed, { complete: false, guessed: true });
  t.is((await json("generate", ...model, "SEE(BIG(d), a)")).utterances.length, 24);
  t.regex((await ambling("why", ...model, "big sees")).stderr, /only guesses were tried/);
  t.like(await json("parse", ...model, "big sees ann dog", "--meaning=SEE(BIG(d), a)"), { complete: true });
});

test.serial("a slip in a new theory is named by learn, and by why with no model", async (t) => {
  const file = scratch(t);
  const theory = ["--theory", file("s.ts", scrambling("Verb"))];
  const learned = await ambling("learn", file("c.csv", "big dog sees ann;SEE(BIG(d), a)"), ...theory);
  t.is(learned.status, 1);
  t.regex(learned.stdout, /category\(\w+\) cannot be Verb/);
  const asked = await ambling("why", ...theory, "big dog sees ann", "--meaning=SEE(BIG(d), a)");
  t.regex(asked.stdout, /category\(\w+\) cannot be Verb/);
});
