import { InputError, ProgramError } from "./errors.ts";
import type { DerivationTree } from "./forest/derivations.ts";
import { nondet } from "./operators/procedure.ts";
import type { Body, Program } from "./program.ts";
import { show } from "./show.ts";
import { type Model, Spelling } from "./unknowns/model.ts";
import { Unknown } from "./unknowns/unknown.ts";

/** An utterance, and what it may mean. */
export interface Observation<M = unknown> {
  readonly words: readonly string[];
  readonly meanings: readonly M[];
  /** For several sentences whose meanings depend on one another: how to explain it, given how to explain each. */
  explainWith?(explain: (sentence: Observation<M>) => Program<unknown>): Program<unknown>;
}

/** What is known just before an observation. */
export interface Known {
  readonly prior: Model | undefined;
  /** For each of its words that came earlier: the combinations of values of `unknownsOf` it that some model has. */
  readonly entries: ReadonlyMap<string, readonly (readonly unknown[])[]>;
}

/** An analysis, as it is drawn. A node without children is a terminal. */
export interface Tree {
  readonly label: string;
  readonly children: readonly Tree[];
  /** The nodes of one chain share an index. */
  readonly index?: number;
  /** Drawn with the label, such as the roles that the node receives. */
  readonly note?: string;
  /** Drawn under the label, one to a line. */
  readonly slots?: readonly string[];
  /** Whether the arrow of its chain starts here, though it is no trace. */
  readonly isOrigin?: boolean;
  /** What the node means, as it is printed. Drawn under the label. */
  readonly meaning?: string;
}

/** How the trace of one hypothesis writes it. */
export interface Notation {
  setting(parameter: Unknown, value: unknown): string;
  /** The columns for a word, from the values of its unknowns. One that is not set is undefined. */
  entry(values: readonly unknown[]): string[];
}

/** What a theory may add for the weighted learner. */
export interface Weighting<M> {
  /** The odds of noise against a candidate that fits the words no better than chance. Default: 0.01. */
  readonly noise?: number;
  /** A simpler theory with the same unknowns, whose counts are the first estimate. */
  readonly sketch?: Theory<M>;
  /** Makes the decisions that `explain` would make for any meaning. It gives no meaning, so its calls can be packed. */
  outline?(words: readonly string[]): Program<unknown>;
  /** The meaning that a derivation of `outline` stands for. */
  assemble?(derivation: DerivationTree): M;
}

/** What a theory says may be chosen. It never says in what order, how often or for which learner. */
export interface Theory<M = unknown> {
  readonly name: string;
  /** The unknowns that belong to no word. Their order, then the order of each domain, breaks ties. */
  readonly parameters: readonly Unknown[];
  unknownsOf(word: string): readonly Unknown[];
  /** Succeeds at least once for each consistent set of assumptions that accounts for the observation. */
  explain(observation: Observation<M>): Program<unknown>;
  /** Under a model: gives each meaning with which `explain` accepts the words. The cheapest is the best. */
  interpret?(words: readonly string[]): Program<M>;
  /** Under a model: gives each list of words that `interpret` gives the meaning. There may be no end to them. */
  express?(meaning: M): Program<readonly string[]>;
  /** Throws `InputError` for an observation that is not in the form that the theory reads. */
  check?(observation: Observation<M>): void;
  /** The tree that a derivation of `explain` stands for. */
  treeOf?(derivation: DerivationTree): Tree;
  /** Reads the printed value of an unknown that has no domain. Without it, values are matched by their text. */
  readValue?(text: string, unknown: Unknown): unknown;
  /** The theory to use on a corpus that has no meanings. */
  readonly withoutMeanings?: Theory<M>;
  /** The theory to use on a corpus, where a domain depends on all of it. It must not depend on the order. */
  forCorpus?(corpus: readonly Observation<M>[]): Theory<M>;
  /** An account of an observation, for the trace of `exact`. */
  trace?(observation: Observation<M>, known: Known): string;
  readonly notation?: Notation;
  readonly weighting?: Weighting<M>;
  /** What a model file must keep to say which theory this is. */
  readonly options?: Readonly<Record<string, string>>;
}

