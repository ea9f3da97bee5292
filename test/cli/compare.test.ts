import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import test from "ava";
import { Curve } from "../../cli/compare/score.ts";
import { spreadOf } from "../../cli/compare/summary.ts";
import { ambling, command, read, scratch } from "../support/command.ts";

const trigger = "examples/learners/trigger.ts";

/** "a" comes to mean x or nothing, "b" y or nothing, and "c" any of the three. */
function tiny(t) {
  const file = scratch(t);
  const corpus = file("corpus.csv", "a;w;x\na;x;y\nb;x;y\nb;y;z\nc;x;y\n");
  const propositions = { "meaning(a)": "x", "meaning(b)": "y", "meaning(c)": "y", "meaning(unheard)": "z" };
  const model = file("truth.json", JSON.stringify({ propositions }));
  return { file, corpus, model, base: ["compare", corpus, "--theory=submeanings"] };
}

async function report(t, ...args) {
  const { status, stdout, stderr } = await ambling(...args, "--json");
  t.is(status, 0, stderr);
  return { ...JSON.parse(stdout), stderr };
}

const linesOf = (path) =>
  read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const timeless = (runs) =>
  runs.map((run) => JSON.stringify({ ...run, seconds: undefined, megabytes: undefined })).sort();
const learner = (body, before = "") =>
  `${before}\nexport default { name: "mine", start: () => (utterance, hypothesis) => { ${body} } };`;

test("each learner has the figures that apply to it, and no others", async (t) => {
  const { base, model } = tiny(t);
  const learners = "--learners=exact,exact-in-order,weak,blind,revision";
  const { runs } = await report(
    t,
    ...base,
    learners,
    "--strategies=backjumping,random",
    "--seeds=2",
    "--model",
    model,
  );
  const optional = ["seed", "models", "utterances", "passes", "retractions", "nogoods", "choices"];
  t.deepEqual(
    runs.map((run) => `${run.strategy ?? run.learner}: ${optional.filter((name) => name in run).join(" ")}`),
    [
      "exact: models",
      "exact-in-order: models utterances",
      "weak: ",
      "backjumping: models nogoods choices",
      "random: seed models choices",
      "random: seed models choices",
      "revision: utterances passes retractions nogoods",
    ],
  );
  t.like(runs[1], { correct: 0.44444, utterances: 5, models: "12" });
  t.like(runs[6], { correct: 0.66667, utterances: 5, retractions: 2, passes: 2 });
});

test("shards merge to the runs of one sweep, though a learner keeps state and calls Math.random", async (t) => {
  const { base, file } = tiny(t);
  const untidy = file(
    "untidy.mjs",
    learner(
      `if (++heard < 7 || Math.random() < 0.5) return hypothesis;
       return hypothesis.merge(utterance.analyse(hypothesis)?.assumptions ?? utterance.analyse(hypothesis.clear()).assumptions);`,
      "let heard = 0;",
    ),
  );
  const sweep = [...base, "--orders=3", "--seeds=2", "--learners", `revision,${trigger},${untidy}`];
  const whole = await report(t, ...sweep, "--jobs=1");
  t.true(new Set(whole.runs.map(({ utterances }) => utterances)).size > 3);
  const shards = [1, 2].map((index) => file(`${index}.jsonl`));
  for (const [index, out] of shards.entries())
    await report(t, ...sweep, "--jobs=1", `--shard=${index + 1}/2`, "--out", out);
  t.deepEqual(
    shards.map((path) => linesOf(path).length),
    [8, 7],
  );

  const part = await report(t, "compare", "--merge", shards[0]);
  t.false(part.complete);
  t.regex(part.stderr, /lacks 7 of its 15 runs/);
  const merged = await report(t, "compare", "--merge", ...shards, shards[0], "--out", file("all.jsonl"));
  t.deepEqual([merged.complete, linesOf(file("all.jsonl")).length], [true, 15]);
  t.deepEqual(timeless(merged.runs), timeless(whole.runs));
  const joined = file("joined.jsonl", `${read(shards[0])}{"run":1,"lea${read(shards[1])}`);
  t.regex((await report(t, ...sweep, "--merge", joined)).stderr, /15 of 15 runs came from earlier/);
});

