import { couldBe } from "../../engine/operators/assumptions.ts";
import type { Program } from "../../engine/program.ts";
import { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Span } from "../span.ts";
import type { Meaning } from "./meaning.ts";
import { mayOccurIn } from "./parts.ts";
import { deepestInFile, readMeaning } from "./read.ts";

/** Reads a meaning in a model file. */
export const readWordMeaning = (text: string): Meaning => readMeaning(text, { maxDepth: deepestInFile });

export const meaningOf = (word: string): Unknown<Meaning> =>
  new Unknown("meaning", word, undefined, readWordMeaning);

/** A hint that holds under the linking rule: a word means a part of any phrase that it is in, and all of one that it fills. */
export const couldMean = ({ words }: Span, meaning: Meaning): Program<void> =>
  couldBe(words.map(meaningOf), (m) => (words.length === 1 ? m === meaning : mayOccurIn(m, meaning)));
