import { readGold, readLexicon } from "../../corpus/gold.ts";
import { formatOf } from "../corpora.ts";
import { readFile } from "../files.ts";
import type { ModelRequest } from "../parse/options.ts";
import { findsMeanings, openModel } from "../parse/speaker.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { lexiconText, scoreLexicon } from "./lexicon.ts";
import { meaningsText, scoreMeanings } from "./meanings.ts";

interface EvaluateRequest extends ModelRequest {
  readonly corpora: readonly string[];
  readonly lexicon?: string;
  readonly errors?: boolean;
}

/** The `evaluate` command. */
export async function job(request: EvaluateRequest, reporter: Reporter): Promise<Result> {
  const { corpora, lexicon: lexiconFile, errors = false, json, steps } = request;
  if (corpora.length === 0 && lexiconFile === undefined)
    throw new CommandError("give a test corpus, or --lexicon FILE");
  const speaker = await openModel(request);
  if (!speaker.hasMeanings)
    throw new CommandError(`${speaker.path} was learned without meanings, so it has none to score`);
  const gold =
    lexiconFile === undefined
      ? undefined
      : readFile(lexiconFile, (text) => readLexicon(text, formatOf(lexiconFile)));
  const lines = corpora.flatMap((file) =>
    readFile(file, (text) => readGold(text, formatOf(file))).map((line) => ({ ...line, file })),
  );
  if (lines.length > 0 && !findsMeanings(speaker))
    throw new CommandError(
      `${speaker.theory.name} has no interpret, so it can be scored only with --lexicon`,
    );
  const lexicon = gold && scoreLexicon(speaker, gold);
  const meanings = lines.length === 0 ? undefined : scoreMeanings(speaker, lines, steps, reporter);
  const undecided = meanings?.undecided ?? 0;
  const texts = [meanings && meaningsText(meanings, errors), lexicon && lexiconText(lexicon, errors)];
  return {
    status: undecided > 0 ? Status.limit : Status.done,
    output: json ? `${JSON.stringify({ ...meanings, ...lexicon })}\n` : texts.filter(Boolean).join("\n"),
    notes:
      undecided > 0
        ? [
            `the search stopped at a limit on ${counted(undecided, "utterance")} (--steps), so the score may be higher`,
          ]
        : [],
  };
}
