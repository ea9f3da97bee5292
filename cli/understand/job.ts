import { existsSync } from "node:fs";
import { readExamples } from "../../corpus/understand/examples.ts";
import type { SentenceLine } from "../../corpus/understand/sentences.ts";
import { readTaxonomy } from "../../corpus/understand/taxonomy.ts";
import { InputError } from "../../engine/errors.ts";
import { LimitError } from "../../engine/limits.ts";
import { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import { OutsideGrammarError } from "../../grammars/understand/english/parse.ts";
import { textOf as sentenceText } from "../../grammars/understand/example.ts";
import type { Ranking } from "../../grammars/understand/interpret.ts";
import { ruleText } from "../../grammars/understand/rule-text.ts";
import { SemanticParser, type Warning } from "../../learners/understand/teach.ts";
import { readFile } from "../files.ts";
import { printable } from "../printable.ts";
import { graver, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { inputOf } from "./input.ts";
import { jsonOf, rulesText, textOf, type Understood } from "./output.ts";
import { paperExamples } from "./paper.ts";
import type { UnderstandRequest } from "./request.ts";
import { savedRules } from "./saved-rules.ts";
import { wordNet } from "./wordnet.ts";

const paragraphOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** The `understand` command. */
export async function job(request: UnderstandRequest, reporter: Reporter): Promise<Result> {
  const { source, lines } = await inputOf(request);
  const { parser, warnings } = trained(request);
  const rules = request.rules ? parser.rules.map(ruleText) : undefined;
  const printed = (understood: Understood | undefined, isFirst: boolean): string => {
    if (request.json) {
      const fields = understood && jsonOf(understood, request);
      return `${JSON.stringify(isFirst ? { ...fields, rules, warnings } : fields)}\n`;
    }
    const heading = understood && lines.length > 1 ? [printable(understood.sentence)] : [];
    return paragraphOf([...heading, ...(understood ? textOf(understood, request) : [])]);
  };
  // A universe keeps all that led to it, so only its text is held until the end.
  const outcomes = lines.map((line, done) => {
    reporter.progress({ stage: "sentences", done, total: lines.length });
    const { status, note, ...understood } = outcomeOf(parser, line, source, request);
    return { status, note, text: printed(understood, done === 0) };
  });
  const texts = outcomes.length > 0 ? outcomes.map(({ text }) => text) : [printed(undefined, true)];
  return {
    status: outcomes.map(({ status }) => status).reduce(graver, Status.done),
    output: request.json
      ? texts.join("")
      : [paragraphOf(rules ? rulesText(rules) : []), ...texts].filter(Boolean).join("\n"),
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
  // A taxonomy may change what the examples teach, and further examples need the earlier ones to retry.
  const saved = examples.length === 0 && taxonomy === undefined ? savedRules() : undefined;
  if (saved) {
    parser.rules = saved;
    return { parser, warnings: [] };
  }
  const warnings = (examples.length > 0 ? examples : [undefined]).flatMap((file) => {
    if (file !== undefined && (file !== "paper" || existsSync(file)))
      return readFile(file, (text) => parser.teach(readExamples(text))).map((warning) => ({
        ...warning,
        file,
      }));
    // `reproduce` shows that these all come out.
    parser.teach(paperExamples(), { retry: false });
    return [];
  });
  return { parser, warnings };
}

interface Outcome extends Understood {
  readonly status: Status;
  readonly note?: string;
}

function shortfallOf({ familiarLinks, isExhaustive }: Ranking): string {
  if (!familiarLinks) return "these are the best universes: --limit gives more";
  const how = isExhaustive ? "" : ", chosen from the inside out";
  return `there are too many universes, so these are the best that read only familiar links${how}: --any-links tries all`;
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
  let choice: Pick<Understood, "chosen" | "isExhaustive" | "isLastResort"> | undefined;
  try {
    const {
      universe: chosen,
      result,
      isExhaustive,
      familiarLinks,
    } = parser.understand(given, { heuristic, anyLinks });
    choice = { chosen, isExhaustive, isLastResort: result !== "" && !familiarLinks && !anyLinks };
    const all = wantsAll ? parser.universes(given, { heuristic, anyLinks, most: limit }) : undefined;
    const note = all?.isComplete === false ? place + shortfallOf(all) : undefined;
    return { sentence, ...choice, all, note, status: Status.done };
  } catch (thrown) {
    if (!(thrown instanceof InputError || thrown instanceof LimitError)) throw thrown;
    const [status, advice] =
      thrown instanceof OutsideGrammarError
        ? [Status.noResult, ". Give another parser's dependencies with --input"]
        : thrown instanceof LimitError
          ? [
              Status.limit,
              choice ? " before --all was done" : " before the work was done, so there is no result",
            ]
          : [Status.badInput, ""];
    return { sentence, ...choice, error: thrown.message, note: `${place}${thrown.message}${advice}`, status };
  }
}
