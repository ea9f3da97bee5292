import type { Known } from "../../engine/theory.ts";
import { contextFree } from "../../grammars/context-free/theory.ts";
import { thesisGrammars } from "../../grammars/context-free/thesis.ts";
import { type Definition, foldFormula } from "../../grammars/context-free/trace.ts";
import { type Meaning, term } from "../../grammars/meanings/meaning.ts";
import { readMeaning } from "../../grammars/meanings/read.ts";
import { exact } from "../../learners/exact.ts";
import { packaged } from "../packaged.ts";
import { figure45 } from "./davra.ts";
import { corpusFiles, corpusOf, type Experiment, modelsIn, modelsOf } from "./experiment.ts";

export const maimra = contextFree(thesisGrammars.maimra, "maimra");

/** The program of the thesis kept the arguments of PATH in no order. */
function withPathsSorted(meaning: Meaning): Meaning {
  if (meaning.kind !== "application") return meaning;
  const args = meaning.args.map(withPathsSorted);
  const rank = ({ kind, name }: Meaning): string => (kind === "variable" ? "" : name);
  return term(
    meaning.name,
    ...(meaning.name === "PATH" ? args.sort((a, b) => rank(a).localeCompare(rank(b), "en")) : args),
  );
}

function disjunctOf(definitions: readonly Definition[]): string {
  return definitions
    .map(
      ([word, category, meaning]) => `${word}: ${category} ${readMeaning(String(withPathsSorted(meaning)))}`,
    )
    .sort()
    .join("; ");
}

function definitionOf(text: string): Definition {
  const [, word, category, meaning] = /^(\S+): (\S+) (.*)$/.exec(text)!;
  return [word, category, readMeaning(meaning)];
}

/** Siskind 1992, §4.1 and Appendix A. */
export const maimraExperiment: Experiment = {
  files: () => ({ ...corpusFiles("english.jsonl"), "maimra.cfg": thesisGrammars.maimra }),
  traces: [{ theory: maimra, corpora: ["english.jsonl"] }],
  *compare() {
    const corpus = corpusOf("english.jsonl");
    const known: Known[] = [];
    const learned = exact(maimra, corpus, { trace: true, onStep: (_, before) => known.push(before) });
    yield {
      result: "Figure 4.3",
      unit: "lexicon",
      published: modelsIn({ ...figure45, the: ["DET", "⊥"] }),
      ours: modelsOf(learned),
    };
    const appendix: Record<string, { leaves: string[]; disjuncts: string[] }> = JSON.parse(
      packaged("examples/published/appendix-a.json"),
    ).utterances;
    for (const [number, { leaves, disjuncts }] of Object.entries(appendix)) {
      const index = Number(number) - 1;
      const [parse] = /^parse:[^]*^fracture:/m.exec(maimra.trace!(corpus[index], known[index]))!;
      yield {
        result: `Appendix A: parse of utterance ${number}`,
        unit: "leaf",
        published: leaves,
        ours: Array.from(
          parse.matchAll(/\((\w+) (\w+)\)/g),
          ([, category, word]) => `${word.toLowerCase()}: ${category}`,
        ),
      };
      const expanded = foldFormula<Definition[][]>(maimra, corpus[index], known[index], {
        zero: [],
        one: [[]],
        plus: (a, b) => a.concat(b),
        times: (a, b) => a.flatMap((left) => b.map((right) => left.concat(right))),
        definition: (definition) => [[definition]],
      });
      yield {
        result: `Appendix A: formula of utterance ${number}`,
        unit: "disjunct",
        published: disjuncts.map((disjunct) => disjunctOf(disjunct.split("; ").map(definitionOf))),
        ours: expanded!.map(disjunctOf),
      };
    }
  },
};
