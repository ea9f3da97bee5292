import { Option } from "commander";
import type { Declaration } from "../commands.ts";
import { integer, seed, share } from "../options.ts";

const side = (name: string, description: string): Option =>
  new Option(`--${name} <SIDE>`, description).choices(["initial", "final"]).default("initial");

export const declare: Declaration = (command) =>
  command
    .description("Make an artificial language, and print a corpus of it in JSON Lines.")
    .option("--vocabulary <N>", "words in the language (default: 50)", integer)
    .option("--utterances <N>", "lines in the corpus (default: 200)", integer)
    .option("--candidates <N>", "meanings for each utterance, of which one is true (default: 3)", integer)
    .option("--noise <SHARE>", "of the lines, whose true meaning is missing (default: 0)", share)
    .option("--homonymy <SHARE>", "of the nouns and verbs, which sound like another (default: 0)", share)
    .addOption(side("head", "where a head stands in its phrase"))
    .addOption(side("spec", "where a subject or a determiner stands"))
    .option("--seed <N>", "the same seed gives the same language (default: 0)", seed)
    .option("--out <FILE>", "write the corpus here")
    .option("--model <FILE>", "write the true model here")
    .option("--lexicon <FILE>", "write each word's true meanings here, for evaluate")
    .option("--json", "with --out, print a summary as one JSON object");
