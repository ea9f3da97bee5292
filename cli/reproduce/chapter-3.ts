import { search } from "../../engine/search.ts";
import { contextFree } from "../../grammars/context-free/theory.ts";
import { thesisGrammars } from "../../grammars/context-free/thesis.ts";
import { submeaning } from "../../grammars/meanings/linking.ts";
import { submeanings } from "../../grammars/submeanings.ts";
import { exact } from "../../learners/exact.ts";
import { weak } from "../../learners/weak.ts";
import { packaged } from "../packaged.ts";
import {
  corpusFiles,
  corpusOf,
  type Experiment,
  type Figure,
  modelsIn,
  modelsOf,
  propositionsIn,
  propositionsOf,
} from "./experiment.ts";

const g1 = contextFree(thesisGrammars.g1, "g1");
const g2 = contextFree(thesisGrammars.g2, "g2");

interface Published {
  readonly section32: Figure;
  readonly figure32: string[];
  readonly figure33: Figure;
  /** The words whose categories syntax settles, and the three ways that it leaves for the others. */
  readonly settledBySyntax: Figure;
  readonly solutions: Figure[];
  readonly figure35: string[][];
  readonly figure36: Record<string, string[]>;
  readonly section33: Figure;
  readonly figure51: Figure;
}

function categoryStrings(length: number): string[] {
  const words = Array.from({ length }, (_, index) => String(index));
  return exact(g2, [{ words, meanings: [] }])
    .models()
    .map((model) => model.join(" "));
}

/** Siskind 1992, §3.2 and §3.3, and the categories of Rayner et al. in its Figure 5.1. */
export const chapter3Experiment: Experiment = {
  files: () => ({
    ...corpusFiles("section-3-2.tsv", "section-3-3.jsonl", "section-3-3-syntax.tsv", "rayner.tsv"),
    "g1.cfg": thesisGrammars.g1,
    "g2.cfg": thesisGrammars.g2,
  }),
  traces: [
    { theory: g1, corpora: ["section-3-2.tsv"] },
    { theory: g2, corpora: ["section-3-3-syntax.tsv"] },
    // With no heads marked, the lexicon formulas run to thousands of lines.
    { theory: { ...g2, trace: undefined }, corpora: ["section-3-3.jsonl"] },
  ],
  *compare() {
    const published: Published = JSON.parse(packaged("examples/published/chapter-3.json"));
    const [corpus, syntax] = [corpusOf("section-3-3.jsonl"), corpusOf("section-3-3-syntax.tsv")];
    yield {
      result: "§3.2: strong learning with G1",
      unit: "lexicon",
      published: modelsIn(published.section32),
      ours: modelsOf(exact(g1, corpusOf("section-3-2.tsv"))),
    };
    yield {
      result: "Figure 3.2: strings of G2",
      unit: "string",
      published: published.figure32,
      ours: [5, 6].flatMap(categoryStrings),
    };
    yield {
      result: "Figure 3.3: weak learning of syntax",
      unit: "proposition",
      published: propositionsIn(published.figure33),
      ours: propositionsOf(weak(g2, syntax)),
    };
    yield {
      result: "§3.3: strong learning of syntax",
      unit: "lexicon",
      published: published.solutions.flatMap((solution) =>
        modelsIn({ ...published.settledBySyntax, ...solution }),
      ),
      ours: modelsOf(exact(g2, syntax)),
    };
    yield {
      result: "Figure 3.5: submeanings",
      unit: "submeaning",
      published: published.figure35.flatMap((column, index) =>
        column.map((meaning) => `s${index + 1}: ${meaning}`),
      ),
      ours: corpus.flatMap(({ meanings }, index) =>
        Array.from(search(submeaning(meanings[0])), (meaning) => `s${index + 1}: ${meaning}`),
      ),
    };
    const repeated = Object.entries(published.figure36);
    yield {
      result: "Figure 3.6: weak learning of meanings",
      unit: "proposition",
      published: repeated.flatMap(([word, meanings]) =>
        meanings.map((meaning) => `meaning(${word}) = ${meaning}`),
      ),
      ours: propositionsOf(weak(submeanings, corpus)).filter((proposition) =>
        repeated.some(([word]) => proposition.startsWith(`meaning(${word})`)),
      ),
    };
    yield {
      result: "§3.3: syntax and meanings together",
      unit: "lexicon",
      published: modelsIn(published.section33),
      ours: modelsOf(exact(g2, corpus)),
    };
    const rayner = modelsIn(published.figure51);
    const found = modelsOf(exact(g2, corpusOf("rayner.tsv")));
    yield {
      result: `Figure 5.1: among G2's ${found.length} lexica`,
      unit: "lexicon",
      published: rayner,
      ours: found.filter((model) => rayner.includes(model)),
    };
  },
};
