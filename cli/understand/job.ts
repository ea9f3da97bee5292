import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { readExamples } from "../../corpus/understand/examples.ts";
import { readSentences, type SentenceLine } from "../../corpus/understand/sentences.ts";
import { readTaxonomy } from "../../corpus/understand/taxonomy.ts";
import { InputError } from "../../engine/errors.ts";
import { LimitError } from "../../engine/limits.ts";
import { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import { OutsideGrammarError } from "../../grammars/understand/english/parse.ts";
import { textOf as sentenceText } from "../../grammars/understand/example.ts";
import { ruleText } from "../../grammars/understand/rule-text.ts";
import { SemanticParser, type Warning } from "../../learners/understand/teach.ts";
import { readFile } from "../files.ts";
import { printable } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { jsonOf, rulesText, textOf, type Understood } from "./output.ts";
import { paperExamples } from "./paper.ts";
import type { UnderstandRequest } from "./request.ts";
import { wordNet } from "./wordnet.ts";

/** The `understand` command. */
export async function job(request: UnderstandRequest, reporter: Reporter): Promise<Result> {
  const { source, lines } = await sentencesOf(request);
  const { parser, warnings } = trained(request);
  const outcomes = lines.map((line, done) => {
    reporter.progress({ stage: "sentences", done, total: lines.length });
    return outcomeOf(parser, line, source, request);
  });
  const rules = request.rules ? parser.rules.map(ruleText) : undefined;
  const objects = outcomes.length > 0 ? outcomes.map((outcome) => jsonOf(outcome, request)) : [{}];
  const heading = ({ sentence }: Understood): string[] => (lines.length > 1 ? [printable(sentence)] : []);
  const paragraphs = [
    rules ? rulesText(rules) : [],
    ...outcomes.map((outcome) => [...heading(outcome), ...textOf(outcome, request)]),
  ].filter(({ length }) => length > 0);
  return {
    status: outcomes.reduce<Status>((worst, { status }) => (status > worst ? status : worst), Status.done),
    output: request.json
      ? objects
          .map((object, at) => `${JSON.stringify(at === 0 ? { ...object, rules, warnings } : object)}\n`)
          .join("")
      : paragraphs.map((paragraph) => `${paragraph.join("\n")}\n`).join("\n"),
    notes: [
      ...warnings
        .filter(({ isMended }) => !isMended || request.rules)
        .map(
          ({ file, line, message, isMended }) =>
            `${file}:${line}: ${message}${isMended ? " (mended later)" : ""}`,
        ),
      ...outcomes.flatMap(({ note }) => note ?? []),
    ],
  };
}

async function sentencesOf(request: UnderstandRequest): Promise<{ source?: string; lines: SentenceLine[] }> {
  const { sentence, input, rules } = request;
  if (sentence.length > 0 && input !== undefined)
    throw new CommandError("give a sentence or --input, not both");
  const some = (text: string): SentenceLine[] => {
    const lines = readSentences(text);
    if (lines.length === 0) throw new InputError("there is no sentence");
    return lines;
  };
  if (input !== undefined && input !== "-") return { source: input, lines: readFile(input, some) };
  if (sentence.length > 0) return { lines: some(sentence.join(" ")) };
  if (input === undefined && rules) return { lines: [] };
  if (process.stdin.isTTY && input === undefined) throw new CommandError("give a sentence, or --input FILE");
  const text = new TextDecoder().decode(await buffer(process.stdin));
  try {
    if (/[\0\ufffd]/.test(text)) throw new InputError("this is not UTF-8 text: save it as UTF-8");
    return { source: "standard input", lines: some(text) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new CommandError(`standard input${error.line ? `:${error.line}` : ""}: ${error.message}`);
  }
}

function trained(request: UnderstandRequest): {
  parser: SemanticParser;
  warnings: (Warning & { file: string })[];
} {
  const { examples = [], taxonomy, maxSteps } = request;
  const lexicon =
    taxonomy === undefined
      ? new Lexicon(wordNet())
      : readFile(taxonomy, (text) => new Lexicon(wordNet(), readTaxonomy(text)));
  const parser = new SemanticParser(lexicon, { limits: { steps: maxSteps } });
  const warnings = (examples.length > 0 ? examples : [undefined]).flatMap((file) => {
    if (file !== undefined && (file !== "paper" || existsSync(file)))
      return readFile(file, (text) => parser.teach(readExamples(text))).map((warning) => ({
        ...warning,
        file,
      }));
    // `reproduce` shows that these break nothing.
    parser.teach(paperExamples(), { retry: false });
    return [];
  });
  return { parser, warnings };
}

interface Outcome extends Understood {
  readonly status: Status;
  readonly note?: string;
}

/** One sentence that fails does not lose the others. */
function outcomeOf(
  parser: SemanticParser,
  { sentence: given, line }: SentenceLine,
  source: string | undefined,
  { all: wantsAll, limit, heuristic, anyLinks }: UnderstandRequest,
): Outcome {
  const sentence = sentenceText(given);
  const place = source === undefined ? "" : `${source}:${line}: `;
  try {
    const chosen = parser.understand(given, { heuristic, anyLinks });
    const all = wantsAll ? parser.universes(given, { heuristic, most: limit }) : undefined;
    const note =
      all?.isComplete === false ? `${place}these are the best universes: --limit gives more` : undefined;
    return { sentence, chosen, all, note, status: chosen.result === "" ? Status.noResult : Status.done };
  } catch (thrown) {
    if (!(thrown instanceof InputError || thrown instanceof LimitError)) throw thrown;
    const [status, advice] =
      thrown instanceof OutsideGrammarError
        ? [Status.noResult, ". Give another parser's dependencies with --input"]
        : thrown instanceof LimitError
          ? [Status.limit, " before the work was done, so there is no result"]
          : [Status.badInput, ""];
    return { sentence, error: thrown.message, note: `${place}${thrown.message}${advice}`, status };
  }
}
