import { ProgramError } from "../../engine/errors.ts";
import type { Limits } from "../../engine/limits.ts";
import { chartOf } from "./chart.ts";
import { type Heuristic, type HeuristicName, heuristics } from "./heuristics.ts";
import type { Rule } from "./rule.ts";
import type { Structure } from "./structure.ts";
import { bestUniverses, type Ranking, type Universe } from "./universes.ts";

export interface UnderstandOptions {
  /** Default: "deepest-heaviest-thinnest". */
  readonly heuristic?: HeuristicName;
  /** Choose among all universes, as the paper does, and not first among those that read only familiar links. */
  readonly anyLinks?: boolean;
  readonly limits?: Limits;
}

function heuristicIn({ heuristic = "deepest-heaviest-thinnest" }: UnderstandOptions): Heuristic {
  if (Object.hasOwn(heuristics, heuristic)) return heuristics[heuristic];
  throw new ProgramError(
    `unknown heuristic "${heuristic}": choose from ${Object.keys(heuristics).join(", ")}`,
  );
}

/**
 * The universe that the heuristic chooses among those in which no rule can apply. Until a negative example says
 * otherwise, a pattern takes a parse link of any kind, and in a long sentence the heaviest universe is then one of
 * accidents. So such matches are a last resort.
 */
export function understand(
  rules: readonly Rule[],
  links: readonly Structure[],
  options: UnderstandOptions = {},
): Universe {
  const { anyLinks, limits } = options;
  const contest = { heuristic: heuristicIn(options), most: 1, finished: true, limits };
  const choose = (familiarLinks: boolean): Universe =>
    bestUniverses(chartOf(rules, links, { familiarLinks, limits }), contest).universes[0];
  const familiar = anyLinks ? undefined : choose(true);
  return familiar?.result ? familiar : choose(false);
}

/** Every universe (§3.5.3), best first, or the `most` best. */
export function allUniverses(
  rules: readonly Rule[],
  links: readonly Structure[],
  options: UnderstandOptions & { readonly most?: number } = {},
): Ranking {
  const { limits, most = 1000 } = options;
  const ranking = bestUniverses(chartOf(rules, links, { limits }), {
    heuristic: heuristicIn(options),
    most,
    finished: false,
    limits,
  });
  const seen = new Set<string>();
  const isNew = ({ roots }: Universe): boolean =>
    seen.size < seen.add(String(roots.map(({ structure }) => structure.key).sort())).size;
  return { ...ranking, universes: ranking.universes.filter(isNew) };
}
