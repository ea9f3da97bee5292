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
  readonly json?: boolean;
}

/** The `synthesize` command. */
export function job(request: SynthesizeRequest, reporter: Reporter): Result {
  const { out, model: modelPath, json } = request;
  if (out !== undefined && /\.[ct]sv$/i.test(out))
    throw new CommandError(`${out}: the corpus is in JSON Lines, so name it .jsonl`);
  if (out !== undefined) checkOutput(out, []);
  if (modelPath !== undefined) checkOutput(modelPath, out === undefined ? [] : [out]);
  const { corpus, model } = synthesize(request);
  const heard = new Set<string>();
  const lines = Array.from(corpus, ({ words, meanings, gold }, done) => {
    reporter.progress({ stage: "utterances", done, total: request.utterances });
    for (const word of words) heard.add(word);
    return `${JSON.stringify({ utterance: words.join(" "), meanings, gold })}\n`;
  });
  const files = modelPath === undefined ? [] : [{ path: modelPath, text: writeModel(davra, model) }];
  if (out === undefined) return { status: Status.done, output: lines.join(""), notes: [], files };
  const summary = json
    ? JSON.stringify({ corpus: out, model: modelPath, utterances: lines.length, words: heard.size })
    : `Wrote ${counted(lines.length, "utterance")} with ${counted(heard.size, "different word")} to ${out}.`;
  return {
    status: Status.done,
    output: `${summary}\n`,
    notes: [],
    files: [{ path: out, text: lines.join("") }, ...files],
  };
}
