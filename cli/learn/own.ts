// Learners and strategies in users' files.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ProgramError } from "../../engine/errors.ts";
import { seeded } from "../../engine/random.ts";
import type { Strategy } from "../../engine/strategies.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { checkedStrategy } from "../../learners/checked-strategy.ts";
import { defineLearner, type OnlineLearner } from "../../learners/contract.ts";
import { learnOnline } from "../../learners/online.ts";
import { importDefault } from "../modules.ts";
import { CommandError } from "../status.ts";
import type { Learner } from "./method.ts";

/** How often each file has been loaded. */
const loads = new Map<string, number>();

/** A run must come out the same from its seed, even if a file draws on `Math.random`. */
function seedMath(seed: number): void {
  // The learner's own source has the seed itself, and must not give the same numbers.
  Math.random = seeded(seed ^ 0x5bd1e995).fraction;
}

/** Each call runs the file anew, so that what its variables keep of one run cannot reach the next. */
async function load<T>(path: string, kind: string, check: (exported: T) => T): Promise<T> {
  const earlier = loads.get(path) ?? 0;
  loads.set(path, earlier + 1);
  seedMath(0);
  const exported =
    earlier === 0
      ? await importDefault(path, kind)
      : (await import(`${pathToFileURL(resolve(path))}?${earlier}`)).default;
  try {
    return check(exported);
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    throw new CommandError(`${path}: its default export is no ${kind}: ${error.message}`);
  }
}

export async function learnerIn(path: string): Promise<Learner> {
  const learner = await load<OnlineLearner<Meaning>>(path, "learner", defineLearner);
  return {
    takes: ["seed", "trace", "out", "passes"],
    run(theory, corpus, options) {
      seedMath(options.seed ?? 0);
      return learnOnline(learner, theory, corpus, options);
    },
  };
}

export async function strategyIn(path: string): Promise<Strategy> {
  const { ordering, ...rest } = await load<Strategy>(path, "strategy", checkedStrategy);
  return { ...rest, ordering: ordering && ((seed) => (seedMath(seed), ordering(seed))) };
}
