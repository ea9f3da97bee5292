import { readFileSync } from "node:fs";
import { analysesOf, brackets, kenunia, printModel, readCorpus, readModel } from "ambling";
import { corpusNamed } from "./thesis.ts";

export const corpus = corpusNamed("kenunia");
export const priorPath = "examples/corpora/kenunia-prior.json";
export const given = JSON.parse(readFileSync(priorPath, "utf8")).propositions;
export const { steps } = JSON.parse(readFileSync("test/fixtures/kenunia-trace.json", "utf8"));
export const figure411 = { ...given, ...steps.at(-1).model };

export const modelOf = (propositions) => readModel(kenunia(), JSON.stringify({ propositions }));

export const observation = (utterance, meanings) => readCorpus(JSON.stringify({ utterance, meanings }))[0];

/** In the form that the plain parser gives. */
export const analyses = (line, propositions, options) =>
  Array.from(analysesOf(kenunia(options), line, { model: modelOf(propositions) }), (analysis) => ({
    tree: brackets(analysis.tree),
    empties: analysis.cost,
    propositions: printModel(analysis.assumptions),
  }));
