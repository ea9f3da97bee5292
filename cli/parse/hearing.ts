import { analysesOf } from "../../engine/analyses.ts";
import { LimitError, type Limits } from "../../engine/limits.ts";
import { type Parse, partFor } from "../../engine/parse.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { Status } from "../status.ts";
import { type Meanings, meaningsOf, type Speaker } from "./speaker.ts";

export interface HearingOptions {
  readonly candidates: readonly Meaning[];
  readonly mostMeanings: number;
  readonly mostTrees: number;
  readonly steps: number;
}

interface Drawn {
  readonly meaning: Meaning;
  readonly tree: Tree;
}

/** Trees come from `explain`, whose steps take more time and memory. The meanings should not wait long for them. */
const treeLimits = (steps: number): Limits => ({
  steps: Math.ceil(steps / 5),
  tableSize: Math.ceil(steps / 100),
});

/** What `parse` has to show for one utterance. Under a model without meanings, one that parses means ⊥. */
export interface Hearing extends Meanings {
  readonly trees: readonly Drawn[];
  /** As `end`, for the trees. */
  readonly treesEnd: Parse<Meaning>["end"];
}

export function hear(speaker: Speaker, words: readonly string[], options: HearingOptions): Hearing {
  const { theory, hasMeanings } = speaker;
  const { candidates, mostMeanings, mostTrees, steps } = options;
  theory.check?.({ words, meanings: hasMeanings ? candidates : [] });
  const parsed = meaningsOf(speaker, words, { candidates, most: mostMeanings, limits: { steps } });
  if (mostTrees === 0 || theory.treeOf === undefined) return { ...parsed, trees: [], treesEnd: "exhausted" };
  const trees: Drawn[] = [];
  try {
    for (const drawn of treesOf(speaker, words, parsed, treeLimits(steps))) {
      if (trees.length === mostTrees) return { ...parsed, trees, treesEnd: "more" };
      trees.push(drawn);
      if (trees.length === mostTrees && parsed.found.length > mostTrees)
        return { ...parsed, trees, treesEnd: "more" };
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { ...parsed, trees, treesEnd: "limit" };
  }
  return { ...parsed, trees, treesEnd: "exhausted" };
}

/** The distinct trees of an utterance. Each meaning gets one before any gets a second. */
function* treesOf(
  { theory, model }: Speaker,
  words: readonly string[],
  { found }: Meanings,
  limits: Limits,
): Generator<Drawn> {
  if (theory.weighting?.outline)
    return yield* found.map(({ value, tree }) => ({ meaning: value, tree: tree! }));
  const known = partFor(theory, model, words);
  const sources = new Map(
    found.map(({ value, assumptions, senses = [] }) => [
      value,
      analysesOf(theory, { words, meanings: [value] }, { model: known.merge(senses, assumptions), limits }),
    ]),
  );
  const seen = new Set<string>();
  while (sources.size > 0)
    for (const [meaning, analyses] of sources) {
      const { done, value } = analyses.next();
      if (done) sources.delete(meaning);
      else {
        const text = JSON.stringify(value.tree);
        // A copy has no node in two places, which a drawing could not tell apart.
        if (seen.size < seen.add(`${meaning} ${text}`).size) yield { meaning, tree: JSON.parse(text) };
      }
    }
}

export function statusOf({ found, end }: Pick<Parse<unknown>, "found" | "end">): Status {
  if (found.length > 0) return Status.done;
  return end === "limit" ? Status.limit : Status.noResult;
}
