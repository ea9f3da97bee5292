// Trump nodes, the links between them, and what a link demands (Worden 1996, §2.2 and Appendix A.2).
import { includes, same, unify } from "./algebra.ts";
import type { Pairing } from "./pairing.ts";
import { nodesOf, renamed, rewritten, type Script } from "./script.ts";
import { isVariable, isWithin } from "./values.ts";

/** A `^` slot, which a phrase and a pattern must both have or both lack. A `~` slot counts only where both have it. */
export const isFirm = (name: string): boolean => name[0] === "^";

/** An up slot belongs above its node, so no link carries it. */
export const isUp = (name: string): boolean => isFirm(name) || name[0] === "~";

export const withoutUp = (node: Script): Script => node.keeping((name) => !isUp(name));

/** Whether a node has the type of `part`, and the classes at its root that are not up slots. */
export function mayLieIn(part: Script, node: Script): boolean {
  if (part.type !== node.type) return false;
  for (const [name, value] of part.slots)
    if (!isUp(name) && !isVariable(value) && !isWithin(node.slots.get(name) ?? "", value)) return false;
  return true;
}

export const isTrump = ({ marks }: Script): boolean => marks.length > 0;

export const sourceOf = (target: string): string => `!${target.slice(1)}`;
export const targetOf = (source: string): string => `=${source.slice(1)}`;

/** The marks that end a link. */
export const linksOf = (script: Script): string[] =>
  nodesOf(script).flatMap(({ marks }) => marks.filter((mark) => mark[0] === "="));

export const nodeMarked = (script: Script, mark: string): Script | undefined =>
  nodesOf(script).find(({ marks }) => marks.includes(mark));

export function remarked(script: Script, change: (marks: readonly string[]) => readonly string[]): Script {
  if (!script.hasMarks) return script;
  return script.mapping((child) => remarked(child, change)).with({ marks: change(script.marks) });
}

export const unmarked = (script: Script): Script => remarked(script, () => []);

/** With another node in the place of the one that has a mark. */
export const replaced = (script: Script, mark: string, node: Script): Script =>
  rewritten(script, (old) => (old.marks.includes(mark) ? node : old));

/** What a trump node holds: all that is under it, down to the next trump nodes. */
export function truncated(trump: Script): Script {
  const cut = (node: Script): Script =>
    node.hasMarks ? node.mapping((child) => (isTrump(child) ? undefined : cut(child))) : node;
  return withoutUp(cut(trump)).with({ marks: [] });
}

/** The whole of an inclusion, with the marks of its part in place of its own. */
export function overlaid({ a, b, partners }: Pairing): Script {
  if (!a.hasMarks) return unmarked(b);
  const below = new Map(partners.map((partner) => [partner!.place, overlaid(partner!)]));
  return b.mapping((child, place) => below.get(place) ?? unmarked(child)).with({ marks: a.marks });
}

/** Parts of one structure share their variables, so each is compared as a class of its own. */
export const frozen = (script: Script): Script =>
  renamed(script, (variable) => `#${variable.slice(1).replaceAll(".", "#")}`);

export const thawed = (script: Script): Script =>
  rewritten(script, (node) => {
    const slots = [...node.slots].filter(([, value]) => value[0] === "#");
    return slots.reduce((changed, [name, value]) => changed.setting(name, `?${value.slice(1)}`), node);
  });

/** S[j] = S[i] ∪ M[j] (equation 2.12), for the truncated subtrees. */
export function obeysLink(source: Script, target: Script, own: Script): boolean {
  const sum = unify(frozen(source), frozen(own));
  return sum !== undefined && same(sum, frozen(target));
}

/** S[j] ⊇ S[i]: all that is left of a link when the target has been observed along with other things (§3.8). */
export const obeysBroadLink = (source: Script, target: Script): boolean =>
  includes(frozen(target), frozen(source));
