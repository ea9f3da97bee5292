import { type Known, type Theory, theoryFor } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import type { Learned, LearnerOptions } from "../../learners/learner.ts";
import type { SourceLine } from "../corpora.ts";
import { counted } from "../printable.ts";
import { CommandError, Status } from "../status.ts";
import type { Method } from "./method.ts";
import type { Report } from "./report.ts";
import type { LearnRequest } from "./request.ts";

/** What is to be learned, with its files read. */
export interface Learning {
  readonly request: LearnRequest;
  readonly method: Method;
  readonly theory: Theory<Meaning>;
  readonly corpus: readonly SourceLine[];
}

/** `--all` lists no more than this many propositions in all. */
const mostListed = 5_000_000n;

/** Runs the learner that a request names. `onModel` gets a report that will do if the rest is cut short. */
export function study(
  { request, method, theory: general, corpus }: Learning,
  options: LearnerOptions = {},
  onModel?: (report: Report) => void,
): Report {
  const { learner, strategy } = method;
  const theory = theoryFor(general, corpus);
  const accounts: string[] = [];
  const onStep =
    theory.trace &&
    ((index: number, known: Known): number => accounts.push(theory.trace!(corpus[index], known)));
  const facts = { request, theory, corpus, prior: options.prior, accounts };
  const { seed, trace, all } = request;
  const learned = learner.run(theory, corpus, {
    ...options,
    strategy,
    seed,
    trace,
    all,
    onStep,
    onModel: all ? undefined : (learned) => onModel?.({ ...facts, learned, models: undefined }),
  });
  return { ...facts, learned, models: all ? listed(learned as Learned) : undefined };
}

function listed({ count, possible, models }: Learned): Model[] {
  if (count * BigInt(possible.size) <= mostListed) return models();
  throw new CommandError(
    `there are ${counted(count, "model")}, too many for --all to list: leave it out to see the possible values`,
    Status.limit,
  );
}
