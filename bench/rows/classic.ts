import { existsSync } from "node:fs";
import { programs } from "../classic/programs.ts";
import { projectFile } from "../files.ts";
import type { Group, Row } from "../row.ts";
import { searchTrials } from "../systems/ambling.ts";
import { searchByClingo } from "../systems/clingo.ts";
import { type Query, searchBySwipl, searchByTau } from "../systems/prolog.ts";

/** Screamer is not run. On SBCL 2.2.9 it was this many times as fast as SWI-Prolog, on queens, triples and trees. */
const screamer = 4.5;

function queryOf(name: string, size: number): Query {
  return {
    files: [projectFile("bench/peers/checksum.pl"), projectFile(`bench/classic/${name}.pl`)],
    search: `exhaust(${size})`,
    tally: `tally(${size}, Tally)`,
  };
}

function fullRow(name: string, size: number): Row {
  const asp = projectFile(`bench/classic/${name}.lp`);
  return {
    name: `classic ${name} ${size}`,
    against: "SWI-Prolog",
    trials: {
      ...searchTrials(name, String(size)),
      "SWI-Prolog": () => searchBySwipl(queryOf(name, size)),
      clingo: existsSync(asp) ? () => searchByClingo(asp, size) : undefined,
    },
  };
}

function smallRow(name: string, size: number): Row {
  return {
    name: `small ${name} ${size}`,
    against: "tau-prolog",
    trials: { ...searchTrials(name, String(size)), "tau-prolog": () => searchByTau(queryOf(name, size)) },
  };
}

export const classicRows: Group = {
  rows: Object.entries(programs).map(([name, { size }]) => fullRow(name, size)),
  means: [
    { against: "SWI-Prolog", factor: 1 },
    { against: "Screamer, assumed", factor: screamer },
  ],
};

/** The same programs at sizes that tau-prolog can finish. The times include V8's warming up, for both. */
export const smallRows: Group = {
  rows: Object.entries(programs).map(([name, { small }]) => smallRow(name, small)),
  means: [{ against: "tau-prolog", factor: 1 }],
};
