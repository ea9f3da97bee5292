import { OrderedMap } from "immutable";
import type { Found } from "../../engine/first-answers.ts";
import { normalize } from "../../engine/forest/weighing.ts";
import { Budget, LimitError } from "../../engine/limits.ts";
import { all } from "../../engine/operators/all.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import { lackingWords, type Parse, parse, type ParseOptions, partFor } from "../../engine/parse.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import { type Theory, type Tree, unknownsIn } from "../../engine/theory.ts";
import { type Model, wordsKnownTo } from "../../engine/unknowns/model.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import { type Cell, Counts } from "./counts.ts";
import { Decoder } from "./decoder.ts";
import { sensesOf } from "./lexicon.ts";
import { nearestTo } from "./spelling.ts";
import type { Weighted } from "./weighted.ts";

export interface Reading<M> extends Found<M> {
  /** Its share of the weight of the meanings that were found. */
  readonly probability: number;
  /** The senses that it needs in place of the heaviest. */
  readonly senses: Model;
  /** From a theory with an outline and `treeOf`. */
  readonly tree?: Tree;
}

export interface WeightedParse<M> extends Parse<M> {
  /** The likeliest first. */
  readonly found: readonly Reading<M>[];
  /** Words that the model lacks and could do without, each with the known word that it was taken for, if any. */
  readonly unheard: ReadonlyMap<string, string | undefined>;
}

/** A reading before the weights are made to sum to 1. */
type Draft<M> = Omit<Reading<M>, "probability"> & { readonly logWeight: number };

const nothing: Model = OrderedMap();
/** The most combinations of senses that are tried for one utterance, once it has a meaning, and before. */
const mostCombinations = { after: 64, before: 4096 };

/** Chooses a sense for an unknown. Its heaviest costs nothing. */
const senseOf = nondet(function* (unknown: Unknown, senses: readonly Cell[]): Body<[Unknown, unknown]> {
  const { value, count } = yield* oneOf(senses);
  yield* cost(Math.log(senses[0].count / count));
  return [unknown, value];
});

/** Finds meanings under what the weighted learner has learned. */
export class WeightedParser<M> {
  private readonly theory: Theory<M>;
  private readonly model: Model;
  private readonly counts: Counts;
  private readonly words: readonly string[];
  private readonly budget = new Budget({ tableSize: Infinity });
  private readonly decoder: Decoder<M> | undefined;

  constructor(theory: Theory<M>, { model, weights }: Pick<Weighted, "model" | "weights">) {
    this.theory = theory;
    this.model = model;
    this.words = wordsKnownTo(model);
    this.counts = new Counts(theory, weights.counts);
    this.counts.rank();
    if (theory.weighting?.outline)
      this.decoder = new Decoder(theory, this.counts, weights.features, this.budget);
  }

  /** As the function `parse`. Of the limits, a theory with an outline heeds only `steps`. */
  parse(words: readonly string[], options: ParseOptions<M> = {}): WeightedParse<M> {
    const { drafts, ...rest } = this.decoder ? this.decoded(words, options) : this.combined(words, options);
    const { most = 100 } = options;
    drafts.sort((a, b) => b.logWeight - a.logWeight);
    const shares = drafts.map(({ logWeight }) => logWeight);
    normalize(shares);
    const found = drafts.slice(0, most).map(({ value, assumptions, senses, tree }, index) => ({
      value,
      assumptions,
      senses,
      tree,
      probability: shares[index],
    }));
    return { ...rest, found, end: drafts.length > most ? "more" : rest.end };
  }

  private decoded(words: readonly string[], { candidates = [], limits }: ParseOptions<M>): Drafts<M> {
    const lacking = lackingWords(this.theory, this.model, words);
    const unheard = new Map(lacking.map((word) => [word, nearestTo(word, this.words)]));
    if (words.every((word) => unheard.has(word) && unheard.get(word) === undefined))
      return { drafts: [], end: "exhausted", lacking, unheard: new Map() };
    const heard = words.map((word) => unheard.get(word) ?? word);
    const decoded = this.budget.attempt(limits?.steps ?? Infinity, () =>
      this.decoder!.decode(heard, candidates),
    );
    const drafts = (decoded ?? []).map(({ value, logWeight, derivation }) => ({
      ...{ value, logWeight, assumptions: nothing, senses: nothing },
      tree: this.theory.treeOf?.(derivation),
    }));
    return { drafts, end: decoded === undefined ? "limit" : "exhausted", lacking: [], unheard };
  }

  /** Parses under each combination of the words' senses, the likeliest first. */
  private combined(words: readonly string[], options: ParseOptions<M>): Drafts<M> {
    const { theory, model } = this;
    const open = unknownsIn(theory, words)
      .map((unknown) => [unknown, sensesOf(this.counts.rowOf(unknown))] as const)
      .filter(([, senses]) => senses.length > 1);
    const combinations = search(all(open.map(([unknown, senses]) => senseOf(unknown, senses))), {
      strategy: "best-first",
      limits: options.limits,
    });
    const drafts = new Map<M, Draft<M>>();
    const result = (end: Parse<M>["end"], lacking: readonly string[] = []): Drafts<M> => ({
      ...{ drafts: [...drafts.values()], end, lacking },
      unheard: new Map(),
    });
    let end: Parse<M>["end"] = "exhausted";
    try {
      for (const combination of combinations) {
        if (combinations.stats.answers > mostCombinations[drafts.size > 0 ? "after" : "before"])
          return result("limit");
        const senses: Model = OrderedMap(combination);
        const parsed = parse(theory, partFor(theory, model, words).merge(senses), words, options);
        if (parsed.lacking.length > 0) return result("exhausted", parsed.lacking);
        if (parsed.end !== "exhausted") end = parsed.end;
        for (const found of parsed.found) {
          const known = drafts.get(found.value) ?? { ...found, senses, logWeight: -Infinity };
          drafts.set(found.value, { ...known, logWeight: normalize([known.logWeight, -combinations.cost]) });
        }
      }
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      end = "limit";
    }
    return result(end);
  }
}

type Drafts<M> = Omit<WeightedParse<M>, "found"> & { readonly drafts: Draft<M>[] };
