// Training files, as in Appendix A.2 of Cooper 2009.
import { InputError } from "../../engine/errors.ts";
import { atMost, linesOf } from "../../grammars/lines.ts";
import type { Example, Sentence } from "../../grammars/understand/example.ts";
import { readExpressions } from "./expressions.ts";
import { readTypedDependencies } from "./typed-dependencies.ts";

const mostExamples = 10_000;

const heading = /^(positive|negative)\s*(?::\s*)?(?=$|#|[a-z]{2}:)/i;
const tagged = /^(lp|sd|sp)\s*:\s*(.*)$/i;
/** Comments, and what comes along when the appendix is copied: fences and page numbers. */
const ignored = /^(#|;|\/\/|```|\d+$)/;

/** The lines from one heading to the next, which are blank where they are ignored. */
interface Block {
  readonly isPositive: boolean;
  readonly line: number;
  readonly lines: string[];
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const { content: written, line } of linesOf(text)) {
    const content = ignored.test(written) ? "" : written;
    const [start, sign] = heading.exec(content) ?? [];
    if (start) blocks.push({ isPositive: sign.toLowerCase() === "positive", line, lines: [] });
    atMost(mostExamples, blocks.length, "the file", "examples", line);
    // Other text before the first example is a title.
    if (blocks.length === 0 && (tagged.test(content) || content.startsWith("(")))
      throw new InputError("an example starts with a line that says Positive or Negative", line);
    blocks.at(-1)?.lines.push(content.slice(start?.length).replace(/^#.*/, ""));
  }
  return blocks;
}

function sentenceOf(tag: string, text: string, line: number): Sentence {
  if (tag === "sp") throw new InputError("there is no START parser here: use lp: or sd:", line);
  return tag === "sd" ? readTypedDependencies(text, line)[0] : text;
}

function exampleOf({ isPositive, line, lines }: Block): Example {
  const sentences: Sentence[] = [];
  const rest = lines.map((content, offset) => {
    const isFirst = sentences.length === 0 && content !== "" && !content.startsWith("(");
    const [, tag, text = ""] = tagged.exec(content) ?? (isFirst ? ["", "lp", content] : []);
    if (!tag) return isPositive ? content : content.replace(/^(not|blame)\s*:/i, "");
    if (sentences.length === (isPositive ? 2 : 1))
      throw new InputError(
        "a sentence too many: is a line that says Positive or Negative missing?",
        line + offset,
      );
    sentences.push(sentenceOf(tag.toLowerCase(), text, line + offset));
    return "";
  });
  const [sentence, paraphrase] = sentences;
  if (sentence === undefined) throw new InputError("the example has no sentence: write it after lp:", line);
  const [first, ...others] = readExpressions(rest.join("\n"), line, !isPositive);
  if (paraphrase !== undefined && first)
    throw new InputError("a positive example has a second sentence or a structure, not both", first.line);
  if (paraphrase !== undefined) return { sentence, paraphrase, line };
  if (!first) throw new InputError("the example has no structure after its sentence", line);
  return isPositive
    ? { sentence, wanted: [first, ...others], line }
    : { sentence, unwanted: first, blamed: others, line };
}

export function readExamples(text: string): Example[] {
  const blocks = blocksOf(text);
  if (blocks.length === 0)
    throw new InputError("there are no examples: each starts with Positive or Negative");
  return blocks.map(exampleOf);
}
