import { fieldsOf } from "../../corpus/json.ts";
import { commentStart } from "../../corpus/row.ts";
import { lineBreak } from "../../grammars/lines.ts";
import { notText } from "../files.ts";
import { CommandError } from "../status.ts";

export { meaningIn } from "../../corpus/meanings.ts";
export { wordsIn } from "../../corpus/words.ts";

const longestLine = 1_000_000;

/** A line of a corpus in JSON Lines stands for its utterance. */
function utteranceIn(line: string): string {
  try {
    const { utterance } = line.startsWith("{") ? fieldsOf(JSON.parse(line)) : { utterance: line };
    return typeof utterance === "string" ? utterance : line;
  } catch {
    return line;
  }
}

function checkLine(text: string, line: number): void {
  if (/[\0\ufffd]/.test(text)) throw new CommandError(`standard input:${line}: ${notText}`);
  if (text.length > longestLine)
    throw new CommandError(
      `standard input:${line}: the line has more than ${longestLine.toLocaleString("en")} characters`,
    );
}

/** The utterances on standard input, each as soon as its line has ended. Blank lines and comments are skipped. */
export async function* utterancesOfInput(): AsyncGenerator<{ utterance: string; line: number }> {
  let [line, unfinished, afterReturn] = [0, "", false];
  function* take(texts: readonly string[]): Generator<{ utterance: string; line: number }> {
    for (const text of texts) {
      checkLine(text, ++line);
      const content = text.trim();
      if (content !== "" && !commentStart.test(content)) yield { utterance: utteranceIn(content), line };
    }
  }
  for await (const chunk of process.stdin.setEncoding("utf8") as AsyncIterable<string>) {
    const texts = (unfinished + (afterReturn ? chunk.replace(/^\n/, "") : chunk)).split(lineBreak);
    [unfinished, afterReturn] = [texts.pop()!, chunk.endsWith("\r")];
    yield* take(texts);
    checkLine(unfinished, line + 1);
  }
  yield* take([unfinished]);
}
