import type { Declaration } from "../commands.ts";
import { withModelOptions } from "../parse/options.ts";

export const operands = ["corpora"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description("Score a model on a test corpus, or against a gold lexicon.")
      .argument("[CORPUS...]", 'files in which each line has one meaning, or a "gold" one')
      .requiredOption("--model <FILE>", "a model file, as learn --out writes it")
      .option("--lexicon <FILE>", "words and their true meanings")
      .option("--errors", "list what the model gets wrong"),
  ).option("--json", "print one JSON object");
