import { Option } from "commander";
import type { Declaration } from "../commands.ts";
import { count } from "../options.ts";
import { each, modelHelp, withModelOptions } from "./options.ts";

export const operands = ["utterance"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description("Give the meanings and trees of an utterance, under a model.")
      .argument("[UTTERANCE...]", "each in quotes; with none, each line of standard input is one")
      .option("--model <FILE>", modelHelp)
      .option("--corpus <FILE>", "parse the utterances of this corpus; may be repeated", each)
      .option("--meaning <MEANING>", "choose among these candidates; may be repeated", each)
      .addOption(
        new Option("--tree <FORMAT>", "how to write trees (default: drawing; none with --json)").choices([
          "drawing",
          "brackets",
          "svg",
          "latex",
          "none",
        ]),
      )
      .option("--trees <N>", "the most trees for one utterance (default: 1)", count)
      .option("--limit <N>", "the most meanings for one utterance", count, 1000),
  ).option("--json", "print a line of JSON for each utterance");
