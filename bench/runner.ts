// Times one search by ambling. The hook decides whether programs are compiled or replayed.
// Usage: node --import HOOK bench/runner.ts NAME [SIZE]
//        node --import HOOK bench/runner.ts blind CORPUS
import { readFileSync } from "node:fs";
import { blind, davra, type Program, readCorpus, search } from "ambling";
import { checksum } from "./classic/checksum.ts";
import { type Classic, programs } from "./classic/programs.ts";
import { printTimed } from "./timed.ts";

/** Holding more answers than this would slow the search, so their checksum has a search of its own. */
const mostKept = 10_000;

function exhaust(program: Program<unknown>): { count: number; kept: unknown[] } {
  const kept: unknown[] = [];
  let count = 0;
  for (const answer of search(program)) if (++count <= mostKept) kept.push(answer);
  return { count, kept };
}

async function timeClassic(name: string, size: number): Promise<void> {
  const { solve, numbers = (answer) => answer as number[] }: Classic = await import(`./classic/${name}.ts`);
  await printTimed(
    () => exhaust(solve(size)),
    ({ count, kept }) => [count, checksum(count <= mostKept ? kept : search(solve(size)), numbers)],
  );
}

async function timeBlind(file: string): Promise<void> {
  const corpus = readCorpus(readFileSync(file, "utf8"), "jsonl");
  await printTimed(
    () => blind(davra, corpus),
    ({ count }) => [Number(count)],
  );
}

const [name, argument] = process.argv.slice(2);
if (name === "blind") await timeBlind(argument);
else await timeClassic(name, Number(argument ?? programs[name].size));
