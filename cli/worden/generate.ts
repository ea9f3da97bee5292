// `generate`, under Worden's theory.
import { generate } from "../../grammars/worden/generate.ts";
import { printScript, readScript } from "../../grammars/worden/notation.ts";
import { textOf } from "../../grammars/worden/sounds.ts";
import type { GenerateRequest } from "../generate/job.ts";
import { counted, printable } from "../printable.ts";
import { type Result, Status } from "../status.ts";
import { openLexicon } from "./lexicon.ts";

export function say(request: GenerateRequest): Result {
  const { limit, steps, json } = request;
  const meaning = readScript(request.meaning);
  const { utterances, hasMore } = generate(openLexicon(request), meaning, { most: limit, limits: { steps } });
  const [first] = utterances;
  const isExact = first !== undefined && first.added + first.lost === 0;
  const texts = utterances.map(({ sounds }) => textOf(sounds));
  const mismatch =
    first && !isExact
      ? { added: first.added, lost: first.lost, understood: printScript(first.understood) }
      : undefined;
  const notes = [
    first === undefined && "no utterance comes near this meaning",
    mismatch &&
      `no utterance means just this: the nearest adds ${counted(mismatch.added, "bit")} and leaves out ${mismatch.lost}, and means ${mismatch.understood}`,
    hasMore && `there may be more than the ${counted(texts.length, "utterance")} listed (--limit)`,
  ];
  const fields = { meaning: printScript(meaning), utterances: texts, complete: !hasMore, mismatch };
  return {
    status: first === undefined ? Status.noResult : Status.done,
    output: json ? `${JSON.stringify(fields)}\n` : texts.map((text) => `${printable(text)}\n`).join(""),
    notes: notes.filter((note) => typeof note === "string"),
  };
}
