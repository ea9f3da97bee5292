import { canonical, printScript, readScript } from "../../grammars/worden/notation.ts";
import { treeOfScript } from "../../grammars/worden/tree.ts";
import { mScriptOf, type Word } from "../../grammars/worden/word.ts";
import { printWord, readWord } from "../../grammars/worden/word-notation.ts";
import { printable } from "../printable.ts";
import { type Result, Status } from "../status.ts";
import { type TreeFormat, treeFormats } from "../trees/formats.ts";
import { openLexicon, sensesSpelled } from "../worden/lexicon.ts";

interface DrawRequest {
  readonly subject: string;
  readonly model?: string;
  readonly tree: TreeFormat;
  readonly json?: boolean;
}

/** The `draw` command. */
export function job(request: DrawRequest): Result {
  const { subject, tree: format, json } = request;
  const ofWord = (word: Word): { text: string; tree: string } => ({
    text: printWord(word),
    tree: treeFormats[format](treeOfScript(mScriptOf(word))),
  });
  const ofScript = (script = readScript(subject)): { text: string; tree: string } => ({
    text: printScript(script),
    tree: treeFormats[format](treeOfScript(canonical(script))),
  });
  const figures = /[=-]>|[→⇒]/.test(subject)
    ? [ofWord(readWord(subject))]
    : subject.includes("(")
      ? [ofScript()]
      : sensesSpelled(openLexicon(request), subject).map(ofWord);
  if (json) return { status: Status.done, output: `${JSON.stringify({ figures })}\n`, notes: [] };
  // An SVG file holds one figure.
  if (format === "svg") {
    const notes =
      figures.length > 1
        ? [`this is the commonest of ${figures.length} senses: give another's line to draw that`]
        : [];
    return { status: Status.done, output: `${figures[0].tree}\n`, notes };
  }
  const texts = figures.map(
    ({ text, tree }) =>
      `${format === "latex" ? "% " : ""}${printable(text)}\n${format === "drawing" ? "\n" : ""}${tree}\n`,
  );
  return { status: Status.done, output: texts.join("\n"), notes: [] };
}
