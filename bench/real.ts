// Trains the weighted learner on public corpora through the built command, and prints the table of docs/weighted.md.
// Usage: npm run bench:real -- DATA [FILTER...]
// DATA has the folders geoquery, childes-adam and rollins. A row runs if its name contains any FILTER.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFile } from "./files.ts";
import { measureCommand, run } from "./measure.ts";
import { ambling } from "./systems/ambling.ts";

/** What `learn --json` says. */
interface Learned {
  readonly possible: Readonly<Record<string, readonly string[]>>;
  readonly noise: readonly unknown[];
}

interface Trial {
  readonly name: string;
  /** The arguments of `learn`. */
  training(): string[];
  score(model: string, learned: Learned): string;
}

const [data, ...filters] = process.argv.slice(2);
if (data === undefined || !existsSync(join(data, "geoquery"))) {
  console.error("Give the folder that has geoquery, childes-adam and rollins.");
  process.exit(2);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const evaluated = <T>(...args: string[]): T =>
  JSON.parse(run([...ambling, "evaluate", "--json", ...args]).stdout);

function parsing(name: string, folder: string, training: readonly string[], test: string): Trial {
  return {
    name,
    training: () => ["--theory=phrasal", ...training.map((file) => join(data, folder, file))],
    score(model) {
      type Tally = { accuracy: number; utterances: number };
      const { accuracy, known } = evaluated<Tally & { known: Tally }>(
        "--model",
        model,
        join(data, folder, test),
      );
      return `${percent(accuracy)}; ${percent(known.accuracy)} of the ${known.utterances} with known words`;
    },
  };
}

const geoQuery = readdirSync(join(data, "geoquery")).flatMap((file) => {
  const [, language, variant] = /^(\w+)\.train(.*)\.jsonl$/.exec(file) ?? [];
  if (language === undefined) return [];
  const training = [file, `${language}.names.jsonl`];
  return parsing(`GeoQuery ${language}${variant}`, "geoquery", training, `${language}.test.jsonl`);
});

const adam = ["", "-5-candidates"].map((variant) =>
  parsing(`Adam${variant}`, "childes-adam", [`train${variant}.jsonl`], "test.jsonl"),
);

const rollins: Trial = {
  name: "Rollins",
  training: () => ["--theory=referent", join(data, "rollins/corpus.jsonl")],
  score(model) {
    const gold = join(data, "rollins/gold-lexicon.jsonl");
    const { f, precision, recall } = evaluated<Record<string, number>>("--model", model, "--lexicon", gold);
    return `F ${f.toFixed(2)}, precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}`;
  },
};

/** Seeds take the four word orders in turn. Only words that are heard ten times are scored. */
function davra(seed: number, homonymy: number, utterances: number = 3000): Trial {
  const [corpus, lexicon] = [scratchFile("noisy.jsonl"), scratchFile("lexicon.jsonl")];
  const [head, spec] = [seed & 1, seed & 2].map((bit) => (bit ? "final" : "initial"));
  const options = {
    utterances,
    vocabulary: 200,
    candidates: 5,
    noise: 0.2,
    homonymy,
    head,
    spec,
    seed,
    lexicon,
    out: corpus,
  };
  const linesOf = (file: string): Record<string, string>[] =>
    readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return {
    name: `Davra, ${utterances} lines, seed ${seed}${homonymy > 0 ? ", homonyms" : ""}`,
    training() {
      run([
        ...ambling,
        "synthesize",
        ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
      ]);
      return [corpus];
    },
    score(_, { possible }) {
      const [heard, truth] = [new Map<string, number>(), new Map<string, string[]>()];
      for (const { utterance } of linesOf(corpus))
        for (const word of utterance.split(" ")) heard.set(word, (heard.get(word) ?? 0) + 1);
      for (const { word, meaning } of linesOf(lexicon))
        if (heard.get(word)! >= 10) truth.set(word, [...(truth.get(word) ?? []), meaning]);
      const tally = (senses: number, among: number): string => {
        const words = [...truth].filter(([, meanings]) => meanings.length === senses);
        const right = words.filter(([word, meanings]) =>
          meanings.every((meaning) => possible[`meaning(${word})`]?.slice(0, among).includes(meaning)),
        );
        return `${right.length} of ${words.length}`;
      };
      const order = possible.head[0] === head && possible.spec[0] === spec ? "right" : "WRONG";
      return `${order} order; ${tally(1, 1)} meanings${homonymy > 0 ? `; both senses of ${tally(2, Infinity)}` : ""}`;
    },
  };
}

const synthetic = [
  ...[11, 12, 13, 14].flatMap((seed) => [davra(seed, 0), davra(seed, 0.2)]),
  davra(11, 0, 30_000),
];

console.log("| Corpus | Result | Lines judged noise | Seconds | MB |\n| --- | --- | --- | --- | --- |");
for (const { name, training, score } of [...geoQuery, ...adam, rollins, ...synthetic]) {
  if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
  const model = scratchFile("model.json");
  const { stdout, seconds, megabytes } = measureCommand([
    ...ambling,
    "learn",
    ...training(),
    "--learner=weighted",
    "--json",
    "--out",
    model,
  ]);
  const learned: Learned = JSON.parse(stdout);
  console.log(
    `| ${[name, score(model, learned), learned.noise.length, seconds.toFixed(1), megabytes?.toFixed(0)].join(" | ")} |`,
  );
}
