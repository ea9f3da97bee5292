// A model file, opened with the theory that it is for.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type Heading, readHeading, readModel } from "../../corpus/model-file.ts";
import { InputError } from "../../engine/errors.ts";
import type { Found } from "../../engine/first-answers.ts";
import { type Parse, parse, type ParseOptions, partFor } from "../../engine/parse.ts";
import type { Theory } from "../../engine/theory.ts";
import { type Model, modelOf, wordsKnownTo } from "../../engine/unknowns/model.ts";
import { mostScrambled, withGuesswork } from "../../grammars/meanings/guesswork.ts";
import { type Meaning, none } from "../../grammars/meanings/meaning.ts";
import { type Reading, type WeightedParse, WeightedParser } from "../../learners/weighted/parser.ts";
import { readFile } from "../files.ts";
import { isModule } from "../modules.ts";
import { numeral } from "../printable.ts";
import { CommandError } from "../status.ts";
import { isTheoryText, loadTheory, theoryFromText } from "../theories.ts";
import { isWorden, notOfUnknowns } from "../worden/choice.ts";
import { heedingEdits } from "./edits.ts";
import type { ModelRequest } from "./options.ts";
import { hashOf } from "./origin.ts";

export interface Speaker {
  readonly path: string;
  readonly heading: Heading;
  /** The theory as it is written. */
  readonly general: Theory<Meaning>;
  /** Its form for this model, with `interpret` and `express` wherever they can be had. */
  readonly theory: Theory<Meaning>;
  readonly model: Model;
  /** False for a model that was learned without meanings. Its `explain` then takes no notice of any. */
  readonly hasMeanings: boolean;
  /** For a model with weights. */
  readonly parser?: WeightedParser<Meaning>;
}

export interface Meanings extends Parse<Meaning> {
  readonly found: readonly (Found<Meaning> & Partial<Reading<Meaning>>)[];
  readonly unheard?: WeightedParse<Meaning>["unheard"];
}

const isFile = (name: string): boolean => isModule(name) || isTheoryText(name);

export async function openModel(request: Pick<ModelRequest, "model" | "theory" | "set">): Promise<Speaker> {
  const { model: path, set } = request;
  if (isWorden(request)) throw notOfUnknowns();
  if (path === undefined) throw new CommandError("give --model FILE, as learn --out writes it");
  const written = readFile(path, readHeading);
  const general =
    request.theory === undefined
      ? await theoryOfModel(path, written, set)
      : await overriding(request.theory, path, written, set);
  const { model, weights } = readFile(path, (text) => {
    const model = readModel({ ...general, name: written.theory ?? general.name }, text);
    return { model, weights: written.weights && heedingEdits(general, model, written.weights) };
  });
  const heading = { ...written, weights };
  const syntax = general.withoutMeanings;
  if (syntax !== undefined && isWithin(syntax, model)) {
    const explain: typeof syntax.explain = ({ words }) => syntax.explain({ words, meanings: [] });
    const theory = { ...syntax, explain };
    const parser = weights && new WeightedParser(theory, { model, weights });
    return { path, heading, general, theory, model, hasMeanings: false, parser };
  }
  // A built-in theory that lacks the two programs has no syntax, so guesses would mean nothing.
  const isUsers = request.theory === undefined ? heading.source !== undefined : isFile(request.theory);
  const theory = isUsers ? withGuesswork(general) : general;
  if (weights === undefined && theory.weighting?.outline)
    throw new CommandError(
      `${path}: a model of ${theory.name} needs "weights", as --learner weighted writes them`,
    );
  const parser = weights && new WeightedParser(theory, { model, weights });
  return { path, heading, general, theory, model, hasMeanings: true, parser };
}

/** A theory with nothing learned yet. */
export async function emptyModel(name: string, set: ModelRequest["set"]): Promise<Speaker> {
  const general = await loadTheory(name, set);
  const heading = { theory: general.name, oneOf: undefined, open: new Set<string>() };
  return { path: name, heading, general, theory: general, model: modelOf([]), hasMeanings: true };
}

export const findsMeanings = ({ theory }: Speaker): boolean =>
  (theory.interpret ?? theory.weighting?.outline) !== undefined;

/** If guesswork stands in for a program of the theory: what it may have missed. */
export function guessworkIn(speaker: Speaker, program: "interpret" | "express"): string | undefined {
  const { general, theory, hasMeanings } = speaker;
  if (!hasMeanings || general[program] !== undefined || theory[program] === undefined) return undefined;
  return (
    `${theory.name} has no ${program}, so only guesses were tried: that the words' meanings link, ` +
    `in phrases that are unbroken if there are more than ${mostScrambled} words`
  );
}

