// What a pronoun may stand for: principles A, B and C, on the tree of a meaning.
import { List, Map as ImmutableMap } from "immutable";
import { addTo } from "../../engine/multimap.ts";
import type { Script } from "./script.ts";
import { isVariable, isWithin, narrower } from "./values.ts";

/** The slots that describe a thing itself, and not its part in an event. */
const describing = ["is", "number", "person", "sex"];

/** How many branches of the meaning may lie between a pronoun and its antecedent. */
const reach = 8;

/** In bits: each such branch, each trait that the antecedent is not known to have, and having no antecedent. */
const [branchCost, doubtCost, outsideCost] = [0.1, 1, 4];

/** A node in its place. */
export interface Site {
  readonly node: Script;
  readonly mother: Site | undefined;
  readonly children: Site[];
  /** Its own, or one made up for it. */
  readonly identity: string;
}

type Description = ReadonlyMap<string, string>;

export function sitesOf(script: Script): Site[] {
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

/** All that some descriptions say of one thing, or undefined if they disagree. */
function combined(descriptions: readonly Description[]): Description | undefined {
  const description = new Map<string, string>();
  for (const traits of descriptions)
    for (const name of describing) {
      const value = traits.get(name) ?? traits.get(`%${name}`);
      if (value === undefined || isVariable(value)) continue;
      const both = narrower(value, description.get(name) ?? value);
      if (both === undefined) return undefined;
      description.set(name, both);
    }
  return description;
}

export const described = (sites: readonly Site[]): Description | undefined =>
  combined(sites.map(({ node }) => node.slots));

export function byIdentity(sites: readonly Site[]): Map<string, Site[]> {
  const groups = new Map<string, Site[]>();
  for (const site of sites) addTo(groups, site.identity, site);
  return groups;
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

export const isPronoun = ({ node }: Site): boolean => node.slots.has("ref");

export const isReflexive = ({ node }: Site): boolean => node.slots.get("ref") === "self";

/** What a site cannot be one with. A pronoun that is not reflexive is free in its own clause (principle B). */
function barredFor(site: Site): Site[] {
  const isFree = (one: Site): boolean => isPronoun(one) && !isReflexive(one);
  const mates = isReflexive(site) ? [] : sistersOf(site);
  const around =
    isFree(site) && site.mother
      ? [site.mother, ...mates.filter((mate) => !isReflexive(mate))]
      : mates.filter(isFree);
  return [...around, ...site.children.filter(isFree)];
}

/** One thing, with all that its sites say of it, so that to join two takes no look at each site. */
interface Referent {
  readonly identity: string;
  readonly description: Description;
  /** The bar is mutual, so either of two referents shows it. */
  readonly barred: List<Site>;
  readonly isShared: boolean;
}

/** For each identity: its referent, or the identity that it was joined to. */
export type Mentions = ImmutableMap<string, Referent | string>;

/** The sites of each identity must agree. */
export const mentionsOf = (groups: ReadonlyMap<string, readonly Site[]>): Mentions =>
  ImmutableMap(groups).map((sites, identity) => ({
    identity,
    description: described(sites)!,
    barred: List(sites.flatMap(barredFor)),
    isShared: sites.length > 1,
  }));

export function referentOf({ identity }: Site, mentions: Mentions): Referent {
  let found = mentions.get(identity)!;
  while (typeof found === "string") found = mentions.get(found)!;
  return found;
}

/** The sites that a pronoun may look to, with their distances. A reflexive is bound in its own clause (principle A). */
function candidatesFor(pronoun: Site): [Site, number][] {
  if (!isReflexive(pronoun)) return [...surroundings(pronoun)].filter(([site]) => !isReflexive(site));
  const mates = pronoun.mother?.node.type === pronoun.node.type ? [] : sistersOf(pronoun);
  return mates.map((site) => [site, roleOf(site) === "agent" ? 0 : 1]);
}

interface Antecedent {
  /** None if the pronoun is left free. */
  readonly referent?: Referent;
  readonly cost: number;
}

/** Those that earlier pronouns have left open to this one, likeliest first. */
export function antecedentsOf(pronoun: Site, mentions: Mentions): Antecedent[] {
  const own = referentOf(pronoun, mentions);
  const wanted = described([pronoun])!;
  const closed = new Set([own, ...own.barred.map((site) => referentOf(site, mentions))]);
  const found: Antecedent[] = isReflexive(pronoun) ? [] : [{ cost: outsideCost }];
  for (const [site, distance] of candidatesFor(pronoun)) {
    if (site.node.type !== pronoun.node.type) continue;
    const referent = referentOf(site, mentions);
    if (closed.has(referent)) continue;
    closed.add(referent);
    const known = referent.description;
    if (!combined([known, own.description])) continue;
    const doubts = [...wanted].filter(([name, value]) => !isWithin(known.get(name) ?? "", value)).length;
    found.push({ referent, cost: distance * branchCost + doubts * doubtCost });
  }
  return found.sort((a, b) => a.cost - b.cost);
}

/** With a pronoun, and all that is one with it, given the identity of its antecedent. */
export function joining(mentions: Mentions, pronoun: Site, { referent }: Antecedent): Mentions {
  if (referent === undefined) return mentions;
  const [own, { identity, description, barred }] = [referentOf(pronoun, mentions), referent];
  return mentions.set(own.identity, identity).set(identity, {
    identity,
    description: combined([description, own.description])!,
    barred: barred.concat(own.barred),
    isShared: true,
  });
}
