import type { Declaration } from "../commands.ts";
import { each, withModelOptions } from "../parse/options.ts";

export const operands = ["question"];

export const declare: Declaration = (command) =>
  withModelOptions(
    command
      .description(
        "Say why an utterance has no analysis under a model, or which lines rule out a proposition.",
      )
      .argument("<QUESTION...>", "an utterance; with --corpus, propositions such as 'category(to)=V'")
      .option("--model <FILE>", "a model file, or none with --theory; with --corpus it only names the theory")
      .option("--meaning <MEANING>", "what the utterance should mean; may be repeated", each)
      .option("--corpus <FILE>", "look in this corpus for the lines; may be repeated", each)
      .option("--prior <FILE>", "with --corpus: a model file of propositions that are known"),
  )
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      `
Examples:
  ambling why --model model.json "John the cup rolled"
  ambling why --model model.json "John rolled" --meaning "GO(cup, PATH())"
  ambling why --theory mine.ts "John rolled" --meaning "GO(john, PATH())"
  ambling why --corpus corpus.jsonl "category(the)=N"`,
    );
