import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import type { Declaration } from "../commands.ts";
import { count, positive, seed, setting } from "../options.ts";
import { defaults, type Range, type Shard } from "./request.ts";

export const operands = ["corpora"];

function names(text: string, earlier: readonly string[] = []): string[] {
  const given = existsSync(text) ? [text] : text.split(",").flatMap((name) => name.trim() || []);
  if (given.length === 0) throw new InvalidArgumentError("Give at least one name.");
  return [...earlier, ...given];
}

function range(text: string): Range {
  const [, first, last] = /^\s*([\d,_]+)\s*(?:-|–|\.\.)\s*([\d,_]+)\s*$/.exec(text) ?? [];
  if (first === undefined) return { first: 0, last: count(text) - 1 };
  if (seed(first) > seed(last)) throw new InvalidArgumentError("Write the lower number first.");
  return { first: seed(first), last: seed(last) };
}

function shard(text: string): Shard {
  const [index, of] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= of)) throw new InvalidArgumentError("Write it as I/N, with I from 1 to N.");
  return { index, of };
}

/** Under its own name, such a bound would be taken as one on the whole command. */
function perRun(flags: string, description: string, field: string): Option {
  return Object.assign(new Option(flags, description).argParser(positive), { attributeName: () => field });
}

export const declare: Declaration = (command) =>
  command
    .description("Run learners and strategies over seeds and orders of a corpus, and compare them.")
    .argument("[CORPUS...]", "files in JSON Lines, CSV or TSV; without any, --merge only reports")
    .option("--theory <NAME|FILE>", `as for learn (default: ${defaults.theory})`)
    .option(
      "--learner, --learners <LIST>",
      `those of learn, exact-in-order, or .ts files, with commas between (default: ${defaults.learners})`,
      names,
    )
    .option("--strategy, --strategies <LIST>", "for blind: those of learn, or .ts files", names)
    .option("--seeds <N|A-B>", "for the learners and strategies that use chance (default: 1)", range)
    .option("--orders <N|A-B>", "of the corpus; order 0 is as written, the rest shuffled (default: 1)", range)
    .option("--prior <FILE>", "a model file of propositions that are known")
    .option("--set <OPTION=VALUE>", "an option of the theory; may be repeated", setting)
    .option("--model <FILE>", "the true model, to score the learners against")
    .addOption(perRun("--timeout <SECONDS>", `for each run (default: ${defaults.seconds})`, "seconds"))
    .addOption(perRun("--memory <MB>", `of heap, for each run (default: ${defaults.megabytes})`, "megabytes"))
    .option("--passes <N>", `for each run that revises a hypothesis (default: ${defaults.passes})`, count)
    .option("--steps <N>", "of the engine, for each run: a limit that is the same on every machine", count)
    .option("--jobs <N>", "runs at a time (default: one for each processor, as memory allows)", count)
    .option("--out <FILE>", "add each run to this file of JSON Lines, and skip those that it has")
    .option("--shard <I/N>", "do only the Ith of N parts of the sweep", shard)
    .option("--merge <FILE...>", "take the runs in other files of results")
    .option("--csv <FILE>", "write a row for each run")
    .option("--table <FILE>", "write the summary for a paper, as .tex or .md")
    .option("--html <FILE>", "write a page of learning curves and tables")
    .option("--json", "print one JSON object");
