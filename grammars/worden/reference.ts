// Who is who: pronouns find their antecedents, and the nodes of one identity must agree (Appendix D).
import { addTo } from "../../engine/multimap.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import type { Script } from "./script.ts";
import { isVariable, isWithin, narrower } from "./values.ts";

/** The slots that describe a thing itself, and not its part in an event. */
const describing = ["is", "number", "person", "sex"];

/** How many branches of the meaning may lie between a pronoun and its antecedent. */
const reach = 8;

/** In bits: each such branch, each trait that the antecedent is not known to have, and having no antecedent. */
const [branchCost, doubtCost, outsideCost] = [0.1, 1, 4];

/** A node in its place. */
interface Site {
  readonly node: Script;
  readonly mother: Site | undefined;
  readonly children: Site[];
  /** Its own, or one made up for it. */
  readonly identity: string;
}

type Description = ReadonlyMap<string, string>;

function sitesOf(script: Script): Site[] {
  const sites: Site[] = [];
  const place = (node: Script, mother: Site | undefined): Site => {
    const site: Site = {
      node,
      mother,
      children: [],
      identity: node.slots.get("id") ?? `?it/${sites.length}`,
    };
    sites.push(site);
    site.children.push(...node.children.map((child) => place(child, site)));
    return site;
  };
  place(script, undefined);
  return sites;
}

/** All that some nodes say of one thing, or undefined if they disagree. */
function described(sites: readonly Site[]): Description | undefined {
  const description = new Map<string, string>();
  for (const { node } of sites)
    for (const name of describing) {
      const value = node.slots.get(name) ?? node.slots.get(`%${name}`);
      if (value === undefined || isVariable(value)) continue;
      const both = narrower(value, description.get(name) ?? value);
      if (both === undefined) return undefined;
      description.set(name, both);
    }
  return description;
}

const sistersOf = (site: Site): Site[] => site.mother?.children.filter((other) => other !== site) ?? [];

const roleOf = ({ node }: Site): string | undefined => node.slots.get("role");

/** The sites around a pronoun, with their distances. It does not look into what it commands, nor a later conjunct. */
function surroundings(pronoun: Site): Map<Site, number> {
  const distances = new Map([[pronoun, 0]]);
  for (const [site, distance] of distances) {
    const isCommanded = (child: Site): boolean => site === pronoun.mother && roleOf(child) !== "agent";
    const isLater = (child: Site): boolean => roleOf(child) === "second" && !distances.has(site.mother!);
    const below = site.children.filter((child) => !isCommanded(child) && !isLater(child));
    for (const next of distance < reach ? [site.mother, ...below] : [])
      if (next && !distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

interface Antecedent {
  readonly site: Site | undefined;
  readonly cost: number;
}

/** A reflexive is bound in its own clause, and any other pronoun is free there (principles A and B). */
function antecedentsOf(pronoun: Site, byIdentity: ReadonlyMap<string, readonly Site[]>): Antecedent[] {
  const isReflexive = pronoun.node.slots.get("ref") === "self";
  const mates = isReflexive && pronoun.mother?.node.type === pronoun.node.type ? [] : sistersOf(pronoun);
  const barred = isReflexive ? [pronoun] : [pronoun, ...mates, pronoun.mother];
  const taken = new Set(barred.map((site) => site?.identity));
  const around = isReflexive
    ? mates.map((site): [Site, number] => [site, roleOf(site) === "agent" ? 0 : 1])
    : [...surroundings(pronoun)];
  const found: Antecedent[] = [];
  for (const [site, distance] of around) {
    if (site.node.type !== pronoun.node.type || taken.has(site.identity)) continue;
    taken.add(site.identity);
    const sites = byIdentity.get(site.identity)!;
    if (!described([...sites, pronoun]) || (!isReflexive && site.node.slots.has("ref"))) continue;
    const [known, wanted] = [described(sites)!, described([pronoun])!];
    const doubts = [...wanted].filter(([name, value]) => !isWithin(known.get(name) ?? "", value)).length;
    found.push({ site, cost: distance * branchCost + doubts * doubtCost });
  }
  return [...found, ...(isReflexive ? [] : [{ site: undefined, cost: outsideCost }])].sort(
    (a, b) => a.cost - b.cost,
  );
}

/** An antecedent for each pronoun. The likeliest costs nothing, so the first answer needs no search. */
const choices = nondet(function* (options: readonly (readonly Antecedent[])[]): Body<readonly Antecedent[]> {
  let chosen: readonly Antecedent[] = [];
  for (const antecedents of options) {
    const antecedent = yield* oneOf(antecedents);
    yield* cost(antecedent.cost - antecedents[0].cost + antecedents.indexOf(antecedent) * 1e-6);
    chosen = [...chosen, antecedent];
  }
  return chosen;
}, "antecedents");

export const withoutDemands = (script: Script): Script =>
  script.hasVariables ? script.mapping(withoutDemands).keeping((name) => name[0] !== "%") : script;

export interface Resolved {
  readonly script: Script;
  readonly cost: number;
}

/** A meaning with each of its pronouns tied to an antecedent or left free, likeliest first. */
export function* resolutions(script: Script): Generator<Resolved> {
  const sites = sitesOf(script);
  const byIdentity = new Map<string, Site[]>();
  for (const site of sites) addTo(byIdentity, site.identity, site);
  if (![...byIdentity.values()].every((mentions) => mentions.length === 1 || described(mentions))) return;
  const pronouns = sites.filter(({ node }) => node.slots.has("ref"));
  if (pronouns.length === 0) return yield { script: withoutDemands(script), cost: 0 };
  const options = pronouns.map((pronoun) => antecedentsOf(pronoun, byIdentity));
  if (options.some(({ length }) => length === 0)) return;
  for (const chosen of search(choices(options), { strategy: "best-first" })) {
    const classes = new Map(byIdentity);
    for (const [index, { site }] of chosen.entries()) {
      const [own, other] = [pronouns[index], site].map((member) => member && classes.get(member.identity));
      const joined = other && own !== other ? [...other, ...own!] : [];
      for (const member of joined) classes.set(member.identity, joined);
    }
    if (!pronouns.every(({ identity }) => described(classes.get(identity)!))) continue;
    const rebuilt = (site: Site): Script => {
      const [first, second] = classes.get(site.identity)!;
      const node = site.node.mapping((_, index) => rebuilt(site.children[index]));
      return second === undefined ? node : node.setting("id", first.identity);
    };
    yield {
      script: withoutDemands(rebuilt(sites[0])),
      cost: chosen.reduce((sum, { cost }) => sum + cost, 0),
    };
  }
}