test("a sweep resumes from a file that was cut anywhere, or saved on Windows", async (t) => {
  const { base, file } = tiny(t);
  const out = file("results.jsonl");
  const sweep = [...base, "--learners=revision", "--orders=3", "--jobs=1", "--out", out];
  const { runs } = await report(t, ...sweep);
  const [first, second] = read(out).split("\n");
  const cuts = [`${first}\n${second.slice(0, 80)}`, `${first}\n{"r`, first, `\uFEFF${first}\r\n\r\n`];
  for (const text of cuts) {
    writeFileSync(out, text);
    const resumed = await report(t, ...sweep);
    t.deepEqual([resumed.runs[0], timeless(resumed.runs)], [runs[0], timeless(runs)]);
    t.is(
      read(out)
        .replace(/^\uFEFF/, "")
        .trim()
        .split(/\s*\n/)
        .map((line) => JSON.parse(line)).length,
      3,
    );
  }
});

test("a sweep that is killed leaves no worker and no false failure", async (t) => {
  const { base, file } = tiny(t);
  const [out, mark] = [file("results.jsonl"), file("pid")];
  const body = `writeFileSync(${JSON.stringify(mark)}, String(process.pid)); for (;;);`;
  const stuck = file("stuck.mjs", learner(body, 'import { writeFileSync } from "node:fs";'));
  const child = spawn(process.execPath, [
    command,
    ...base,
    "--learners",
    `exact,${stuck}`,
    "--jobs=1",
    "--out",
    out,
  ]);
  while (!existsSync(mark) || read(mark) === "") await setTimeout(20);
  child.kill("SIGKILL");
  await once(child, "exit");
  const isRunning = () => {
    try {
      // An orphan may stay listed, as a zombie, where nothing collects it.
      const stat = `/proc/${read(mark)}/stat`;
      return process.kill(Number(read(mark)), 0) && !(existsSync(stat) && / Z /.test(read(stat)));
    } catch {
      return false;
    }
  };
  while (isRunning()) await setTimeout(20);
  t.deepEqual(
    linesOf(out).map(({ learner, outcome }) => [learner, outcome]),
    [["exact", "done"]],
  );
});

test("a file of another sweep, or of something else, is left as it is", async (t) => {
  const { base, corpus, model, file } = tiny(t);
  const out = file("results.jsonl");
  await report(t, ...base, "--learners=exact", "--out", out);
  const refusals = [
    [["compare", file("other.csv", "a;x"), "--theory=submeanings", "--out", out], /:1: .* another corpus/],
    [["compare", corpus, "--out", out], /another theory/],
    [[...base, "--prior", model, "--out", out], /another --prior/],
    [[...base, "--passes=5", "--out", out], /another --passes/],
    [[...base, "--out", file("notes.txt", "my notes")], /notes\.txt:1: this is not a result/],
    [[...base, "--out", corpus], /would replace/],
    [["compare", "--merge", out, "--csv", out], /would replace/],
    [[...base, "--learners=exact", "--strategies=random"], /none of these learners/],
    [[...base, "--shard=0/2", "--out", out], /from 1 to N/],
    [[...base, "--orders=1000000000"], /the most is 50,000/],
    [["compare"], /give a corpus/],
  ];
  const before = [out, corpus].map(read);
  for (const [args, message] of refusals) {
    const { status, stderr } = await ambling(...args);
    t.is(status, 2);
    t.regex(stderr, message);
  }
  t.deepEqual([out, corpus, file("notes.txt")].map(read), [...before, "my notes"]);
});

test("an edited learner is run again, and so is a run that now has more time", async (t) => {
  const { base, file } = tiny(t);
  const out = file("results.jsonl");
  const sweep = (body, timeout) =>
    report(t, ...base, "--learners", file("mine.mjs", learner(body)), "--out", out, "--timeout", timeout);
  await sweep("throw new Error('first');", "60");
  t.like((await sweep("return hypothesis;", "0.000001")).runs, [{ outcome: "timeout" }]);
  t.like((await sweep("return hypothesis;", "60")).runs, [{ outcome: "unconverged" }]);
  t.deepEqual(
    linesOf(out).map(({ outcome }) => outcome),
    ["error", "timeout", "unconverged"],
  );
  t.like(await report(t, "compare", "--merge", out), { runs: { length: 1, 0: { outcome: "unconverged" } } });
});

