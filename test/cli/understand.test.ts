import { spawnSync } from "node:child_process";
import test from "ava";
import { Lexicon, paperExamples, SemanticParser, wordNet } from "ambling/understand";
import { rulesFileText, savedRules } from "../../cli/understand/saved-rules.ts";
import { ambling, command, scratch } from "../support/command.ts";

const flight = '(d "derived trajectory" (r flew (t bird) (s "thing path")))';

test.serial("it is trained on the paper's examples, and shows its steps", async (t) => {
  const { status, stdout, stderr } = await ambling(
    "understand",
    "The bird flew.",
    "--steps",
    "--all",
    "--json",
  );
  const { result, structures, leftover, steps, universes, complete } = JSON.parse(stdout);
  t.deepEqual([status, stderr, result, complete], [0, "", flight, true]);
  t.deepEqual(structures[0].thread, ["action", "trajectory", "travel", "fly", "flew"]);
  t.deepEqual(leftover, ['(r "thing parse-link determiner" (t bird) (t the))']);
  t.deepEqual(
    steps.map(({ rule, made }) => [rule, made]),
    [
      [null, []],
      [5, [flight]],
    ],
  );
  t.deepEqual(
    universes.map(({ result }) => result),
    [flight, ""],
  );
});

test.serial("no representation, no parse and a limit are told apart, and lose no other line", async (t) => {
  const input = "prices increased\r\n\r\nthe the the\r\nbird flew\r\n";
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, "understand", "--json"], {
    input,
    encoding: "utf8",
  });
  t.is(status, 1);
  t.deepEqual(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).result),
    ["", "", flight],
  );
  t.regex(stderr, /^ambling: standard input:3: the sentence is outside the built-in English grammar.*\n$/);
  const limited = await ambling("understand", `dogs ran${" to trees".repeat(20)}`, "--max-steps", "1000");
  t.is(limited.status, 3);
  t.regex(limited.stderr, /steps limit/);
});

test.serial(
  "a training file replaces the paper's or follows them, and a broken example is named",
  async (t) => {
    const file = scratch(t);
    const own = file(
      "own.txt",
      "Positive\nlp: dogs slept\n(d slept (t dogs))\nNegative\nlp: bird flew\nflew\nflew\n",
    );
    t.like(await ambling("understand", "bird flew", "--examples", own), {
      status: 0,
      stdout: "No representation.\n",
    });
    const both = await ambling(
      "understand",
      "cats napped because bird flew",
      "--examples",
      "paper",
      "--examples",
      own,
    );
    t.is(both.stdout, `(r because ${flight} (d napped (t cats)))\n`);
    const { stderr } = await ambling(
      "understand",
      "--rules",
      "--examples",
      "examples/understand/figure-6.txt",
    );
    t.regex(stderr, /figure-6.txt:6: this example broke an earlier positive one: "bird flew"/);
  },
);

test.serial(
  "a parse and a taxonomy come from files, and their words cannot drive the terminal",
  async (t) => {
    const file = scratch(t);
    const parse = file(
      "a.conllu",
      "1\t\x1b[2J\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tzorped\t_\tVERB\t_\t_\t0\troot\t_\t_\n",
    );
    const { stdout } = await ambling(
      "understand",
      "--input",
      parse,
      "--taxonomy",
      "examples/understand/taxonomy.txt",
    );
    t.is(stdout, '(d "derived trajectory" (r zorped (t \\x1b[2j) (s "thing path")))\n');
  },
);

test.serial("bad input gets one line, with its file and line", async (t) => {
  const file = scratch(t);
  const bad = file("bad.txt", "Positive\nlp: bird flew\n(d flew (* trajectory))\n");
  const { status, stdout, stderr } = await ambling("understand", "bird flew", "--examples", bad);
  t.deepEqual([status, stdout], [2, ""]);
  t.regex(stderr, /^ambling: .*bad.txt:3: \(\* trajectory\) stands for nothing.*\n$/);
  t.like(await ambling("understand", "..."), { status: 2, stderr: "ambling: the sentence has no words\n" });
});

test.serial("a sentence that parses is done, though it has no representation", async (t) => {
  const { status, stdout } = await ambling("understand", "prices increased", "--json");
  t.deepEqual([status, JSON.parse(stdout).result], [0, ""]);
});

test.serial("a file in place of the sentence is read, and a gap in a parse is shown", async (t) => {
  const parse = scratch(t)("a.txt", "nsubj(flew-2, bird-1)\nprep_to(flew-2, tree-4)\n");
  const { sentence, result } = JSON.parse((await ambling("understand", parse, "--json")).stdout);
  t.is(sentence, "bird flew … tree");
  t.regex(result, /trajectory.*flew.*\(d to /);
});

test.serial("sentences in quotes stay apart, and bare words are one", async (t) => {
  const sentencesIn = async (...given) => {
    const { stdout } = await ambling("understand", ...given, "--json");
    return stdout.match(/.+/g).map((line) => JSON.parse(line).sentence);
  };
  t.deepEqual(await sentencesIn("dogs ran", "bird flew"), ["dogs ran", "bird flew"]);
  t.deepEqual(await sentencesIn("bird", "flew"), ["bird flew"]);
  t.deepEqual(await sentencesIn("det(bird-2, a-1)", "nsubj(flew-3, bird-2)"), ["a bird flew"]);
  for (const given of [["the bird", "flew"], Array(2).fill("examples/understand/figure-5.txt")])
    t.like(await ambling("understand", ...given), { status: 2, stdout: "" });
});

test.serial('a "no" that the result lacks is shown, unlike other determiners', async (t) => {
  const { stdout } = await ambling("understand", "no dog said the cat ran");
  t.regex(stdout, /^Left over: determiner\(dog, no\), nominal-subject\(said, dog\)$/m);
});

test.serial("a result from links that no example had says so", async (t) => {
  const examples = ["--examples", "examples/understand/figure-5.txt"];
  t.regex((await ambling("understand", "birds fly to trees", ...examples)).stdout, /may be an accident/);
  const { stdout } = await ambling("understand", "a bird flew", "--json", ...examples);
  t.like(JSON.parse(stdout), { result: flight, lastResort: false });
});

test.serial("a limit that only --all reaches leaves the chosen result", async (t) => {
  const sentence = Array(6).fill("balls touched blocks").join(" because ");
  const { status, stdout } = await ambling("understand", sentence, "--all", "--json", "--max-steps", "50000");
  t.is(status, 3);
  t.regex(JSON.parse(stdout).result, /^\(r because /);
});

test.serial("the rules that the build saves are those that training gives", async (t) => {
  const sentence = "did the man force the horses to run off the hill because prices appeared";
  const run = (...options) => ambling("understand", sentence, "--rules", "--trace", "--all", ...options);
  t.is(savedRules("dist/cli/understand/paper-rules.json")?.length, 18);
  t.deepEqual(await run(), await run("--examples", "paper"));
});

test.serial("saved rules are dropped once the examples have changed", (t) => {
  const parser = new SemanticParser(new Lexicon(wordNet()));
  parser.teach(paperExamples().slice(0, 2));
  const [file, text] = [scratch(t), rulesFileText(parser.rules)];
  t.is(savedRules(file("fresh.json", text))?.length, 2);
  t.is(savedRules(file("stale.json", text.replace("Bouvier", "poodle"))), undefined);
});
