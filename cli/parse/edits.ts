// A model file with weights, which someone may have edited.
import type { PrintedWeights } from "../../corpus/weights.ts";
import { InputError } from "../../engine/errors.ts";
import { show } from "../../engine/show.ts";
import { readValue, type Vocabulary } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";

/**
 * The weights, made to agree with the propositions. A proposition that is not its unknown's heaviest value has been
 * edited, and takes the place of all its senses. Throws `InputError` for a value that the theory cannot read.
 */
export function heedingEdits(theory: Vocabulary, model: Model, weights: PrintedWeights): PrintedWeights {
  const keyOf = (name: string, subject: string | null): string => JSON.stringify([name, subject]);
  const unknowns = new Map(
    Array.from(model.keys(), (unknown) => [
      keyOf(unknown.name, unknown.subject === undefined ? null : show(unknown.subject)),
      unknown,
    ]),
  );
  const counts = weights.counts.map((row): typeof row => {
    const [name, subject, values] = row;
    const unknown = unknowns.get(keyOf(name, subject));
    if (unknown === undefined || values.length === 0) return row;
    try {
      for (const [text] of values) readValue(theory, unknown, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`the "weights" of ${unknown}: ${error.message}`);
    }
    const stated = show(model.get(unknown));
    const [heaviest] = values.reduce((best, value) => (value[1] > best[1] ? value : best));
    if (heaviest === stated) return row;
    return [name, subject, [[stated, values.reduce((sum, [, count]) => sum + count, 0)]]];
  });
  return { ...weights, counts };
}
