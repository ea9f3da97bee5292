// `why --corpus`: which lines rule out a proposition.
import { readModel, readPropositions } from "../../corpus/model-file.ts";
import { type Theory, theoryFor } from "../../engine/theory.ts";
import { type Model, printModel } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { type Ruling, whatRulesOut } from "../../learners/ruling.ts";
import { checkCorpus, readLines, type SourceLine } from "../corpora.ts";
import { readFile } from "../files.ts";
import { quoted } from "../parse/output.ts";
import { openModel } from "../parse/speaker.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { loadTheory } from "../theories.ts";
import type { WhyRequest } from "./request.ts";
import { paragraph, statements } from "./wording.ts";

/** A set that is not known to be minimal is listed only if it is no larger than this. */
const mostLines = 20;

export async function askCorpus(
  request: WhyRequest & { corpus: readonly string[] },
  reporter: Reporter,
): Promise<Result> {
  const { model, set } = request;
  const theory: Theory<Meaning> =
    model === undefined
      ? await loadTheory(request.theory ?? "davra", set, request.prior)
      : (await openModel({ ...request, model })).general;
  if (theory.weighting?.outline)
    throw new CommandError(`the decisions of ${theory.name} are counted, so no line rules a proposition out`);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = request.corpus.flatMap((file) => readLines(file));
  checkCorpus(theory, corpus);
  const form = theory.withoutMeanings ? theoryFor(theory, corpus) : theory;
  const claim = readPropositions(form, request.question.map(sidesOf));
  const heard = new Set(corpus.flatMap(({ words }) => words));
  const unheard = [...claim.keys()]
    .filter((unknown) => !form.parameters.some((parameter) => parameter.equals(unknown)))
    .map(({ subject }) => String(subject))
    .filter((word) => !heard.has(word));
  const resultOf = (ruling: Ruling): Result => ({
    status: Status.done,
    output: request.json ? jsonOf(claim, ruling, corpus) : textOf(claim, ruling, corpus, prior !== undefined),
    notes: unheard.length === 0 ? [] : [`no line has ${quoted([...new Set(unheard)])}`],
  });
  return resultOf(
    whatRulesOut(theory, corpus, claim, {
      prior,
      // The command's bound on memory takes the place of the bound on tables.
      limits: { tableSize: Infinity },
      onProgress: reporter.progress,
      onConflict: (conflict) => reporter.provisional(resultOf({ by: "observations", conflict })),
    }),
  );
}

/** A word may have "=" in it, as may a value. */
function sidesOf(text: string): [string, string] {
  const [, name, value] = /^([^(=]+(?:\(.*?\))?)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined)
    throw new CommandError(`"${text}" is not a proposition: write one such as 'category(to)=V'`);
  return [name.trim(), value.trim()];
}

function jsonOf(claim: Model, ruling: Ruling, corpus: readonly SourceLine[]): string {
  const conflict = "conflict" in ruling ? ruling.conflict : undefined;
  const fields = {
    propositions: printModel(claim),
    ruledOut: ruling.by !== "nothing",
    by: ruling.by,
    lines: (conflict?.observations ?? [])
      .map((index) => corpus[index])
      .map(({ file, line, utterance }) => ({ file, line, utterance })),
    minimal: conflict?.minimal,
  };
  return `${JSON.stringify(fields)}\n`;
}

function textOf(claim: Model, ruling: Ruling, corpus: readonly SourceLine[], hasPrior: boolean): string {
  const what = statements(claim).join(" with ");
  const given = hasPrior ? ", given the prior" : "";
  if (ruling.by === "nothing")
    return paragraph(
      `Nothing rules out ${what}${given}: some model of the ${counted(corpus.length, "utterance")} has it.`,
    );
  if (ruling.by === "prior")
    return paragraph(`The prior rules out ${what}. It says:`, statements(ruling.propositions));
  const { observations, minimal } = ruling.conflict;
  if (!minimal && observations.length > mostLines)
    return paragraph(`No model has ${what}${given}. The search for the lines that show it was cut short.`);
  const lines = observations
    .map((index) => corpus[index])
    .map(({ file, line, utterance }) => `${file}:${line}: ${utterance}`);
  const these = lines.length === 1 ? "this line" : `these ${lines.length} lines`;
  if (ruling.by === "contradiction")
    return paragraph(`The corpus has no model${given}, with or without ${what}, because of ${these}:`, lines);
  const doubt =
    lines.length === 1
      ? ""
      : minimal
        ? ". Without any one of them, the others allow it"
        : ". Fewer may be enough";
  return paragraph(`${what} is ruled out${given}${hasPrior ? "," : ""} by ${these}${doubt}:`, lines);
}
