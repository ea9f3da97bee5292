// Times the whole `ambling learn` command beside clingo, and compares their answers; then Maimra beside Davra.
// Usage: npm run bench [-- SEED]
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { possibleByClingo } from "./clingo.ts";
import { isInstalled, measure, type Measurement } from "./measure.ts";

const seed = process.argv[2] ?? "0";
const ambling = [process.execPath, fileURLToPath(new URL("../dist/cli/main.js", import.meta.url))];
const hasClingo = isInstalled("clingo");

const cases = [
  { utterances: 1000, vocabulary: 100, candidates: 10, withClingo: true },
  { utterances: 10_000, vocabulary: 1000, candidates: 10, withClingo: true },
  { utterances: 100_000, vocabulary: 1000, candidates: 10, withClingo: false },
  { utterances: 1000, vocabulary: 10_000, candidates: 10, withClingo: false },
];

function cost({ seconds, megabytes }: Measurement): string {
  return `${seconds.toFixed(2)} s${megabytes === undefined ? "" : `, ${Math.round(megabytes)} MB`}`;
}

const folder = mkdtempSync(join(tmpdir(), "ambling-bench-"));

function synthesized(size: Record<string, number>): string {
  const corpus = join(folder, "corpus.jsonl");
  const options = Object.entries({ ...size, seed }).map(([name, value]) => `--${name}=${value}`);
  measure([...ambling, "synthesize", ...options, "--out", corpus], folder);
  return corpus;
}

try {
  console.log(
    "| Utterances | Vocabulary | Models | ambling | clingo | Ratio |\n| --- | --- | --- | --- | --- | --- |",
  );
  for (const { withClingo, ...size } of cases) {
    const corpus = synthesized(size);
    const ours = measure([...ambling, "learn", corpus, "--json"], folder, 3);
    const { count, possible } = JSON.parse(ours.output);
    const theirs = withClingo && hasClingo ? possibleByClingo(corpus, folder) : undefined;
    if (theirs) deepStrictEqual(possible, theirs.possible);
    const peer = theirs
      ? [cost(theirs), `${(theirs.seconds / ours.seconds).toFixed(1)}×`]
      : [withClingo ? "skipped: not installed" : "not run", ""];
    console.log(
      `| ${[size.utterances, size.vocabulary, `10^${count.length - 1}`, cost(ours), ...peer].join(" | ")} |`,
    );
  }
  if (hasClingo) console.log("\nWherever clingo ran, each unknown had the same possible values.");

  console.log("\n| Utterances | Vocabulary | Davra | Maimra | Ratio |\n| --- | --- | --- | --- | --- |");
  for (const [utterances, vocabulary] of [
    [1000, 100],
    [1000, 1000],
    [10_000, 1000],
  ]) {
    const corpus = synthesized({ utterances, vocabulary, candidates: 10 });
    const [davra, maimra] = ["davra", "maimra"].map((theory) =>
      measure([...ambling, "learn", corpus, "--theory", theory, "--json"], folder, 3),
    );
    console.log(
      `| ${[utterances, vocabulary, cost(davra), cost(maimra), `${(maimra.seconds / davra.seconds).toFixed(1)}×`].join(" | ")} |`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
