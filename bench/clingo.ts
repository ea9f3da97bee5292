import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { measure, type Measurement } from "./measure.ts";

const peer = (name: string): string => fileURLToPath(new URL(`peers/${name}`, import.meta.url));
/** The status with which clingo says that it found models and finished. */
const exhausted = 30;

/** Times clingo alone on Davra, asking only for each unknown's possible values. The conversion is not timed. */
export function possibleByClingo(
  corpus: string,
  folder: string,
): Measurement & { possible: Record<string, string[]> } {
  const facts = join(folder, "facts.lp");
  writeFileSync(facts, measure([process.execPath, peer("convert.mjs"), "asp", corpus], folder).output);
  const options = ["0", "--enum-mode=brave", "--quiet=1", "--outf=2"];
  const run = measure(["clingo", ...options, peer("davra.lp"), facts], folder, 1, [exhausted]);
  const atoms: string[] = JSON.parse(run.output).Call[0].Witnesses.at(-1).Value;
  const values = new Map<string, Set<string>>();
  for (const [unknown, value] of atoms.flatMap(propositionsOf))
    values.set(unknown, (values.get(unknown) ?? new Set<string>()).add(value));
  return {
    ...run,
    possible: Object.fromEntries([...values].map(([unknown, set]) => [unknown, [...set].sort()])),
  };
}

function propositionsOf(atom: string): [string, string][] {
  const parameter = /^(head|spec)\((\w+)\)$/.exec(atom);
  if (parameter) return [[parameter[1], parameter[2]]];
  const [, word, role, base, meaning] = /^entry\("(.*)",(head|spec)\((\w)\),(.*)\)$/.exec(atom)!;
  return [
    [`category(${word})`, base.toUpperCase() + (role === "spec" ? "SPEC" : "")],
    [`meaning(${word})`, meaning === "bottom" ? "⊥" : JSON.parse(meaning)],
  ];
}
