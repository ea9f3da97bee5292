import { CommandError, type Result } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import type { WhyRequest } from "./request.ts";

/** The `why` command. */
export async function job(request: WhyRequest, reporter: Reporter): Promise<Result> {
  const { corpus, model, meaning, prior } = request;
  if (corpus !== undefined) {
    if (meaning !== undefined) throw new CommandError("--meaning goes with an utterance, not with --corpus");
    return (await import("./proposition.ts")).askCorpus({ ...request, corpus }, reporter);
  }
  if (model === undefined)
    throw new CommandError("give --model FILE and an utterance, or --corpus FILE and a proposition");
  if (prior !== undefined) throw new CommandError("--prior goes with --corpus");
  return (await import("./utterance.ts")).askModel({ ...request, model });
}
