import type { Declaration } from "../commands.ts";
import { count } from "../options.ts";
import { modelHelp, withModelOptions } from "../parse/options.ts";

export const operands = ["meaning"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description("Give the utterances that have a meaning under a model, shortest first.")
      .argument("<MEANING>", "such as 'GO(person1, TO(person2))'")
      .option("--model <FILE>", modelHelp)
      .option("--limit <N>", "the most utterances", count, 100),
  ).option("--json", "print one JSON object");
