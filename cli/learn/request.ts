import { strategies, type StrategyName } from "../../engine/strategies.ts";
import type { Observation, Theory } from "../../engine/theory.ts";
import { davra } from "../../grammars/davra/davra.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { blind, type BlindOptions } from "../../learners/blind.ts";
import { exact, type ExactOptions } from "../../learners/exact.ts";
import type { Learned } from "../../learners/learner.ts";
import { CommandError } from "../status.ts";

/** The arguments of `ambling learn`. */
export interface LearnRequest {
  readonly corpora: readonly string[];
  readonly theory: string;
  readonly learner: string;
  readonly strategy?: string;
  readonly prior?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly out?: string;
  readonly all?: boolean;
  readonly trace?: boolean;
  readonly seed?: number;
  readonly json?: boolean;
}

/** Options that only some learners can use. */
const particular = ["strategy", "seed", "trace"] as const;

interface Learner {
  readonly takes: readonly (typeof particular)[number][];
  run(
    theory: Theory<Meaning>,
    corpus: readonly Observation<Meaning>[],
    options: ExactOptions & BlindOptions,
  ): Learned;
}

const theories: Record<string, Theory<Meaning>> = { davra };

const learners: Record<string, Learner> = {
  exact: { takes: ["trace"], run: exact },
  blind: { takes: ["strategy", "seed"], run: blind },
};

function nameIn(choices: object, kind: string, name: string): string {
  if (Object.hasOwn(choices, name.toLowerCase())) return name.toLowerCase();
  throw new CommandError(`unknown ${kind} "${name}": choose from ${Object.keys(choices).join(", ")}`);
}

/** What a request names, once it is seen that its options go together. */
export function choicesOf(request: LearnRequest): {
  theory: Theory<Meaning>;
  learner: Learner;
  strategy: StrategyName | undefined;
} {
  const theory = theories[nameIn(theories, "theory", request.theory)];
  const learner = learners[nameIn(learners, "learner", request.learner)];
  const [setting] = Object.keys(request.set ?? {});
  if (setting !== undefined)
    throw new CommandError(`unknown option "${setting}" for --set: ${theory.name} has no options`);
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
  return { theory, learner, strategy };
}
