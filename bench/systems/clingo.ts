import { checksum } from "../classic/checksum.ts";
import { projectFile } from "../files.ts";
import { measureCommand, run, tallyText } from "../measure.ts";
import type { Possible } from "../possible.ts";
import { type Cost, type Result, timeout } from "../row.ts";

interface Report {
  readonly Call: readonly { readonly Witnesses?: readonly { readonly Value: readonly string[] }[] }[];
  readonly Models: { readonly Number: number };
  readonly Time: { readonly CPU: number };
}

const clingo = ["clingo", "--outf=2"];
/** The statuses with which clingo says that it found a model and stopped, or found models and finished. */
const satisfiable = [10, 30];

export const davraInAsp = projectFile("bench/peers/davra.lp");

const modelsIn = ({ Call }: Report): (readonly string[])[] =>
  Call[0].Witnesses?.map(({ Value }) => Value) ?? [];

/** The CPU time to ground a classic program and count its models. A second run lists them for the checksum. */
export function searchByClingo(file: string, size: number): Result {
  const solve = (...options: string[]): Report =>
    JSON.parse(run([...clingo, "0", `--const=size=${size}`, ...options, file], satisfiable, timeout).stdout);
  const { Time, Models } = solve("--quiet=2");
  return { seconds: Time.CPU, answer: tallyText([Models.Number, checksum(modelsIn(solve()), numbersOf)]) };
}

/** The numbers of the atoms at(Index, Number), in order of index. */
function numbersOf(atoms: readonly string[]): number[] {
  const pairs = atoms.map((atom) => atom.match(/\d+/g)!.map(Number));
  return pairs.sort(([a], [b]) => a - b).map(([, number]) => number);
}

/** Measures the whole clingo command. `last` holds the atoms of the last model that it printed. */
export function measureClingo(...args: string[]): Cost & { count: number; last: readonly string[] } {
  const { seconds, megabytes, stdout } = measureCommand([...clingo, "--quiet=1", ...args], satisfiable);
  const report: Report = JSON.parse(stdout);
  return { seconds, megabytes, count: report.Models.Number, last: modelsIn(report).at(-1)! };
}

/** Measures Davra on a file of facts, asking for each unknown's values in all models or in one. */
export function learnByClingo(facts: string, models: "all" | "one"): Cost & { possible: Possible } {
  const options = models === "all" ? ["0", "--enum-mode=brave"] : ["1"];
  const { last, ...cost } = measureClingo(...options, davraInAsp, facts);
  const values = new Map<string, Set<string>>();
  for (const [unknown, value] of last.flatMap(propositionsOf))
    values.set(unknown, (values.get(unknown) ?? new Set<string>()).add(value));
  return { ...cost, possible: Object.fromEntries([...values].map(([unknown, set]) => [unknown, [...set]])) };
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
