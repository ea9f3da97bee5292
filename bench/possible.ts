import { createHash } from "node:crypto";

/** Each unknown's values, as in the output of `learn --json`. */
export type Possible = Readonly<Record<string, readonly string[]>>;

function propositionsOf(possible: Possible): string[] {
  return Object.entries(possible).flatMap(([unknown, values]) =>
    values.map((value) => `${unknown} = ${value}`),
  );
}

/** A short text that is the same for the same possible values, in any order. */
export function fingerprint(possible: Possible): string {
  const propositions = propositionsOf(possible).sort();
  const hash = createHash("sha256").update(propositions.join("\n")).digest("hex");
  return `${propositions.length} values #${hash.slice(0, 6)}`;
}

/** The propositions of `possible` that `other` lacks. */
export function beyond(possible: Possible, other: Possible): string[] {
  const known = new Set(propositionsOf(other));
  return propositionsOf(possible).filter((proposition) => !known.has(proposition));
}
