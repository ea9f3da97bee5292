#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { writeFile } from "./files.ts";
import { count, integer, positive, seed, setting } from "./options.ts";
import { printable } from "./printable.ts";
import { CommandError, Status } from "./status.ts";
import { type Bounds, supervise } from "./supervise.ts";

function note(message: string): void {
  process.stderr.write(`ambling: ${printable(message)}\n`);
}

async function run(command: string, request: Bounds): Promise<void> {
  const { status, output, notes, files = [] } = await supervise(command, request, request);
  process.exitCode = status;
  // The files come first, so that a reader who leaves early, such as `head`, cannot stop them being written.
  try {
    for (const { path, text } of files) await writeFile(path, text);
  } finally {
    process.stdout.write(output);
  }
  for (const message of [...notes, ...files.flatMap((file) => file.note ?? [])]) note(message);
}

const side = (name: string, description: string): Option =>
  new Option(`--${name} <SIDE>`, description).choices(["initial", "final"]).default("initial");

const program = new Command("ambling")
  .description("Nondeterministic logic programming, with language learners on top.")
  .version(createRequire(import.meta.url)("ambling/package.json").version)
  .configureOutput({
    outputError: (message) =>
      note(
        message
          .replace(/^error: /, "")
          .trim()
          .replace(/\n/g, " "),
      ),
  })
  .exitOverride();

program
  .command("learn")
  .description("Learn word order and a lexicon from utterances and their candidate meanings.")
  .argument("<CORPUS...>", "files in JSON Lines, CSV or TSV")
  .option("--theory <NAME|FILE>", "davra, maimra, kenunia, g1, g2, submeanings, or a .cfg grammar", "davra")
  .option("--learner <NAME>", "exact, blind, weak, version-space or revision", "exact")
  .option(
    "--strategy <NAME>",
    "for blind: depth-first, backjumping, breadth-first, iterative-deepening, best-first or random",
  )
  .option("--prior <FILE>", "a model file of propositions that are known")
  .option("--set <OPTION=VALUE>", "an option of the theory; may be repeated", setting)
  .option("--out <FILE>", "save a model")
  .option("--all", "list every model")
  .option("--trace", "show the models or the hypothesis after each utterance, and its parses")
  .option("--passes <N>", "for version-space and revision: give up after this many (default: 100)", count)
  .option("--seed <N>", "for the random strategy (default: 0)", seed)
  .option("--timeout <SECONDS>", "stop after this long", positive)
  .option("--memory <MB>", "stop if the heap grows past this", positive)
  .option("--json", "print one JSON object")
  .action((corpora: string[], options: Bounds) => run("learn", { corpora, ...options } as Bounds));

program
  .command("reproduce")
  .description("Run the published experiments, and compare with the published results.")
  .argument("[NAME]", "chapter-3, maimra, maimra-1990, davra, version-space or kenunia (default: all)")
  .option("--trace", "print each run in the layout of the thesis")
  .option("--export <DIR>", "write the corpora, prior and theory there, ready to edit")
  .option("--json", "print one JSON object")
  .action((name: string | undefined, options: Bounds) => run("reproduce", { name, ...options } as Bounds));

program
  .command("synthesize")
  .description("Make an artificial language, and print a corpus of it in JSON Lines.")
  .option("--vocabulary <N>", "words in the language (default: 50)", integer)
  .option("--utterances <N>", "lines in the corpus (default: 200)", integer)
  .option("--candidates <N>", "meanings for each utterance, of which one is true (default: 3)", integer)
  .addOption(side("head", "where a head stands in its phrase"))
  .addOption(side("spec", "where a subject or a determiner stands"))
  .option("--seed <N>", "the same seed gives the same language (default: 0)", seed)
  .option("--out <FILE>", "write the corpus here")
  .option("--model <FILE>", "write the true model here")
  .option("--json", "with --out, print a summary as one JSON object")
  .action((options: Bounds) => run("synthesize", options));

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  note(`cannot write the output: ${error.message}`);
  process.exitCode = Status.badInput;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? Status.done : Status.badInput;
  else if (error instanceof CommandError) {
    note(error.message);
    process.exitCode = error.status;
  } else throw error;
}
