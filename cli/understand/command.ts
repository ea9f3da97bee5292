import { Option } from "commander";
import type { Declaration } from "../commands.ts";
import { count, positive } from "../options.ts";
import { each } from "../parse/options.ts";

export const operands = ["sentence"];

export const declare: Declaration = (command) =>
  command
    .description("Turn sentences into representations, by rules that are learned from examples.")
    .argument(
      "[SENTENCE...]",
      "English sentences, each in quotes; typed dependencies; or a file. With none, standard input is read",
    )
    .option("--examples <FILE>", 'a training file, or "paper" (the default); may be repeated', each)
    .option("--input <FILE>", "sentences in CoNLL-U, in typed dependencies, or in English, one to a line")
    .option("--taxonomy <FILE>", "threads of your own, which come before WordNet's")
    .option("--steps, --trace", "show each universe on the way, and the rule that led to it")
    .option("--all", "show every universe, best first")
    .option("--limit <N>", "the most universes for --all", count, 100)
    .option("--rules", "show the rules that were learned; no sentence is needed")
    .option("--threads", "write each thread in full, as negative examples may")
    .addOption(
      new Option("--heuristic <NAME>", "how to choose a universe")
        .choices(["deepest-heaviest-thinnest", "deepest-average"])
        .default("deepest-heaviest-thinnest"),
    )
    .option("--any-links", "let a rule read kinds of link that its examples lacked, even if others fit")
    .option("--max-steps <N>", "the most steps of search for one sentence", count, 20_000_000)
    .option("--timeout <SECONDS>", "stop after this long", positive)
    .option("--memory <MB>", "stop if the heap grows past this", positive)
    .option("--json", "print a line of JSON for each sentence");
