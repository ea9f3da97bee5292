// Measures ambling beside its peers, compares their answers, and prints one table.
// Usage: npm run bench [-- FILTER... --runs=N --seed=N --without=SYSTEM]
// A row runs if its name contains any FILTER. The seed is that of the synthetic corpora.
import { parseArgs } from "node:util";
import { compare, slow } from "./compare.ts";
import { blindRows } from "./rows/blind.ts";
import { classicRows, smallRows } from "./rows/classic.ts";
import { exactRows } from "./rows/exact.ts";
import { kenuniaRows } from "./rows/kenunia.ts";
import { learnerRows } from "./rows/learners.ts";
import { startUpRows } from "./rows/start-up.ts";
import { type Row, systems } from "./row.ts";
import { absent } from "./systems/absent.ts";
import { Table } from "./table.ts";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values: options, positionals: filters } = parseArgs({
  options: {
    runs: { type: "string", default: "3" },
    seed: { type: "string", default: "0" },
    without: { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});
const runs = Number(options.runs);
if (!Number.isInteger(runs) || runs < 1) refuse(`--runs needs a whole number from 1 up, not ${options.runs}`);

const skipped = new Map(absent);
for (const name of options.without) {
  const system =
    systems.find((known) => known === name) ?? refuse(`--without needs one of ${systems.join(", ")}`);
  skipped.set(system, `${system}, as asked`);
}

const groups = [
  classicRows,
  smallRows,
  blindRows,
  exactRows(options.seed),
  learnerRows(options.seed),
  kenuniaRows,
  startUpRows,
];
const names = groups.flatMap(({ rows }) => rows.map(({ name }) => name));
for (const filter of filters)
  if (!names.some((name) => name.includes(filter)))
    refuse(`No row matches "${filter}". The rows are:\n${names.join("\n")}`);
const isChosen = ({ name }: Row): boolean =>
  filters.length === 0 || filters.some((filter) => name.includes(filter));

const table = new Table();
const notes = new Set<string>();
const failures: string[] = [];
console.log(table.header.join("\n"));
for (const group of groups) {
  for (const row of group.rows.filter(isChosen)) {
    const comparison = compare(row, runs, skipped);
    console.log(table.add(row, comparison));
    for (const note of comparison.notes) notes.add(note);
    failures.push(...comparison.failures);
  }
  for (const mean of table.means(group)) console.log(mean);
}

console.log(`
Times are medians of ${runs}, but a run of over ${slow} s is not repeated. Classic, small, blind and kenunia rows give the CPU
time of the search alone; the others give the wall time and peak memory of the whole command.
clingo's time includes its converter only in exact english and exact japanese.
× is how many times as fast ambling is.`);
for (const note of notes) console.log(`Skipped: ${note}`);
for (const failure of failures) console.error(`FAILED: ${failure}`);
if (failures.length > 0) process.exitCode = 1;
