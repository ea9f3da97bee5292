import { writeModel } from "../../corpus/model-file.ts";
import { type LanguageOptions, synthesize } from "../../corpus/synthesize.ts";
import { davra } from "../../grammars/davra/davra.ts";
import { checkOutput } from "../files.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";

export interface SynthesizeRequest extends LanguageOptions {
  readonly out?: string;
  readonly model?: string;
  readonly lexicon?: string;
  readonly json?: boolean;
}

/** The `synthesize` command. */
export function job(request: SynthesizeRequest, reporter: Reporter): Result {
  const { out, model: modelPath, lexicon: lexiconPath, json } = request;
  for (const path of [out, lexiconPath])
    if (path !== undefined && /\.[ct]sv$/i.test(path))
      throw new CommandError(
        `${path}: the ${path === out ? "corpus" : "lexicon"} is in JSON Lines, so name it .jsonl`,
      );
  const paths = [out, modelPath, lexiconPath].filter((path) => path !== undefined);
  paths.forEach((path, index) => checkOutput(path, paths.slice(0, index)));
  const { corpus, model, lexicon } = synthesize(request);
  const heard = new Set<string>();
  const lines = Array.from(corpus, ({ words, meanings, gold }, done) => {
    reporter.progress({ stage: "utterances", done, total: request.utterances });
    for (const word of words) heard.add(word);
    return `${JSON.stringify({ utterance: words.join(" "), meanings, gold })}\n`;
  });
  const files = modelPath === undefined ? [] : [{ path: modelPath, text: writeModel(davra, model) }];
  if (lexiconPath !== undefined)
    files.push({ path: lexiconPath, text: lexicon.map((entry) => `${JSON.stringify(entry)}\n`).join("") });
  const hasHomonyms = new Set(lexicon.map(({ word }) => word)).size < lexicon.length;
  const notes =
    hasHomonyms && modelPath !== undefined
      ? [`${modelPath} has one sense of each word: --lexicon gives them all`]
      : [];
  if (out === undefined) return { status: Status.done, output: lines.join(""), notes, files };
  const summary = json
    ? JSON.stringify({ corpus: out, model: modelPath, utterances: lines.length, words: heard.size })
    : `Wrote ${counted(lines.length, "utterance")} with ${counted(heard.size, "different word")} to ${out}.`;
  return {
    status: Status.done,
    output: `${summary}\n`,
    notes,
    files: [{ path: out, text: lines.join("") }, ...files],
  };
}
