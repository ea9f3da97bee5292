import { readGold, readLexicon } from "../../corpus/gold.ts";
import { formatOf, type SourceLine } from "../corpora.ts";
import { readFile } from "../files.ts";
import type { ModelRequest } from "../parse/options.ts";
import { findsMeanings, guessworkIn, openModel } from "../parse/speaker.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { isWorden } from "../worden/choice.ts";
import { type LexiconScore, lexiconText, scoreLexicon } from "./lexicon.ts";
import { meaningsText, scoreMeanings, type Verdict, verdictOf } from "./meanings.ts";

interface EvaluateRequest extends ModelRequest {
  readonly corpora: readonly string[];
  readonly lexicon?: string;
  readonly errors?: boolean;
}

/** A model, as `evaluate` uses it. */
export interface Scorer {
  /** What a meaning's text goes through before it is read. */
  readonly spelling?: (meaning: string) => string;
  /** What guesswork may have missed, if it finds the meanings. */
  readonly guesswork?: string;
  judge(line: SourceLine): Verdict;
  scoreLexicon(file: string): LexiconScore;
}

async function scorerOf(request: EvaluateRequest): Promise<Scorer> {
  const speaker = await openModel(request);
  if (!speaker.hasMeanings)
    throw new CommandError(`${speaker.path} was learned without meanings, so it has none to score`);
  if (request.corpora.length > 0 && !findsMeanings(speaker))
    throw new CommandError(
      `${speaker.theory.name} has no interpret, so it can be scored only with --lexicon`,
    );
  return {
    guesswork: guessworkIn(speaker, "interpret"),
    judge: (line) => verdictOf(speaker, line, request.steps),
    scoreLexicon: (file) =>
      scoreLexicon(
        speaker,
        readFile(file, (text) => readLexicon(text, formatOf(file))),
      ),
  };
}

/** The `evaluate` command. */
export async function job(request: EvaluateRequest, reporter: Reporter): Promise<Result> {
  const { corpora, lexicon: lexiconFile, errors = false, json } = request;
  if (corpora.length === 0 && lexiconFile === undefined)
    throw new CommandError("give a test corpus, or --lexicon FILE");
  const scorer = isWorden(request)
    ? (await import("../worden/evaluate.ts")).scorerOf(request)
    : await scorerOf(request);
  const lines = corpora.flatMap((file) =>
    readFile(file, (text) => readGold(text, formatOf(file), scorer.spelling)).map((line) => ({
      ...line,
      file,
    })),
  );
  const lexicon = lexiconFile === undefined ? undefined : scorer.scoreLexicon(lexiconFile);
  const meanings = lines.length === 0 ? undefined : scoreMeanings(lines, scorer.judge, reporter);
  const undecided = meanings?.undecided ?? 0;
  const texts = [meanings && meaningsText(meanings, errors), lexicon && lexiconText(lexicon, errors)];
  const notes = [
    undecided > 0 &&
      `the search stopped at a limit on ${counted(undecided, "utterance")} (--steps), so the score may be higher`,
    meanings && scorer.guesswork,
  ];
  return {
    status: undecided > 0 ? Status.limit : Status.done,
    output: json ? `${JSON.stringify({ ...meanings, ...lexicon })}\n` : texts.filter(Boolean).join("\n"),
    notes: notes.filter((note) => typeof note === "string"),
  };
}