test("a run that throws, exits or exhausts memory is recorded, and the others go on", async (t) => {
  const { base, file } = tiny(t);
  const bodies = {
    "a-throws": ["console.log('noise'); throw new Error('oops');", "error"],
    "b-exits": ["process.exit(4);", "error"],
    "c-leaks": ["for (const all = []; ; ) all.push({ all, text: 'x' + all.length });", "out-of-memory"],
    "d-gulps": ["return [new Array(3e7).fill(1.5), new Array(3e7).fill(1.5)];", "out-of-memory"],
    "e-buffers": [
      "for (const all = []; all.length < 100; ) all.push(new Uint8Array(1e7).fill(1)); for (;;);",
      "out-of-memory",
    ],
    "f-idles": ["return hypothesis;", "unconverged"],
  };
  const files = Object.entries(bodies).map(([name, [body]]) => file(`${name}.mjs`, learner(body)));
  const { runs } = await report(t, ...base, "--learners", `${files},revision`, "--memory=64", "--jobs=1");
  t.deepEqual(
    runs.map(({ outcome }) => outcome),
    [...Object.values(bodies).map(([, outcome]) => outcome), "done"],
  );
  t.regex(runs[0].message, /a-throws\.mjs:2: oops/);
  t.false("utterances" in runs[5]);
});

test("a run that loops for ever is stopped", async (t) => {
  const { base, file } = tiny(t);
  const loops = file("loops.mjs", learner("for (;;);"));
  const { learners } = await report(
    t,
    ...base,
    "--learners",
    loops,
    "--seeds=2",
    "--timeout=0.1",
    "--jobs=1",
  );
  t.deepEqual(learners, [{ learner: "loops.mjs", runs: 2, outcomes: { timeout: 2 } }]);
});

test("no model, and a limit on steps, are told apart", async (t) => {
  const corpus = scratch(t)("corpus.csv", "a b;F(x)\na b;G(y)");
  const outcomes = async (...more) =>
    (await report(t, "compare", corpus, ...more)).runs.map(({ outcome }) => outcome);
  t.deepEqual(await outcomes(), ["no-model", "no-model", "no-model"]);
  t.deepEqual(await outcomes("--steps=1"), ["limit", "limit", "limit"]);
});

test("users' text stays text in the page, the CSV and the terminal", async (t) => {
  const { base, model, file } = tiny(t);
  const odd = file("=1+1<b>.mjs", learner("throw new Error('</script><b>\"\\x1b[2J');"));
  const [html, csv] = [file("page.html"), file("runs.csv")];
  const { stdout } = await ambling(
    ...base,
    "--learners",
    `revision,${odd}`,
    "--model",
    model,
    "--html",
    html,
    "--csv",
    csv,
  );
  t.false(stdout.includes("\x1b"));
  t.regex(read(csv), /^'=1\+1<b>\.mjs,,0,0,error,,,,,,,,,.*<\/script><b>""/m);
  t.notRegex(read(html), /<b>|<\/script>|NaN/);
  for (const title of ["Learning curves", "Convergence", "Results", "Runs that did not finish"])
    t.true(read(html).includes(`<h2>${title}</h2>`));
});

test("quartiles are those of R", (t) => {
  t.like(spreadOf([10, 1, 4, 2]), { n: 4, min: 1, q1: 1.75, median: 3, q3: 5.5, max: 10, mean: 4.25 });
  t.is(spreadOf([1, 3]).sd, Math.SQRT2);
  t.is(spreadOf([]), undefined);
});

test("a long curve is thinned, and keeps its start and its last change", (t) => {
  const curve = new Curve(undefined, true);
  for (let heard = 1; heard <= 100_000; heard++) curve.add({ heard, values: [], retractions: 2 * heard });
  t.true(curve.points.length < 250);
  t.deepEqual(
    [curve.points[30], curve.points.at(-1)],
    [
      [30, null, 60],
      [100_000, null, 200_000],
    ],
  );
});
