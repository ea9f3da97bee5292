// A fixed context-free grammar, with the linking rule in reverse (Siskind 1992, §3.2, §3.3 and §4.1).
import { assume } from "../../engine/operators/assumptions.ts";
import { ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { defineTheory, type Theory } from "../../engine/theory.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import { wordIn } from "../blank.ts";
import { type Meaning, none } from "../meanings/meaning.ts";
import { divide, divideOrNone, isWhole, mayMean, means, reversible } from "../meanings/reversible.ts";
import type { Division, Sense } from "../meanings/sketch.ts";
import { meaningOf } from "../meanings/words.ts";
import { hasLength, Span, splitWithin } from "../span.ts";
import { compileGrammar } from "./grammar.ts";
import { type Notation, readNotation } from "./notation.ts";
import { Lexical, type Part, type Phrase, type Step } from "./parts.ts";
import { traceOf } from "./trace.ts";
import { treeOf } from "./tree.ts";

/** The theory that a grammar file states. On a corpus with no meanings it learns categories alone. */
export function contextFree(source: string, name: string = "context-free"): Theory<Meaning> {
  const notation = readNotation(source);
  const syntax = theoryOf(notation, name, false);
  const whole = theoryOf(notation, name, true);
  const options = { grammar: source };
  return {
    ...whole,
    options,
    trace: traceOf(syntax, whole),
    withoutMeanings: { ...syntax, options, trace: traceOf(syntax) },
  };
}

function fits(part: Part, words: Span, meaning: Sense): boolean {
  return hasLength(words, part) && (meaning === none ? part.silent : part.contentful);
}

/** Divides a meaning between a sister and the rest of its phrase. Under ⊥ everything means ⊥. */
function share(meaning: Sense, sister: Part): Program<Division> {
  if (meaning === none || !sister.contentful)
    return oneOf(sister.silent ? [{ part: none, rest: meaning }] : []);
  return sister.silent ? divideOrNone(meaning) : divide(meaning);
}

function theoryOf(notation: Notation, name: string, withMeanings: boolean): Theory<Meaning> {
  const { root, categories } = compileGrammar(notation, withMeanings);
  const categoryOf = (word: string): Unknown<string> => unknown("category", word, categories);
  const hint = withMeanings ? mayMean : (): Program<void> => ensure(true);

  /** Monosemy: a word has the same category and the same meaning everywhere. */
  const word = tabled(function* (category: string, text: string, meaning: Meaning): Body<void> {
    yield* assume(categoryOf(text), category);
    if (withMeanings) yield* assume(meaningOf(text), meaning);
  }, "word");

  /** The same, where the word or its meaning is still to be found. */
  const someWord = nondet(function* (category: string, words: Span, meaning: Sense): Body<void> {
    const text = yield* wordIn(words);
    yield* assume(categoryOf(text), category);
    yield* means(text, meaning);
  }, "word");

  const cover = (part: Part, words: Span, meaning: Sense): Program<void> => {
    if (!(part instanceof Lexical)) return phrase(part as Phrase, words, meaning);
    return isWhole(words, meaning)
      ? word(part.name, words.words[0], meaning)
      : someWord(part.name, words, meaning);
  };

  /** A phrase is empty, or is its head alone, or is a sister beside the rest of it. */
  const phrase = tabled(function* (
    { heads, steps, mayBeEmpty }: Phrase,
    words: Span,
    meaning: Sense,
  ): Body<void> {
    const ways: (Part | Step | "empty")[] = heads.filter((head) => fits(head, words, meaning));
    for (const step of steps) if (words.length >= step.sister.shortest + step.rest.shortest) ways.push(step);
    if (mayBeEmpty && words.length === 0 && meaning === none) ways.push("empty");
    const way = yield* oneOf(ways);
    if (way === "empty") return;
    if (!("sister" in way)) return yield* cover(way, words, meaning);
    const { side, sister, rest } = way;
    const [outer, inner] = yield* splitWithin(words, side, sister, rest);
    const divided = yield* share(meaning, sister);
    yield* ensure(fits(rest, inner, divided.rest), "the head cannot have this meaning");
    yield* hint(outer, divided.part);
    yield* hint(inner, divided.rest);
    yield* cover(sister, outer, divided.part);
    yield* cover(rest, inner, divided.rest);
  }, "phrase");

  const utterance = nondet(function* (words: Span, meanings: readonly Sense[]): Body<void> {
    const meaning = yield* oneOf(meanings);
    yield* hint(words, meaning);
    yield* phrase(root, words, meaning);
  }, "utterance");

  return defineTheory<Meaning>({
    name,
    unknownsOf: (text) => (withMeanings ? [categoryOf(text), meaningOf(text)] : [categoryOf(text)]),
    explain: ({ words, meanings }) => utterance(Span.of(words), withMeanings ? meanings : [none]),
    ...(withMeanings && reversible((words, meaning) => utterance(words, [meaning]))),
    treeOf: (derivation) => treeOf(derivation, withMeanings),
  });
}
