// `why --model`: why an utterance has no analysis.
import type { Blame, Repair } from "../../engine/blame.ts";
import { type Diagnosis, whyNoAnalysis } from "../../engine/diagnosis.ts";
import { show } from "../../engine/show.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { meaningIn, wordsIn } from "../parse/input.ts";
import { quoted } from "../parse/output.ts";
import {
  candidatesFor,
  emptyModel,
  guessworkIn,
  openFor,
  openModel,
  rivalsNotes,
  type Speaker,
  weightsNotes,
} from "../parse/speaker.ts";
import { sentencesIn } from "../sentences.ts";
import { CommandError, type Result, Status } from "../status.ts";
import { failuresText, placeOf } from "./failures.ts";
import type { WhyRequest } from "./request.ts";
import { paragraph, statements } from "./wording.ts";

export async function askModel(request: WhyRequest): Promise<Result> {
  const speaker = await (request.model === undefined
    ? emptyModel(request.theory!, request.set)
    : openModel(request));
  const { theory, model, hasMeanings } = speaker;
  if (theory.weighting?.outline)
    throw new CommandError(`${theory.name} ranks analyses and rules none out: try parse --meaning`);
  const [utterance, ...others] = sentencesIn(request.question);
  if (others.length > 0) throw new CommandError("give one utterance, in one pair of quotes");
  const given = request.meaning?.map(meaningIn) ?? [];
  const observation = { words: wordsIn(utterance), meanings: candidatesFor(speaker, given) };
  theory.check?.({ ...observation, meanings: given });
  const limits = { steps: request.steps };
  // An utterance that `parse` accepts with a lighter sense of a word is not to be called ungrammatical.
  const reading = speaker.parser?.parse(observation.words, { candidates: observation.meanings, limits })
    .found[0];
  const senses = reading?.senses.filter((value, unknown) => show(value) !== show(model.get(unknown)));
  const found = whyNoAnalysis(theory, model.merge(senses ?? []), observation, { limits });
  const { analysis } = found;
  const guesswork = given.length === 0 && guessworkIn(speaker, "interpret");
  const diagnosis =
    analysis && senses
      ? { ...found, analysis: { ...analysis, assumptions: senses.merge(analysis.assumptions) } }
      : found;
  return {
    status: Status.done,
    output: request.json
      ? jsonOf(utterance, diagnosis, hasMeanings)
      : textOf(utterance, given, diagnosis, speaker),
    notes: [
      ...rivalsNotes(speaker, new Set(openFor(speaker, observation.words))),
      ...(reading ? [] : weightsNotes(speaker)),
      ...(guesswork && !analysis
        ? [`${guesswork}. What is said holds of those: --meaning asks about one`]
        : []),
    ],
  };
}

function jsonOf(
  utterance: string,
  { lacking, analysis, failures, blame }: Diagnosis<Meaning>,
  hasMeanings: boolean,
): string {
  const fields = {
    utterance,
    parsed: analysis !== undefined && lacking.length === 0,
    lacking,
    meaning: analysis && hasMeanings ? String(analysis.value) : undefined,
    assumptions: analysis && printModel(analysis.assumptions),
    failures: failures.map((group) => ({
      reason: group.reason,
      principle: group.isPrinciple,
      decisive: group.isDecisive,
      count: group.count,
      ...placeOf(group),
    })),
    culprits: blame && printModel(blame.culprits),
    smallest: blame?.smallest,
    repairs: blame?.repairs.map(({ retracted, assumed }) => ({
      retracted: printModel(retracted),
      assumed: printModel(assumed),
    })),
  };
  return `${JSON.stringify(fields)}\n`;
}

function textOf(
  utterance: string,
  given: readonly Meaning[],
  diagnosis: Diagnosis<Meaning>,
  { model, hasMeanings }: Speaker,
): string {
  const { lacking, analysis, failures, blame } = diagnosis;
  const lack = lacking.length > 0 && model.size > 0 ? `The model lacks ${quoted(lacking)}. ` : "";
  if (analysis !== undefined) {
    const needs = statements(analysis.assumptions);
    const as = hasMeanings ? ` as ${analysis.value}` : "";
    if (lacking.length > 0)
      return paragraph(`${lack}"${utterance}" would parse${as} with, for example:`, needs);
    return paragraph(`"${utterance}" does parse${as}${needs.length === 0 ? "." : ", if:"}`, needs);
  }
  const wanted = given.length === 0 ? "" : ` as ${given.length === 1 ? given[0] : "any of these meanings"}`;
  const also = lack && ` ${lack}No entry would help.`;
  return [
    paragraph(`"${utterance}" has no analysis${wanted}.${also}`),
    failuresText(failures),
    culpritsText(blame!),
    repairsText(blame!.repairs),
  ]
    .filter(Boolean)
    .join("\n");
}

function culpritsText({ culprits, smallest }: Blame): string {
  if (culprits.size === 0)
    return paragraph("No proposition is to blame: the theory rules it out under every model.");
  const doubt = smallest ? "No smaller set does" : "The search for a smaller set was cut short";
  const heading =
    culprits.size === 1
      ? "This proposition rules it out, whatever else the model says:"
      : `These ${culprits.size} propositions rule it out together, whatever else the model says. ${doubt}:`;
  return paragraph(heading, statements(culprits));
}

function repairsText(repairs: readonly Repair[]): string | false {
  const changes = repairs.flatMap(({ retracted, assumed }) =>
    Array.from(retracted, ([unknown, value]) => {
      const old = show(value) || '""';
      return assumed.has(unknown)
        ? `${unknown} = ${show(assumed.get(unknown)) || '""'}, not ${old}`
        : `${unknown} other than ${old}`;
    }),
  );
  if (repairs.length > 1) return paragraph("It would parse with any one of these changes:", changes);
  return (
    changes.length > 0 &&
    paragraph(
      `It would parse with ${changes.length === 1 ? "this change" : "these changes together"}:`,
      changes,
    )
  );
}
