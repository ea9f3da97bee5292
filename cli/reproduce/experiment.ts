import { printPossible } from "../../corpus/model-file.ts";
import { type CorpusLine, readCorpus } from "../../corpus/read.ts";
import type { Theory } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import type { Narrowed } from "../../learners/learner.ts";
import { packaged } from "../packaged.ts";

/** One published result beside ours, each as a set of facts. They agree if the sets are equal. */
export interface Comparison {
  readonly result: string;
  /** What a fact is, in the singular, for the table. */
  readonly unit: string;
  readonly published: readonly string[];
  readonly ours: readonly string[];
  /** A figure to show that need not agree. */
  readonly remark?: string;
}

/** A run of `learn` with `--trace` on some of an experiment's files. */
export interface Trace {
  readonly theory: Theory<Meaning>;
  readonly corpora: readonly string[];
  /** Default: "exact". */
  readonly learner?: string;
  readonly prior?: Model;
}

export interface Experiment {
  /** The corpora, priors and theories, by the names that `--export` gives them. */
  files(): Record<string, string>;
  readonly traces: readonly Trace[];
  /** Computes each result as it is asked for, so that each can be timed. */
  compare(): Iterable<Comparison>;
}

export function corpusFiles(...names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, packaged(`examples/corpora/${name}`)]));
}

/** A theory's source, as a file outside the package would have it. */
export function sourceOutside(path: string): string {
  return packaged(path).replace(/from "\.\.\/[^"]*"/g, 'from "ambling"');
}

export function corpusOf(...names: readonly string[]): CorpusLine[] {
  return Object.values(corpusFiles(...names)).flatMap((text) => readCorpus(text));
}

/** Each possible proposition, as "category(to) = P". */
export function propositionsOf({ possible }: Narrowed): string[] {
  return Object.entries(printPossible(possible)).flatMap(([unknown, values]) =>
    values.map((value) => `${unknown} = ${value}`),
  );
}

/** A model's propositions, in order. */
export function factsOf(model: Model): string[] {
  return Array.from(model, ([unknown, value]) => `${unknown} = ${value}`).sort();
}

export function modelsOf(learned: { models(): Model[] }): string[] {
  return learned.models().map((model) => factsOf(model).join("; "));
}

/** A published figure: for each word, its categories with spaces between them, and its meaning if it has one. */
export type Figure = Readonly<Record<string, readonly [categories: string, meaning?: string]>>;

function choicesIn(figure: Figure): string[][] {
  return Object.entries(figure).flatMap(([word, [categories, meaning]]) => [
    categories.split(" ").map((category) => `category(${word}) = ${category}`),
    ...(meaning === undefined ? [] : [[`meaning(${word}) = ${meaning}`]]),
  ]);
}

export function propositionsIn(figure: Figure): string[] {
  return choicesIn(figure).flat();
}

/** The models that a figure shows, in which each word takes its categories freely. */
export function modelsIn(figure: Figure, parameters: readonly string[] = []): string[] {
  return choicesIn(figure)
    .reduce(
      (models, choices) => models.flatMap((model) => choices.map((choice) => [...model, choice])),
      [[...parameters]],
    )
    .map((model) => model.sort().join("; "));
}
