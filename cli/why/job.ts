import { CommandError, type Result } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { isWorden } from "../worden/choice.ts";
import type { WhyRequest } from "./request.ts";

/** The `why` command. */
export async function job(request: WhyRequest, reporter: Reporter): Promise<Result> {
  const { corpus, model, theory, meaning, prior } = request;
  if (corpus !== undefined) {
    if (meaning !== undefined) throw new CommandError("--meaning goes with an utterance, not with --corpus");
    return (await import("./proposition.ts")).askCorpus({ ...request, corpus }, reporter);
  }
  if (model === undefined && theory === undefined)
    throw new CommandError(
      "give --model FILE or --theory and an utterance, or --corpus FILE and a proposition",
    );
  if (model === undefined && meaning === undefined && !isWorden(request))
    throw new CommandError("with no --model, say what the utterance should mean with --meaning");
  if (prior !== undefined) throw new CommandError("--prior goes with --corpus");
  return (await import("./utterance.ts")).askModel(request);
}
