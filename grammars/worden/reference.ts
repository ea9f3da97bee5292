// Who is who: pronouns find their antecedents, and the nodes of one identity must agree (Appendix D).
import type { Limits } from "../../engine/limits.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import {
  antecedentsOf,
  byIdentity,
  described,
  isPronoun,
  isReflexive,
  joining,
  type Mentions,
  mentionsOf,
  referentOf,
  type Site,
  sitesOf,
} from "./antecedents.ts";
import type { Script } from "./script.ts";

/** An antecedent for each pronoun in turn. The likeliest costs nothing, so the first answer needs no search. */
const choices = nondet(function* (pronouns: readonly Site[], given: Mentions): Body<[Mentions, number]> {
  let [mentions, total] = [given, 0];
  for (const [place, pronoun] of pronouns.entries()) {
    const antecedents = antecedentsOf(pronoun, mentions);
    const antecedent = yield* oneOf(antecedents);
    // Branches of one cost would all advance in step, which is quadratic. So no two choices cost just the same.
    const tieBreak = antecedents.indexOf(antecedent) * (1 + place / pronouns.length) * 1e-6;
    const extra = antecedent.cost - antecedents[0].cost + tieBreak;
    yield* cost(extra);
    [mentions, total] = [joining(mentions, pronoun, antecedent), total + extra];
  }
  return [mentions, total];
}, "antecedents");

const withoutDemands = (script: Script): Script =>
  script.hasVariables ? script.mapping(withoutDemands).keeping((name) => name[0] !== "%") : script;

export interface Resolved {
  readonly script: Script;
  /** In bits, for each antecedent that is not the likeliest. */
  readonly cost: number;
}

/** A meaning with each of its pronouns tied to an antecedent or left free, likeliest first. */
export function* resolutions(script: Script, limits: Limits): Generator<Resolved> {
  const sites = sitesOf(script);
  const groups = byIdentity(sites);
  if (![...groups.values()].every((mentions) => mentions.length === 1 || described(mentions))) return;
  const pronouns = sites.filter(isPronoun);
  if (pronouns.length === 0) return yield { script: withoutDemands(script), cost: 0 };
  const given = mentionsOf(groups);
  if (pronouns.some((pronoun) => isReflexive(pronoun) && antecedentsOf(pronoun, given).length === 0)) return;
  // Reflexives have the least choice, so they go first.
  pronouns.sort((a, b) => Number(isReflexive(b)) - Number(isReflexive(a)));
  for (const [mentions, cost] of search(choices(pronouns, given), { strategy: "best-first", limits })) {
    const rebuilt = (site: Site): Script => {
      const { identity, isShared } = referentOf(site, mentions);
      const node = site.node.mapping((_, index) => rebuilt(site.children[index]));
      return isShared ? node.setting("id", identity) : node;
    };
    yield { script: withoutDemands(rebuilt(sites[0])), cost };
  }
}
