import { readText } from "../../compiler/source.ts";
import { writeModel } from "../../corpus/model-file.ts";
import { type LanguageOptions, synthesize } from "../../corpus/synthesize.ts";
import { davra } from "../../grammars/davra/davra.ts";
import { checkOutput } from "../files.ts";
import { nameIn } from "../names.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";

export interface SynthesizeRequest extends LanguageOptions {
  readonly theory?: string;
  readonly from?: string;
  readonly word?: string;
  readonly clutter?: number;
  readonly test?: string;
  readonly out?: string;
  readonly model?: string;
  readonly lexicon?: string;
  readonly json?: boolean;
}

/** A language and a corpus of it. The texts of its other files are made after the corpus has been read. */
export interface Made {
  readonly corpus: Iterable<{ readonly words: readonly string[]; readonly line: string }>;
  model(): string;
  lexicon(): string;
  test?(): string;
  readonly notes: readonly string[];
}

const onlyWorden = ["from", "word", "clutter", "test"] as const;

const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

function ofDavra(request: SynthesizeRequest): Made {
  const stray = onlyWorden.find((option) => request[option] !== undefined);
  if (stray) throw new CommandError(`--${stray} is for --theory worden`);
  if (/\.[ct]sv$/i.test(request.lexicon ?? ""))
    throw new CommandError(`${request.lexicon}: the lexicon is in JSON Lines, so name it .jsonl`);
  const { corpus, model, lexicon } = synthesize(request);
  const hasHomonyms = new Set(lexicon.map(({ word }) => word)).size < lexicon.length;
  return {
    corpus: {
      *[Symbol.iterator]() {
        for (const { words, meanings, gold } of corpus)
          yield { words, line: jsonLine({ utterance: words.join(" "), meanings, gold }) };
      },
    },
    model: () => writeModel(davra, model),
    lexicon: () => lexicon.map(jsonLine).join(""),
    notes:
      hasHomonyms && request.model !== undefined
        ? [`${request.model} has one sense of each word: --lexicon gives them all`]
        : [],
  };
}

const makers = {
  davra: async () => ofDavra,
  worden: async () => (await import("../worden/synthesize.ts")).ofWorden,
};

const marked = (model: string): string =>
  `${JSON.stringify({ ...JSON.parse(model), synthesized: true }, null, 2)}\n`;

/** Every other command reads the file after `--model`, so a user may give one that took hours to learn. */
function refuseLearned(path: string): void {
  const text = readText(path) ?? "";
  if (/"propositions"/i.test(text) && !/"synthesized":\s*true/.test(text))
    throw new CommandError(
      `${path}: synthesize writes --model and does not read it, and this file holds another model: choose a new name`,
    );
}

/** The `synthesize` command. */
export async function job(request: SynthesizeRequest, reporter: Reporter): Promise<Result> {
  const { out, model, lexicon, test, from, json } = request;
  for (const path of [out, test])
    if (path !== undefined && /\.[ct]sv$/i.test(path))
      throw new CommandError(`${path}: the corpus is in JSON Lines, so name it .jsonl`);
  const paths = [out, model, lexicon, test].filter((path) => path !== undefined);
  paths.forEach((path, index) =>
    checkOutput(path, [...paths.slice(0, index), ...(from === undefined ? [] : [from])]),
  );
  if (model !== undefined) refuseLearned(model);
  const made = (await makers[nameIn(makers, "theory", request.theory ?? "davra") as keyof typeof makers]())(
    request,
  );
  const heard = new Set<string>();
  const lines = Array.from(made.corpus, ({ words, line }, done) => {
    reporter.progress({ stage: "utterances", done, total: request.utterances });
    for (const word of words) heard.add(word);
    return line;
  });
  const files = (["model", "lexicon", "test"] as const).flatMap((kind) => {
    const path = request[kind];
    return path === undefined ? [] : { path, text: kind === "model" ? marked(made.model()) : made[kind]!() };
  });
  const { notes } = made;
  if (out === undefined) return { status: Status.done, output: lines.join(""), notes, files };
  const summary = json
    ? JSON.stringify({ corpus: out, model, utterances: lines.length, words: heard.size })
    : `Wrote ${counted(lines.length, "utterance")} with ${counted(heard.size, "different word")} to ${out}.`;
  return {
    status: Status.done,
    output: `${summary}\n`,
    notes,
    files: [{ path: out, text: lines.join("") }, ...files],
  };
}
