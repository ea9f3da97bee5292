import fc from "fast-check";

/** Checks a property with a fixed seed. SEED and SCALE in the environment give other and longer runs. */
export function check(t, runs, ...arbitrariesThenTest) {
  const { SEED = "1992", SCALE = "1" } = process.env;
  t.notThrows(() =>
    fc.assert(fc.property(...arbitrariesThenTest), { seed: Number(SEED), numRuns: runs * Number(SCALE) }),
  );
}
