import type { Declaration } from "../commands.ts";
import { modelHelp, withModelOptions } from "../parse/options.ts";

export const operands = ["corpora"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description("Score a model on a test corpus, or against a gold lexicon.")
      .argument("[CORPUS...]", 'files in which each line has one meaning, or a "gold" one')
      .option("--model <FILE>", modelHelp)
      .option("--lexicon <FILE>", "words and their true meanings")
      .option("--errors", "list what the model gets wrong"),
  ).option("--json", "print one JSON object");
