import { Option } from "commander";
import type { Declaration } from "../commands.ts";
import { integer, seed, share } from "../options.ts";

const side = (name: string, description: string): Option =>
  new Option(`--${name} <SIDE>`, `${description} (default: initial)`).choices(["initial", "final"]);

export const declare: Declaration = (command) =>
  command
    .description("Make an artificial language, and print a corpus of it in JSON Lines.")
    .option("--theory <NAME>", "davra, or worden, whose meanings are scripts (default: davra)")
    .option("--vocabulary <N>", "words in the language (default: 50; for worden, 300)", integer)
    .option("--utterances <N>", "lines in the corpus (default: 200)", integer)
    .option(
      "--candidates <N>",
      "meanings for each utterance, of which one is true (default: 3; for worden, 1)",
      integer,
    )
    .option("--noise <SHARE>", "of the lines, whose true meaning is missing (default: 0)", share)
    .option("--homonymy <SHARE>", "of the nouns and verbs, which sound like another (default: 0)", share)
    .addOption(side("head", "where a head stands in its phrase"))
    .addOption(side("spec", "where a subject or a determiner stands"))
    .option(
      "--from <LEXICON>",
      "for worden: english, artificial or a file (default: english, unless an option shapes the language)",
    )
    .option("--word <WORD>", "for worden: only sentences with this word")
    .option(
      "--clutter <N>",
      "for worden: slots and nodes in each meaning that were not spoken of (default: 3)",
      integer,
    )
    .option("--test <FILE>", "for worden: write here 500 sentences that the corpus lacks, for evaluate")
    .option("--seed <N>", "the same seed gives the same language (default: 0)", seed)
    .option("--out <FILE>", "write the corpus here")
    .option("--model <FILE>", "write the true model here")
    .option("--lexicon <FILE>", "write each word's true meanings here, for evaluate")
    .option("--json", "with --out, print a summary as one JSON object");
