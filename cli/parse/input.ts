import { existsSync } from "node:fs";
import { fieldsOf } from "../../corpus/json.ts";
import { rowsOf } from "../../corpus/read.ts";
import { commentStart } from "../../corpus/row.ts";
import { lineBreak } from "../../grammars/lines.ts";
import { formatOf } from "../corpora.ts";
import { notText, readFile } from "../files.ts";
import { CommandError } from "../status.ts";

export { meaningIn } from "../../corpus/meanings.ts";
export { wordsIn } from "../../corpus/words.ts";

const longestLine = 1_000_000;

/** One of several utterances, with where it is from. */
export interface Given {
  readonly utterance: string;
  readonly place: string;
}

/** Whether an argument is rather the name of a corpus than a word. */
export const namesCorpus = (arg: string): boolean => /\.(jsonl?|[ct]sv|txt)$/i.test(arg) && existsSync(arg);

/** The utterances of a corpus. Its meanings are not read, so they may be in any theory's notation. */
export function utterancesOfFile(file: string): Given[] {
  const rows = readFile(file, (text) => [...rowsOf(text, formatOf(file))]);
  if (rows.length === 0) throw new CommandError(`${file}: the corpus is empty: it has no utterances`);
  return rows.flatMap(({ sentences, line }) =>
    sentences.map((utterance) => ({ utterance, place: `${file}:${line}` })),
  );
}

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
export async function* utterancesOfInput(): AsyncGenerator<Given> {
  let [line, unfinished, afterReturn] = [0, "", false];
  function* take(texts: readonly string[]): Generator<Given> {
    for (const text of texts) {
      checkLine(text, ++line);
      const content = text.trim();
      if (content !== "" && !commentStart.test(content))
        yield { utterance: utteranceIn(content), place: `standard input:${line}` };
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
