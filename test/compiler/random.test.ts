import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { randomModule } from "./bodies.ts";
import { load, resultsOf } from "./load.ts";

const strategies = [
  "depth-first",
  "backjumping",
  "breadth-first",
  "iterative-deepening",
  "best-first",
  "random",
];
const mostAnswers = 60;

test("random bodies give the same answers, order and errors, compiled and replayed", (t) => {
  const seen = { bodies: 0, compiled: 0, searches: 0, branching: 0, thrown: 0 };
  check(t, 60, fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const source = randomModule(seed);
    const [replayed, compiled] = [false, true].map((compiles) => load(source, { compiles }));
    const bodies = compiled.outcomes.filter(({ name }) => /^f\d/.test(name));
    seen.bodies += bodies.length;
    seen.compiled += bodies.filter(({ obstacle }) => obstacle === undefined).length;
    for (const strategy of strategies) {
      const expected = resultsOf(replayed.main(1), { strategy, limits: { steps: 3000 } }, mostAnswers);
      if (/^LimitError/.test(expected.at(-1))) continue;
      const found = resultsOf(compiled.main(1), { strategy, limits: { steps: 30000 } }, mostAnswers);
      if (found.join() !== expected.join())
        throw new Error(`Under ${strategy}:\n${source}\nreplayed: ${expected}\ncompiled: ${found}`);
      seen.searches++;
      if (expected.length > 1) seen.branching++;
      if (/Error/.test(expected.at(-1))) seen.thrown++;
    }
  });
  t.log(seen);
  t.true(seen.compiled > 0.5 * seen.bodies && seen.compiled < 0.95 * seen.bodies);
  t.true(seen.branching > 0.4 * seen.searches && seen.thrown > 0);
});
