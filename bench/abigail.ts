// Abigail's accuracy and speed. After `npm run build`: node --import ambling/register bench/abigail.ts [--seed=N]
import { parseArgs } from "node:util";
import { describe, johnAndMary, type Movie, randomScript, score, type Score, watch } from "ambling/abigail";
import { jittered } from "../test/support/jitter.ts";

const { values } = parseArgs({ options: { seed: { type: "string", default: "1" } } });
const firstSeed = Number(values.seed);

const percent = (part: number, rest: number): string => `${((100 * part) / (part + rest)).toFixed(1)}%`;

const seedsOf = (count: number): number[] => Array.from({ length: count }, (_, index) => firstSeed + index);

function accuracyOf(scores: readonly Score[], counts: (verb: string) => boolean): object {
  const [found, missed, spurious] = (["found", "missed", "spurious"] as const).map(
    (kind) => scores.flatMap((one) => one[kind]).filter(({ verb }) => counts(verb)).length,
  );
  return {
    events: found + missed,
    missed,
    spurious,
    precision: percent(found, spurious),
    recall: percent(found, missed),
  };
}

function accuracy(): void {
  const seeds = seedsOf(20);
  const scores = seeds.map((seed) => score(randomScript(seed), seed));
  const verbs = new Set(
    scores
      .flatMap(Object.values)
      .flat()
      .map(({ verb }) => verb),
  );
  console.table({
    ...Object.fromEntries([...verbs].map((verb) => [verb, accuracyOf(scores, (other) => other === verb)])),
    "all but step": accuracyOf(scores, (verb) => verb !== "step"),
    all: accuracyOf(scores, () => true),
  });
  scores.forEach(({ missed, spurious }, index) => {
    for (const [kind, events] of Object.entries({ missed, spurious }))
      for (const event of events)
        console.log(`seed ${seeds[index]}, frame ${event.start}: ${kind} ${describe(event)}`);
  });
}

function accuracyWithNoise(by: number): object {
  const scores = seedsOf(5).map((seed) => {
    const script = randomScript(seed);
    const noisy = jittered(script.movie(), by, seed);
    return score({ events: script.events, movie: () => noisy }, seed);
  });
  return accuracyOf(scores, () => true);
}

function speedOf(movie: Movie): object {
  const before = process.cpuUsage();
  watch(movie);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const frames = movie.frames.length;
  const figures = movie.frames[0].length;
  return {
    frames,
    figures,
    "CPU s": Number(seconds.toFixed(2)),
    "frames a second": Math.round(frames / seconds),
  };
}

/** Copies of a movie that play side by side. */
function widened({ frames }: Movie, copies: number): Movie {
  const shifts = Array.from({ length: copies }, (_, copy) => 40 * copy);
  return {
    frames: frames.map((frame) =>
      shifts.flatMap((by) =>
        frame.map(({ shape, p, q }) => ({ shape, p: { ...p, x: p.x + by }, q: { ...q, x: q.x + by } })),
      ),
    ),
  };
}

const thesis = johnAndMary().movie();
const first = speedOf(thesis);
accuracy();
console.table(Object.fromEntries([0.003, 0.01, 0.02].map((by) => [`noise ±${by}`, accuracyWithNoise(by)])));
console.table({
  "Figure 6.3, first run": first,
  "Figure 6.3": speedOf(thesis),
  "ten of it side by side": speedOf(widened(thesis, 10)),
  ...Object.fromEntries(
    [50, 200, 800].map((actions) => [
      `${actions} actions`,
      speedOf(randomScript(firstSeed, actions).movie()),
    ]),
  ),
});