/** The part of a theory that names its unknowns. */
export type Vocabulary = Pick<
  Theory,
  "name" | "parameters" | "unknownsOf" | "readValue" | "notation" | "options"
>;

/** The parameters, then the unknowns of each different word. */
export function unknownsIn(theory: Vocabulary, words: readonly string[]): Unknown[] {
  return [...theory.parameters, ...[...new Set(words)].flatMap((word) => theory.unknownsOf(word))];
}

/** A theory as it is written. Its three programs may be generator functions. */
export interface TheoryDefinition<M> extends Omit<
  Theory<M>,
  "explain" | "interpret" | "express" | "parameters"
> {
  readonly parameters?: readonly Unknown[];
  explain(observation: Observation<M>): Program<unknown> | Body<unknown>;
  interpret?(words: readonly string[]): Program<M> | Body<M>;
  express?(meaning: M): Program<readonly string[]> | Body<readonly string[]>;
}

/** Checks a theory, and makes it ready for any learner. */
export function defineTheory<M = unknown>(definition: TheoryDefinition<M>): Theory<M> {
  const { name, parameters = [], unknownsOf, explain, interpret, express } = definition;
  if (typeof name !== "string" || name === "") throw new ProgramError("a theory needs a name");
  if (!Array.isArray(parameters) || !parameters.every((parameter) => parameter instanceof Unknown))
    throw new ProgramError(`the parameters of ${name} must be an array of unknowns`);
  if (typeof unknownsOf !== "function" || typeof explain !== "function")
    throw new ProgramError(`${name} needs the functions unknownsOf and explain`);
  if ([interpret, express].some((optional) => optional !== undefined && typeof optional !== "function"))
    throw new ProgramError(`interpret and express of ${name} must be functions, or be left out`);
  return {
    ...definition,
    parameters,
    explain: nondet(explain, "explain"),
    interpret: interpret && nondet(interpret, "interpret"),
    express: express && nondet(express, "express"),
  };
}

/** Refuses what is plainly no theory, such as its name, since JavaScript checks no types. */
export function checkTheory(theory: Vocabulary): void {
  if (typeof theory?.unknownsOf === "function") return;
  const hint = typeof theory === "function" ? "call this function to get one" : "pass one such as davra";
  throw new ProgramError(`a theory is an object with unknownsOf and explain: ${hint}`);
}

/** The form of a theory that suits a corpus. Its domains stay the same for any part of that corpus. */
export function theoryFor<M>(theory: Theory<M>, corpus: readonly Observation<M>[]): Theory<M> {
  checkTheory(theory);
  if (
    !Array.isArray(corpus) ||
    !corpus.every((line) => Array.isArray(line?.words) && Array.isArray(line.meanings))
  )
    throw new ProgramError("a corpus is an array of { words, meanings }, as readCorpus gives it");
  const { withoutMeanings } = theory;
  const form =
    withoutMeanings && corpus.every(({ meanings }) => meanings.length === 0) ? withoutMeanings : theory;
  return form.forCorpus ? { ...form.forCorpus(corpus), forCorpus: undefined } : form;
}

/** The program that explains an observation. The theory sees nothing of it but words and meanings. */
export function explanationOf<M>(theory: Theory<M>, observation: Observation<M>): Program<unknown> {
  const { words, meanings } = observation;
  return observation.explainWith?.(theory.explain) ?? theory.explain({ words, meanings });
}

/** The value of an unknown that is printed as `text`. Where no value is, letter case is ignored. */
export function readValue(theory: Vocabulary, unknown: Unknown, text: string): unknown {
  const { domain } = unknown;
  if (domain === undefined)
    return theory.readValue ? theory.readValue(text, unknown) : (unknown.read?.(text) ?? new Spelling(text));
  const printed = domain.map(show);
  if (printed.includes(text)) return domain[printed.indexOf(text)];
  const alike = domain.filter((_, index) => printed[index].toLowerCase() === text.trim().toLowerCase());
  if (alike.length === 1) return alike[0];
  throw new InputError(`"${text}" is not one of ${printed.join(", ")}`);
}
