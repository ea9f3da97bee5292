import { basename } from "node:path";
import { projectFile, scratchFile } from "./files.ts";
import { measureCommand, run } from "./measure.ts";
import type { Cost } from "./row.ts";
import { ambling } from "./systems/ambling.ts";

export interface Corpus {
  readonly name: string;
  /** The path of its JSON Lines. A corpus is made when a row first needs it. */
  file(): string;
}

export const [english, japanese] = ["english", "japanese"].map((name): Corpus => ({
  name,
  file: () => projectFile(`examples/corpora/${name}.jsonl`),
}));

export function generated(name: string, text: () => string): Corpus {
  let path: string | undefined;
  return { name, file: () => (path ??= scratchFile(`${name.replace(/\W/g, "-")}.jsonl`, text())) };
}

/** A corpus from `ambling synthesize`, with ten candidate meanings for each utterance. It is named UTTERANCES/WORDS. */
export function synthetic(utterances: number, vocabulary: number, seed: string): Corpus {
  const options = Object.entries({ utterances, vocabulary, candidates: 10, seed });
  const command = [...ambling, "synthesize", ...options.map(([name, value]) => `--${name}=${value}`)];
  return generated(`${utterances}/${vocabulary}`, () => run(command).stdout);
}

/** Converts a corpus to a file of facts for a peer, and says what that cost. */
export function convert(corpus: Corpus, target: "prolog" | "asp"): Cost & { facts: string } {
  const file = corpus.file();
  const command = [process.execPath, projectFile("bench/peers/convert.mjs"), target, file];
  const { seconds, megabytes, stdout } = measureCommand(command);
  const facts = scratchFile(`${basename(file, ".jsonl")}.${target === "prolog" ? "pl" : "lp"}`, stdout);
  return { seconds, megabytes, facts };
}
