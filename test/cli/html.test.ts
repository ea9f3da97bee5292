import { existsSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import test from "ava";
import fc from "fast-check";
import { davra, exact, revision, synthesize, weak } from "ambling";
import { html } from "../../cli/html/page.ts";
import { lineChart, spreadChart } from "../../cli/html/plot.ts";
import { inCorpusOrder, inOwnOrder } from "../../cli/learn/narrowing.ts";
import { timelineOf } from "../../cli/learn/timeline.ts";
import { printPossible } from "../../corpus/model-file.ts";
import { check } from "../support/check.ts";
import { ambling, read, scratch } from "../support/command.ts";
import { oddCorpus, oddWords } from "../support/odd-words.ts";
import { corpusNamed, corpusPath } from "../support/thesis.ts";

const english = corpusPath("english");
const runIn = (path) => JSON.parse(gunzipSync(Buffer.from(/data-run="(.*?)"/.exec(read(path))[1], "base64")));

/** Each unknown's values after some steps. */
function valuesAfter(moments) {
  const values = new Map(
    moments.flatMap(({ changes }) => changes.map(([unknown, texts]) => [String(unknown), texts.toSorted()])),
  );
  return Object.fromEntries([...values].filter(([, texts]) => texts.length > 0));
}

const corpora = fc
  .record({
    seed: fc.nat(),
    utterances: fc.integer({ min: 1, max: 8 }),
    candidates: fc.integer({ min: 1, max: 3 }),
  })
  .map((options) =>
    [...synthesize({ ...options, vocabulary: 8 }).corpus].filter(({ words }) => words.length < 5),
  )
  .filter((corpus) => corpus.length > 0);

test("a template escapes all but markup", (t) => {
  t.is(
    html`<i title="${'"'}">${["<b>", html`<br />`, 0, false, undefined, "\u001b"]}</i>`.source,
    '<i title="&#34;">&#60;b&#62;<br />0\\x1b</i>',
  );
  check(t, 200, fc.string(), (text) => {
    const { source } = html`${text}`;
    return (
      !/[<>"']/.test(source) && source.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)) === text
    );
  });
});

test("charts keep names as text, take empty and flat data, and keep the peak of a long line", (t) => {
  const axes = { title: oddWords[0], x: { label: oddWords[0] }, y: { label: "y" } };
  for (const values of [[], [0], [2, 2]])
    for (const log of [false, true]) {
      const points = values.map((y, x) => ({ x, y }));
      t.notRegex(
        lineChart({ ...axes, y: { label: "y", log }, series: [{ name: oddWords[0], points }] }).source,
        /<b>|NaN/,
      );
      t.notRegex(
        spreadChart({ ...axes, x: { label: "x", log }, rows: [{ name: oddWords[0], values }] }).source,
        /<b>|NaN/,
      );
    }
  const points = Array.from({ length: 50_000 }, (_, x) => ({ x, y: Number(x === 12_345) }));
  const [, path] = /aria-label="line".*? d="(.*?)"/.exec(lineChart({ ...axes, series: [{ points }] }).source);
  t.true(path.length < 10_000);
  t.is(new Set(path.match(/,[\d.]+/g)).size, 2);
});

test("each step has the count and the values that exact finds for the lines so far", (t) => {
  check(t, 25, corpora, (corpus) => {
    const { moments } = inCorpusOrder({ theory: davra, corpus }, () => {});
    for (const index of corpus.keys()) {
      const { count, possible } = exact(davra, corpus.slice(0, index + 1));
      t.deepEqual(
        [moments[index].count, valuesAfter(moments.slice(0, index + 1))],
        [count, printPossible(possible)],
      );
    }
  });
});

test("in the learner's own order, every line is heard and no possible value is lost", (t) => {
  check(t, 25, corpora, (corpus) => {
    const { moments } = inOwnOrder({ theory: davra, corpus }, () => {});
    const left = valuesAfter(moments);
    t.is(new Set(moments.map(({ observation }) => observation)).size, corpus.length);
    return Object.entries(printPossible(exact(davra, corpus).possible)).every(([name, values]) =>
      values.every((value) => left[name].includes(value)),
    );
  });
});

test("the steps of a revising learner add up to its model", (t) => {
  check(t, 15, corpora, (corpus) => {
    const learned = revision(davra, corpus, { trace: true });
    t.deepEqual(
      valuesAfter(timelineOf({ corpus, learned, steps: learned.steps }).moments),
      printPossible(learned.possible),
    );
  });
});

test.serial(
  "--html changes nothing that is printed, and the page refers to nothing outside itself",
  async (t) => {
    const file = scratch(t);
    const corpus = file("odd.jsonl", oddCorpus);
    for (const learner of ["exact", "version-space"]) {
      const args = ["learn", corpus, "--learner", learner, "--json"];
      t.deepEqual(await ambling(...args, "--html", file("run.html")), await ambling(...args));
      t.notRegex(read(file("run.html")), /<b>|<!--|\ssrc=|href="(?!#|data:)|url\(|@import/);
      t.deepEqual(
        runIn(file("run.html")).lines.map(({ utterance }) => utterance),
        oddWords.map((word) => `${word} ran`),
      );
    }
  },
);

test.serial("the steps of the weak learner end in its result", async (t) => {
  const page = scratch(t)("weak.html");
  await ambling("learn", english, "--learner=weak", "--html", page);
  const { steps, unknowns } = runIn(page);
  const counts = new Map(
    steps.flatMap(({ changes }) => changes.map(({ unknown, values }) => [unknowns[unknown], values.count])),
  );
  for (const [unknown, values] of weak(davra, corpusNamed("english")).possible)
    t.is(counts.get(String(unknown)) ?? unknown.domain.length, values.length);
});

test.serial("a page is made for a run that does not converge, but not after a timeout", async (t) => {
  const file = scratch(t);
  t.is(
    (await ambling("learn", english, "--learner=revision", "--passes=1", "--html", file("a.html"))).status,
    3,
  );
  t.is(runIn(file("a.html")).steps.length, 9);
  t.regex(read(file("a.html")), /reached the passes limit/);
  t.is((await ambling("learn", english, "--timeout=0.01", "--html", file("b.html"))).status, 3);
  t.false(existsSync(file("b.html")));
});

test.serial("no output replaces an input, or another output", async (t) => {
  const file = scratch(t);
  const inputs = [
    [file("corpus.csv", "precious")],
    ...[
      ["--theory", "g.cfg"],
      ["--theory", "t.ts"],
      ["--theory", "t.pl"],
      ["--learner", "l.ts"],
      ["--strategy", "s.ts"],
    ].map(([option, name]) => [option, file(name, "precious")]),
  ];
  const cases = inputs.flatMap((args) =>
    ["--out", "--html"].map((output) => ["learn", english, ...args, output, args.at(-1)]),
  );
  cases.push(
    ["learn", english, "--prior", file("p.json", "precious"), "--html", file("p.json")],
    ["learn", english, "--out", file("both", "precious"), "--html", file("both")],
    ["reproduce", "davra", "--export", file("."), "--html", file("english.jsonl")],
  );
  for (const args of cases) {
    const { status, stderr } = await ambling(...args);
    t.is(status, 2);
    t.regex(stderr, /would replace another file/);
  }
  for (const args of inputs) t.is(read(args.at(-1)), "precious");
});
