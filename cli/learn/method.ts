import { strategies, type Strategy, type StrategyName } from "../../engine/strategies.ts";
import type { Observation, Theory } from "../../engine/theory.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { blind, type BlindOptions } from "../../learners/blind.ts";
import { exact, type ExactOptions } from "../../learners/exact.ts";
import { revision } from "../../learners/revision.ts";
import { versionSpace, type VersionSpaceOptions } from "../../learners/version-space.ts";
import { weak } from "../../learners/weak.ts";
import { weighted } from "../../learners/weighted/weighted.ts";
import { isModule } from "../modules.ts";
import { nameIn } from "../names.ts";
import { CommandError } from "../status.ts";
import type { Findings } from "./report.ts";
import type { LearnRequest } from "./request.ts";

/** Options that only some learners can use. */
const particular = ["strategy", "seed", "trace", "all", "out", "passes"] as const;

export interface Learner {
  readonly takes: readonly (typeof particular)[number][];
  run(
    theory: Theory<Meaning>,
    corpus: readonly Observation<Meaning>[],
    options: ExactOptions & BlindOptions & VersionSpaceOptions,
  ): Findings;
}

/** How to learn. */
export interface Method {
  readonly learner: Learner;
  readonly strategy: Strategy | undefined;
}

export const learners: Record<string, Learner> = {
  exact: { takes: ["trace", "all", "out"], run: exact },
  blind: { takes: ["strategy", "seed", "all", "out"], run: blind },
  weak: { takes: [], run: weak },
  "version-space": { takes: ["trace", "all", "out", "passes"], run: versionSpace },
  revision: { takes: ["trace", "out", "passes"], run: revision },
  weighted: { takes: ["seed", "out"], run: weighted },
};

const orFile = ", or give a .ts file";

/** One of the `choices`, or the learner in a file. */
export async function learnerNamed(name: string, choices: typeof learners = learners): Promise<Learner> {
  if (!isModule(name)) return choices[nameIn(choices, "learner", name, orFile)];
  return (await import("./own.ts")).learnerIn(name);
}

export async function strategyNamed(name: string): Promise<Strategy> {
  if (!isModule(name)) return strategies[nameIn(strategies, "strategy", name, orFile) as StrategyName];
  return (await import("./own.ts")).strategyIn(name);
}

/** Refuses a learner that could make nothing of a theory. */
export function checkPair({ learner }: Method, { name, weighting }: Theory<Meaning>): void {
  if (weighting?.outline && learner !== learners.weighted)
    throw new CommandError(
      `the decisions of ${name} are counted, not constrained, so it needs --learner weighted`,
    );
}

/** What to try if a limit stops a learner that is slow by design. */
export function adviceOn({ learner, strategy }: Method): string | undefined {
  if (learner === learners.blind && !strategy?.backjumps)
    return "Plain backtracking takes exponential time: --strategy backjumping or --learner exact finds the same models";
  if (learner.takes.includes("passes"))
    return "One hypothesis may take very many passes: --learner exact finds every model, or shows that there is none";
  return undefined;
}

/** Whether a seed can change what a run does. */
export function takesSeed({ learner: { takes }, strategy }: Method): boolean {
  return takes.includes("seed") && (!takes.includes("strategy") || strategy?.ordering !== undefined);
}

/** The learner that a request names, once it is seen that it can use the request's options. */
export async function methodFor(request: LearnRequest): Promise<Method> {
  const learner = await learnerNamed(request.learner);
  for (const option of particular) {
    if (request[option] === undefined || learner.takes.includes(option)) continue;
    const others = Object.keys(learners).filter((name) => learners[name].takes.includes(option));
    throw new CommandError(
      `the ${request.learner} learner cannot use --${option}: it is for --learner ${others.join(" or ")}`,
    );
  }
  const method = {
    learner,
    strategy: request.strategy === undefined ? undefined : await strategyNamed(request.strategy),
  };
  if (request.seed !== undefined && !takesSeed(method))
    throw new CommandError("--seed has no effect without --strategy random, or another that has an ordering");
  return method;
}
