// `learn`, under Worden's theory.
import { bySpelling, writeWordModel } from "../../corpus/worden/model.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { closedUp, meaningOf } from "../../grammars/worden/notation.ts";
import { spellingOf, type Word } from "../../grammars/worden/word.ts";
import { printWord } from "../../grammars/worden/word-notation.ts";
import { type LearnedWords, learnWords } from "../../learners/worden/learn.ts";
import type { Inferred } from "../../learners/worden/secondary.ts";
import { atLine, readLines, type SourceLine } from "../corpora.ts";
import { checkOutput } from "../files.ts";
import type { GivenLearnRequest } from "../learn/request.ts";
import { someOf } from "../parse/speaker.ts";
import { counted, numeral, printable } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { table } from "../table.ts";
import { configured, lexiconNamed } from "./lexicon.ts";

const unused = ["strategy", "html", "all", "trace", "passes", "seed"] as const;

function check(request: GivenLearnRequest): void {
  const { learner = "worden", corpora, out, prior } = request;
  if (learner.toLowerCase() !== "worden")
    throw new CommandError(
      `worden has m-scripts, not unknowns, so ${learner} cannot learn it: leave out --learner`,
    );
  const option = unused.find((name) => request[name] !== undefined);
  if (option) throw new CommandError(`the worden learner cannot use --${option}`);
  // A model may take its prior's place if it keeps all of it. A written lexicon would lose its comments and order.
  const isKept = prior === undefined || (/\.json$/i.test(prior) && request.set === undefined);
  if (out !== undefined) checkOutput(out, isKept ? corpora : [...corpora, prior]);
}

export function learn(request: GivenLearnRequest, reporter: Reporter): Result {
  const { corpora, prior, set, out, json } = request;
  check(request);
  const known = configured(prior === undefined ? new Lexicon([]) : lexiconNamed(prior), set);
  const lines = corpora.flatMap((file) => readLines(file, closedUp));
  const corpus = lines.map((line) => {
    if (line.meanings.length === 0 || line.explainWith)
      throw new CommandError(
        `${line.file}:${line.line}: worden needs each utterance to have a script as its meaning`,
      );
    return { words: line.words, meanings: atLine(line, () => line.meanings.map(meaningOf)) };
  });
  const result = learnWords(corpus, {
    prior: known.words,
    unbroken: known.isUnbroken,
    onProgress: reporter.progress,
  });
  const { learned, unexplained, skipped, lexicon } = result;
  const output = json ? jsonOf(result, lines) : textOf(result, lines, corpora);
  const notes =
    skipped.length > 0
      ? [
          `the search reached its limit on ${counted(skipped.length, "utterance")}, such as ${lines[skipped[0]].file}:${lines[skipped[0]].line}`,
        ]
      : [];
  if (learned.length > 0 || unexplained.length + skipped.length < lines.length)
    return {
      status: Status.done,
      output,
      notes,
      files: out === undefined ? [] : [{ path: out, text: writeWordModel(lexicon) }],
    };
  return {
    status: skipped.length > 0 ? Status.limit : Status.noResult,
    output,
    notes: [
      ...notes,
      `no word has enough evidence: it takes about six examples whose meanings have all that the known words say${out === undefined ? "" : `, so ${out} was not written`}`,
    ],
  };
}

/** Each affix that predicts a form, with the stems that show it. */
function affixesOf(inferred: readonly Inferred[]): Record<string, string[]> {
  const affixes = new Map<string, string[]>();
  for (const { word, stems, change } of new Set(inferred.flatMap(({ inflection }) => inflection ?? [])))
    if (change.to !== "")
      affixes.set(spellingOf(word), [...new Set([...(affixes.get(spellingOf(word)) ?? []), ...stems])]);
  return Object.fromEntries(affixes);
}

function jsonOf(
  { learned, inferred, unexplained, skipped, passes }: LearnedWords,
  lines: readonly SourceLine[],
): string {
  const standing = inferred.flatMap(({ word, isUnlearned }) => (isUnlearned ? [] : word));
  const senses = [...bySpelling([...learned, ...standing])];
  const each = <T>(valueOf: (word: Word) => T): Record<string, T[]> =>
    Object.fromEntries(senses.map(([spelling, words]) => [`script(${spelling})`, words.map(valueOf)]));
  const placeOf = (index: number): object => ({
    file: lines[index].file,
    line: lines[index].line,
    utterance: lines[index].utterance,
  });
  const fields = {
    theory: "worden",
    learner: "worden",
    possible: each(printWord),
    uses: each(({ uses }) => uses),
    affixes: affixesOf(inferred),
    unlearned: Object.fromEntries(
      inferred.flatMap(({ word, rival, isUnlearned }) =>
        isUnlearned ? [[spellingOf(word), spellingOf(rival!)]] : [],
      ),
    ),
    noise: unexplained.map(placeOf),
    skipped: skipped.map(placeOf),
    passes,
  };
  return `${JSON.stringify(fields)}\n`;
}

function textOf(
  { learned, inferred, unexplained, skipped }: LearnedWords,
  lines: readonly SourceLine[],
  files: readonly string[],
): string {
  const senses = bySpelling(learned);
  const rows = [...senses.values()].flat().map((word) => [numeral(word.uses), printWord(word)]);
  const listed = (heading: string, items: readonly string[]): string[] =>
    items.length === 0 ? [] : [printable(`${heading}: ${someOf([...new Set(items)], 40)}.`)];
  const formsThat = (wereUnlearned: boolean): string[] =>
    inferred
      .filter(({ isUnlearned }) => isUnlearned === wereUnlearned)
      .map(
        ({ word, rival }) =>
          spellingOf(word) + (rival ? ` (${wereUnlearned ? "for" : "beside"} ${spellingOf(rival)})` : ""),
      );
  const explained = lines.length - unexplained.length - skipped.length;
  return [
    ...(rows.length > 0 ? [table([["uses", "sense"], ["----", "-----"], ...rows]), ""] : []),
    ...listed("Inflections", Object.keys(affixesOf(inferred))),
    ...listed("Inferred, though never heard", formsThat(false)),
    ...listed("Unlearned", formsThat(true)),
    printable(
      `Learned ${counted(learned.length, "sense")} of ${counted(senses.size, "word")}. The lexicon accounts for ${numeral(explained)} of the ${counted(lines.length, "utterance")} of ${files.join(", ")}.`,
    ),
    "",
  ].join("\n");
}
