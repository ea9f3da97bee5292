import { OrderedMap } from "immutable";
import { LimitError } from "../../engine/limits.ts";
import { type Theory, theoryFor } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { type Learned, type LearnerOptions, mostListed } from "../../learners/learner.ts";
import type { SourceLine } from "../corpora.ts";
import { counted } from "../printable.ts";
import { CommandError, Status } from "../status.ts";
import { processorTime } from "./allowance.ts";
import type { Method } from "./method.ts";
import { recorder } from "./recorder.ts";
import type { Findings, Report } from "./report.ts";
import type { LearnRequest } from "./request.ts";

/** What is to be learned, with its files read. */
export interface Learning {
  readonly request: LearnRequest;
  readonly method: Method;
  readonly theory: Theory<Meaning>;
  readonly corpus: readonly SourceLine[];
}

/**
 * Runs the learner that a request names. `onModel` gets a report that will do if the rest is cut short. If a limit
 * stops a learner whose steps were asked for, the report has those steps.
 */
export function study(
  { request, method, theory: general, corpus }: Learning,
  options: LearnerOptions = {},
  onModel?: (report: Report) => void,
): Report {
  const { learner, strategy } = method;
  const { seed, all } = request;
  const theory = theoryFor(general, corpus);
  const { accounts, revisions, narrowings, hooks } = recorder(request, theory, corpus);
  const reportOf = (learned: Findings): Report => ({
    ...{ request, theory, corpus, prior: options.prior, learned, accounts, narrowings },
    steps: learned.steps,
    models: undefined,
    milliseconds: processorTime(),
  });
  // A page needs each step of a learner that revises. The exact learner would be slowed by the corpus's own order.
  const trace = request.trace || (request.html !== undefined && learner.takes.includes("passes"));
  try {
    const learned = learner.run(theory, corpus, {
      ...{ ...options, ...hooks, strategy, seed, trace, all },
      onModel: all ? undefined : (learned) => onModel?.(reportOf(learned)),
    });
    return { ...reportOf(learned), models: all ? listed(learned as Learned) : undefined };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    // Forests are not bounded here, so this is the bound on a list of models.
    if (all && error.limit === "tableSize")
      throw tooMany("the models are", "leave it out, and --learner exact counts them");
    if (revisions.length === 0) throw error;
    return {
      ...reportOf({ isConsistent: true, guessed: [], possible: OrderedMap() }),
      steps: revisions,
      stop: error,
    };
  }
}

function listed({ count, possible, models }: Learned): Model[] {
  if (count * BigInt(possible.size) <= mostListed) return models();
  throw tooMany(`there are ${counted(count, "model")},`, "leave it out to see the possible values");
}

function tooMany(subject: string, advice: string): CommandError {
  return new CommandError(`${subject} too many for --all to list: ${advice}`, Status.limit);
}
