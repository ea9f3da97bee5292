import { strategies, type StrategyName } from "../../engine/strategies.ts";
import type { Observation, Theory } from "../../engine/theory.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { blind, type BlindOptions } from "../../learners/blind.ts";
import { exact, type ExactOptions } from "../../learners/exact.ts";
import { revision } from "../../learners/revision.ts";
import { versionSpace, type VersionSpaceOptions } from "../../learners/version-space.ts";
import { weak } from "../../learners/weak.ts";
import { nameIn } from "../names.ts";
import { CommandError } from "../status.ts";
import type { Findings } from "./report.ts";
import type { LearnRequest } from "./request.ts";

/** Options that only some learners can use. */
const particular = ["strategy", "seed", "trace", "all", "out", "passes"] as const;

interface Learner {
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
  readonly strategy: StrategyName | undefined;
}

const learners: Record<string, Learner> = {
  exact: { takes: ["trace", "all", "out"], run: exact },
  blind: { takes: ["strategy", "seed", "all", "out"], run: blind },
  weak: { takes: [], run: weak },
  "version-space": { takes: ["trace", "all", "out", "passes"], run: versionSpace },
  revision: { takes: ["trace", "out", "passes"], run: revision },
};

/** The learner that a request names, once it is seen that it can use the request's options. */
export async function methodFor(request: LearnRequest): Promise<Method> {
  const learner = learners[nameIn(learners, "learner", request.learner)];
  for (const option of particular) {
    if (request[option] === undefined || learner.takes.includes(option)) continue;
    const others = Object.keys(learners).filter((name) => learners[name].takes.includes(option));
    throw new CommandError(
      `the ${request.learner} learner cannot use --${option}: it is for --learner ${others.join(" or ")}`,
    );
  }
  const strategy =
    request.strategy === undefined
      ? undefined
      : (nameIn(strategies, "strategy", request.strategy) as StrategyName);
  if (request.seed !== undefined && strategy !== "random")
    throw new CommandError("--seed has no effect without --strategy random");
  return { learner, strategy };
}
