import type { Declaration } from "../commands.ts";
import { count, positive, seed, setting } from "../options.ts";

export const operands = ["corpora"];

export const declare: Declaration = (command) =>
  command
    .description("Learn word order and a lexicon from utterances and their candidate meanings.")
    .argument("<CORPUS...>", "files in JSON Lines, CSV or TSV")
    .option(
      "--theory <NAME|FILE>",
      "davra, maimra, kenunia, g1, g2, submeanings, phrasal, referent, worden, or a .cfg, .ts or .pl file (default: davra)",
    )
    .option(
      "--learner <NAME|FILE>",
      "exact, blind, weak, version-space, revision, weighted, or a .ts file (default: exact); worden has its own",
    )
    .option(
      "--strategy <NAME|FILE>",
      "for blind: depth-first, backjumping, breadth-first, iterative-deepening, best-first, random, or a .ts file",
    )
    .option("--prior <FILE>", "a model file of propositions that are known")
    .option("--set <OPTION=VALUE>", "an option of the theory; may be repeated", setting)
    .option("--out <FILE>", "save a model")
    .option("--html <FILE>", "write a page that steps through the run")
    .option("--all", "list every model")
    .option("--trace", "show the models or the hypothesis after each utterance, and its parses")
    .option("--passes <N>", "for a learner that revises: give up after this many (default: 100)", count)
    .option("--steps <N>", "stop after this many steps: a limit that is the same on every machine", count)
    .option("--seed <N>", "for a learner or strategy that uses chance (default: 0)", seed)
    .option("--timeout <SECONDS>", "stop after this long", positive)
    .option("--memory <MB>", "stop if the heap grows past this", positive)
    .option("--json", "print one JSON object");
