// Who is who: pronouns find their antecedents, and the nodes of one identity must agree (Appendix D).
import { Map as ImmutableMap } from "immutable";
import type { Limits } from "../../engine/limits.ts";
import { addTo } from "../../engine/multimap.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import {
  antecedentsOf,
  described,
  isReflexive,
  joining,
  type Mentions,
  type Site,
  sitesOf,
} from "./antecedents.ts";
import type { Script } from "./script.ts";

/** An antecedent for each pronoun in turn. The likeliest costs nothing, so the first answer needs no search. */
const choices = nondet(function* (pronouns: readonly Site[], given: Mentions): Body<[Mentions, number]> {
  let [mentions, total] = [given, 0];
  for (const pronoun of pronouns) {
    const antecedents = antecedentsOf(pronoun, mentions);
    const antecedent = yield* oneOf(antecedents);
    const extra = antecedent.cost - antecedents[0].cost + antecedents.indexOf(antecedent) * 1e-6;
    yield* cost(extra);
    [mentions, total] = [joining(mentions, antecedent.sites), total + extra];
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
  const byIdentity = new Map<string, Site[]>();
  for (const site of sites) addTo(byIdentity, site.identity, site);
  if (![...byIdentity.values()].every((mentions) => mentions.length === 1 || described(mentions))) return;
  const pronouns = sites.filter(({ node }) => node.slots.has("ref"));
  if (pronouns.length === 0) return yield { script: withoutDemands(script), cost: 0 };
  const given: Mentions = ImmutableMap(byIdentity);
  if (pronouns.some((pronoun) => isReflexive(pronoun) && antecedentsOf(pronoun, given).length === 0)) return;
  // Reflexives have the least choice, so they go first.
  pronouns.sort((a, b) => Number(isReflexive(b)) - Number(isReflexive(a)));
  for (const [mentions, cost] of search(choices(pronouns, given), { strategy: "best-first", limits })) {
    const rebuilt = (site: Site): Script => {
      const [first, second] = mentions.get(site.identity)!;
      const node = site.node.mapping((_, index) => rebuilt(site.children[index]));
      return second === undefined ? node : node.setting("id", first.identity);
    };
    yield { script: withoutDemands(rebuilt(sites[0])), cost };
  }
}
