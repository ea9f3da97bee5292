import type { Declaration } from "../commands.ts";
import { count } from "../options.ts";
import { withModelOptions } from "../parse/options.ts";

export const operands = ["meaning"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description("Give the utterances that have a meaning under a model, shortest first.")
      .argument("<MEANING>", "such as 'GO(person1, TO(person2))'")
      .requiredOption("--model <FILE>", "a model file, as learn --out writes it")
      .option("--limit <N>", "the most utterances", count, 100),
  ).option("--json", "print one JSON object");