/** The meanings of some words, best first. Only a model with weights gives the fields of a reading. */
export function meaningsOf(
  { theory, model, parser }: Speaker,
  words: readonly string[],
  options: ParseOptions<Meaning>,
): Meanings {
  return parser?.parse(words, options) ?? parse(theory, model, words, options);
}

/** Whether a model has only the unknowns of a theory. */
function isWithin(theory: Theory<Meaning>, model: Model): boolean {
  return partFor(theory, model, wordsKnownTo(model)).size === model.size;
}

/** The model's options are for the theory that it names, and for no other. */
async function overriding(
  name: string,
  path: string,
  heading: Heading,
  set: ModelRequest["set"],
): Promise<Theory<Meaning>> {
  const theory = await loadTheory(name, set);
  const isNamed = (heading.theory ?? theory.name).toLowerCase() === theory.name.toLowerCase();
  return isNamed ? loadTheory(name, set, path) : theory;
}

async function theoryOfModel(
  path: string,
  heading: Heading,
  set: ModelRequest["set"],
): Promise<Theory<Meaning>> {
  const { theory: name = "davra", source, options = {} } = heading;
  const refusal = (cause: string): CommandError => new CommandError(`${path}: ${cause}: pass --theory FILE`);
  const fromText = (text: string, extension: string): Promise<Theory<Meaning>> =>
    theoryFromText(text, name + extension, set, path).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      throw new CommandError(
        `${path}: in its theory${error.line ? `, at line ${error.line}` : ""}: ${error.message}`,
      );
    });
  if (source === undefined) {
    if (options.grammar !== undefined) return fromText(options.grammar, ".cfg");
    // A name must not stand for a file, which would then run with no check of its hash.
    const isBuiltIn = !isFile(name) && (await loadTheory(name).then(Boolean, () => false));
    if (!isBuiltIn) throw refusal(`its theory, ${name}, is not built in, and it does not say where that is`);
    return loadTheory(name, set, path);
  }
  if ("prolog" in source) return fromText(source.prolog, ".pl");
  const file = isAbsolute(source.path) ? source.path : join(dirname(path), source.path);
  if (!isModule(file) || !existsSync(file)) throw refusal(`its theory is no longer at ${file}`);
  if (readFile(file, hashOf) !== source.sha256)
    throw refusal(`its theory, ${file}, has changed since it was learned`);
  return loadTheory(file, set, path);
}

/** The meanings for `explain` to choose among; none if `interpret` is to find them. Refuses what the theory cannot do. */
export function candidatesFor(speaker: Speaker, given: readonly Meaning[]): readonly Meaning[] {
  const { path, theory, hasMeanings } = speaker;
  if (!hasMeanings && given.length > 0)
    throw new CommandError(`${path} was learned without meanings, so --meaning has no use`);
  if (hasMeanings && given.length === 0 && !findsMeanings(speaker))
    throw new CommandError(
      `${theory.name} has no interpret, so it cannot find meanings: give candidates with --meaning`,
    );
  return hasMeanings ? given : [none];
}

/** The unknowns, among those that bear on some words, in which the model differs from others that fit its corpus. */
export function openFor({ theory, model, heading }: Speaker, words: readonly string[]): string[] {
  if (heading.open.size === 0) return [];
  return Array.from(partFor(theory, model, words).keys(), String).filter((name) => heading.open.has(name));
}

/** A line for standard error, if the answers rest on such unknowns. */
export function rivalsNotes({ path, heading }: Speaker, open: ReadonlySet<string>): string[] {
  if (open.size === 0) return [];
  const number = heading.oneOf === undefined ? "several" : numeral(heading.oneOf);
  return [
    `${path} is one of ${number} models, which differ in ${someOf([...open])}: another may answer otherwise`,
  ];
}

/** A line for standard error, from a command that takes no notice of weights. */
export function weightsNotes({ path, parser }: Speaker): string[] {
  return parser === undefined
    ? []
    : [`${path} has weights: only the heaviest value of each unknown was used`];
}

/** A list in a sentence, cut short if it is long. */
export function someOf(items: readonly string[], most: number = 6): string {
  const shown = items.slice(0, most).join(", ");
  return items.length <= most ? shown : `${shown} and ${numeral(items.length - most)} more`;
}
