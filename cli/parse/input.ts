import { InputError } from "../../engine/errors.ts";
import { mostWords } from "../../corpus/read.ts";
import { wordsOf } from "../../corpus/words.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { deepestInFile, readMeaning } from "../../grammars/meanings/read.ts";
import { CommandError } from "../status.ts";

const longestLine = 1_000_000;

/** A meaning on the command line, which is written as in a corpus. */
export const meaningIn = (text: string): Meaning =>
  readMeaning(text, { ground: true, maxDepth: deepestInFile });

/** The words of an utterance. Throws `InputError` if there are none, or too many. */
export function wordsIn(utterance: string): string[] {
  const words = wordsOf(utterance);
  if (words.length === 0) throw new InputError("the utterance has no words");
  if (words.length > mostWords) throw new InputError(`the utterance has more than ${mostWords} words`);
  return words;
}

/** A line of a corpus in JSON Lines stands for its utterance. */
function utteranceIn(line: string): string {
  try {
    const { utterance } = line.startsWith("{") ? JSON.parse(line) : { utterance: line };
    return typeof utterance === "string" ? utterance : line;
  } catch {
    return line;
  }
}

/** The utterances on standard input, each as soon as its line has ended. Blank lines are skipped. */
export async function* utterancesOfInput(): AsyncGenerator<{ utterance: string; line: number }> {
  let [line, unfinished, afterReturn] = [0, "", false];
  function* take(texts: readonly string[]): Generator<{ utterance: string; line: number }> {
    for (const text of texts) {
      line++;
      if (/[\0\ufffd]/.test(text))
        throw new CommandError(`standard input:${line}: this is not UTF-8 text: save it as UTF-8`);
      if (text.trim() !== "") yield { utterance: utteranceIn(text.trim()), line };
    }
  }
  for await (const chunk of process.stdin.setEncoding("utf8") as AsyncIterable<string>) {
    const texts = (unfinished + (afterReturn ? chunk.replace(/^\n/, "") : chunk)).split(/\r\n?|\n/);
    [unfinished, afterReturn] = [texts.pop()!, chunk.endsWith("\r")];
    yield* take(texts);
    if (unfinished.length > longestLine)
      throw new CommandError(
        `standard input:${line + 1}: the line has more than ${longestLine.toLocaleString("en")} characters`,
      );
  }
  yield* take([unfinished]);
}
