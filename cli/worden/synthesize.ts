// `synthesize`, under Worden's theory.
import { checkRanges } from "../../corpus/synthesize.ts";
import { artificialWords } from "../../corpus/worden/artificial.ts";
import { writeWordModel, writeWords } from "../../corpus/worden/model.ts";
import { type StreamLine, streamOf, taken } from "../../corpus/worden/stream.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { printScript } from "../../grammars/worden/notation.ts";
import { textOf } from "../../grammars/worden/sounds.ts";
import { CommandError } from "../status.ts";
import type { Made, SynthesizeRequest } from "../synthesize/job.ts";
import { lexiconNamed, sensesSpelled } from "./lexicon.ts";

const testLines = 500;

function languageOf(request: SynthesizeRequest): Lexicon {
  const shaping = (["vocabulary", "head", "spec", "homonymy"] as const).find(
    (option) => request[option] !== undefined,
  );
  const { from = shaping ? "artificial" : "english" } = request;
  if (from.toLowerCase() === "artificial") return new Lexicon(artificialWords(request));
  if (shaping)
    throw new CommandError(`--${shaping} shapes an artificial language, so it cannot go with --from ${from}`);
  return lexiconNamed(from);
}

export function ofWorden(request: SynthesizeRequest): Made {
  const { utterances = 200, candidates = 1, clutter = 3, noise, seed, word } = request;
  checkRanges({ utterances, candidates, clutter });
  const lexicon = languageOf(request);
  // The commonest sense: six examples are enough for one.
  const using = word === undefined ? undefined : sensesSpelled(lexicon, word).slice(0, 1);
  const stream = streamOf(lexicon, { seed, noise, candidates, clutter, using });
  const said = new Set<string>();
  const lineOf = ({ words, gold }: StreamLine, meanings?: readonly string[]): string =>
    `${JSON.stringify({ utterance: textOf(words), meanings, gold: printScript(gold) })}\n`;
  const isNew = ({ words }: StreamLine): boolean =>
    !said.has(textOf(words)) && Boolean(said.add(textOf(words)));
  return {
    corpus: {
      *[Symbol.iterator]() {
        for (let count = 0; count < utterances; count++) {
          const line = stream.next().value;
          said.add(textOf(line.words));
          yield { words: line.words, line: lineOf(line, line.meanings.map(printScript)) };
        }
      },
    },
    model: () => writeWordModel(lexicon),
    lexicon: () => writeWords(lexicon.words),
    test: () =>
      taken(stream, testLines, isNew)
        .map((line) => lineOf(line))
        .join(""),
    notes: [],
  };
}
