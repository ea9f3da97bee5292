// What a pronoun may stand for: principles A, B and C, on the tree of a meaning.
import type { Map as ImmutableMap } from "immutable";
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

/** All that some nodes say of one thing, or undefined if they disagree. */
export function described(sites: readonly Site[]): Description | undefined {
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

/** For each identity, all the sites that are known to be of one thing with it. The first gives them its identity. */
export type Mentions = ImmutableMap<string, readonly Site[]>;

export const isReflexive = ({ node }: Site): boolean => node.slots.get("ref") === "self";

/** What a site cannot be one with. A pronoun that is not reflexive is free in its own clause (principle B). */
function barredFor(site: Site): Site[] {
  if (!site.node.slots.has("ref") || isReflexive(site) || site.mother === undefined) return [];
  return [site.mother, ...sistersOf(site).filter((mate) => !isReflexive(mate))];
}

/** The sites that a pronoun may look to, with their distances. A reflexive is bound in its own clause (principle A). */
function candidatesFor(pronoun: Site): [Site, number][] {
  if (!isReflexive(pronoun)) return [...surroundings(pronoun)].filter(([site]) => !isReflexive(site));
  const mates = pronoun.mother?.node.type === pronoun.node.type ? [] : sistersOf(pronoun);
  return mates.map((site) => [site, roleOf(site) === "agent" ? 0 : 1]);
}

interface Antecedent {
  /** Its sites and the pronoun's. None if the pronoun is left free. */
  readonly sites: readonly Site[];
  readonly cost: number;
}

/** Those that earlier pronouns have left open to this one, likeliest first. */
export function antecedentsOf(pronoun: Site, mentions: Mentions): Antecedent[] {
  const own = mentions.get(pronoun.identity)!;
  const [wanted, seen] = [described([pronoun])!, new Set([own])];
  const found: Antecedent[] = isReflexive(pronoun) ? [] : [{ sites: [], cost: outsideCost }];
  for (const [site, distance] of candidatesFor(pronoun)) {
    const others = mentions.get(site.identity)!;
    if (site.node.type !== pronoun.node.type || seen.has(others)) continue;
    seen.add(others);
    const sites = new Set([...others, ...own]);
    if (!described([...sites]) || [...sites].flatMap(barredFor).some((barred) => sites.has(barred))) continue;
    const known = described(others)!;
    const doubts = [...wanted].filter(([name, value]) => !isWithin(known.get(name) ?? "", value)).length;
    found.push({ sites: [...sites], cost: distance * branchCost + doubts * doubtCost });
  }
  return found.sort((a, b) => a.cost - b.cost);
}

export const joining = (mentions: Mentions, sites: readonly Site[]): Mentions =>
  mentions.merge(sites.map(({ identity }): [string, readonly Site[]] => [identity, sites]));
