import { analysesOf } from "../../engine/analyses.ts";
import { LimitError } from "../../engine/limits.ts";
import { type Parse, parse, partFor } from "../../engine/parse.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { Status } from "../status.ts";
import type { Speaker } from "./speaker.ts";

export interface HearingOptions {
  readonly candidates: readonly Meaning[];
  readonly mostMeanings: number;
  readonly mostTrees: number;
  readonly steps: number;
}

/** What `parse` has to show for one utterance. Under a model without meanings, one that parses means ⊥. */
export interface Hearing extends Parse<Meaning> {
  readonly trees: readonly { readonly meaning: Meaning; readonly tree: Tree }[];
  /** As `end`, for the trees. */
  readonly treesEnd: Parse<Meaning>["end"];
}

export function hear(speaker: Speaker, words: readonly string[], options: HearingOptions): Hearing {
  const { theory, model, hasMeanings } = speaker;
  const { candidates, mostMeanings, mostTrees, steps } = options;
  theory.check?.({ words, meanings: hasMeanings ? candidates : [] });
  const parsed = parse(theory, model, words, { candidates, most: mostMeanings, limits: { steps } });
  const trees: { meaning: Meaning; tree: Tree }[] = [];
  if (mostTrees === 0 || theory.treeOf === undefined) return { ...parsed, trees, treesEnd: "exhausted" };
  const known = partFor(theory, model, words);
  const sources = new Set(
    parsed.found.map(({ value: meaning, assumptions }) => ({
      meaning,
      analyses: analysesOf(
        theory,
        { words, meanings: [meaning] },
        { model: known.merge(assumptions), limits: { steps } },
      ),
    })),
  );
  const seen = new Set<string>();
  try {
    // Each meaning gets a tree before any gets a second.
    while (sources.size > 0)
      for (const source of sources) {
        if (trees.length === mostTrees && trees.every(({ meaning }) => meaning !== source.meaning))
          return { ...parsed, trees, treesEnd: "more" };
        const { value } = source.analyses.next();
        if (value === undefined) sources.delete(source);
        else if (seen.size < seen.add(JSON.stringify([source.meaning, value.tree])).size) {
          if (trees.length === mostTrees) return { ...parsed, trees, treesEnd: "more" };
          trees.push({ meaning: source.meaning, tree: value.tree! });
        }
      }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { ...parsed, trees, treesEnd: "limit" };
  }
  return { ...parsed, trees, treesEnd: "exhausted" };
}

export function statusOf({ found, end }: Pick<Parse<unknown>, "found" | "end">): Status {
  if (found.length > 0) return Status.done;
  return end === "limit" ? Status.limit : Status.noResult;
}
