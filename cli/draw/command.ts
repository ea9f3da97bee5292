import { Option } from "commander";
import type { Declaration } from "../commands.ts";

export const operands = ["subject"];

export const declare: Declaration = (command) =>
  command
    .description("Draw one of Worden's scripts, or the m-scripts of a word.")
    .argument("<SCRIPT|WORD>", "a script, a line of a lexicon, or a word of the model")
    .option("--model <FILE>", "a lexicon or a model of worden (default: the English lexicon)")
    .addOption(
      new Option("--tree <FORMAT>", "how to write it")
        .choices(["drawing", "brackets", "svg", "latex"])
        .default("drawing"),
    )
    .option("--json", "print one JSON object");
