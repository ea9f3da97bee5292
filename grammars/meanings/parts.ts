import { intern, type Meaning, none, variable } from "./meaning.ts";

/** The distinct proper subterms that have no variables, from left to right. */
export function groundParts(meaning: Meaning, found: Set<Meaning> = new Set()): Set<Meaning> {
  for (const arg of meaning.args) {
    if (found.has(arg)) continue;
    if (isGround(arg)) found.add(arg);
    groundParts(arg, found);
  }
  return found;
}

/** The numbers of the occurrences of `part` in `whole`: 0, 1 and so on. */
export function placesOf(part: Meaning, whole: Meaning, found: number[] = []): number[] {
  if (whole === part) found.push(found.length);
  else for (const arg of whole.args) placesOf(part, arg, found);
  return found;
}

/** Whether a meaning has no variables. */
export function isGround(meaning: Meaning): boolean {
  return meaning.variables === 0;
}

/**
 * Replaces occurrences of `target` from left to right, each as `replace` says, and numbers the variables of
 * the result by first occurrence.
 */
export function rewrite(
  meaning: Meaning,
  target: Meaning,
  replace: (occurrence: number) => Meaning,
): Meaning {
  const seen: Meaning[] = [];
  let occurrences = 0;
  const renumbered = (node: Meaning): Meaning => {
    if (node.kind !== "variable") return node;
    const index = seen.indexOf(node);
    return variable(index < 0 ? seen.push(node) - 1 : index);
  };
  const visit = (node: Meaning): Meaning => {
    if (node === target) return renumbered(replace(occurrences++));
    if (node.args.length === 0) return renumbered(node);
    if (isGround(node) && (target.names & ~node.names) !== 0) return node;
    const args = node.args.map(visit);
    return args.every((arg, index) => arg === node.args[index]) ? node : intern(node.kind, node.name, args);
  };
  return visit(meaning);
}

/** A quick test that `part` could be a submeaning of `whole`. It passes all that are, and few others. */
export function mayOccurIn(part: Meaning, whole: Meaning): boolean {
  if (part === none) return true;
  if ((part.names & ~whole.names) !== 0) return false;
  if (matches(part, whole)) return true;
  for (const arg of whole.args) if (mayOccurIn(part, arg)) return true;
  return false;
}

function matches(pattern: Meaning, meaning: Meaning): boolean {
  if (pattern === meaning || pattern.kind === "variable") return true;
  const { args } = pattern;
  if (isGround(pattern) || pattern.name !== meaning.name || args.length !== meaning.args.length) return false;
  for (let i = 0; i < args.length; i++) if (!matches(args[i], meaning.args[i])) return false;
  return true;
}
