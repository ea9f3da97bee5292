// `parse`, under Worden's theory.
import { LimitError } from "../../engine/limits.ts";
import { includes, intersect } from "../../grammars/worden/algebra.ts";
import type { Lexicon } from "../../grammars/worden/lexicon.ts";
import { printScript, readScript } from "../../grammars/worden/notation.ts";
import { treeOfScript, treeOfStructure } from "../../grammars/worden/tree.ts";
import { type Reading, understand, type Understanding } from "../../grammars/worden/understand.ts";
import { wordsIn } from "../parse/input.ts";
import { type ParseRequest, treeFormatOf } from "../parse/options.ts";
import { quoted } from "../parse/output.ts";
import type { Reply } from "../parse/replies.ts";
import { numeral, printable } from "../printable.ts";
import { Status } from "../status.ts";
import { type TreeFormat, treeFormats } from "../trees/formats.ts";
import { openLexicon } from "./lexicon.ts";

/** Undefined if the limit on steps was reached. */
export function heard(
  lexicon: Lexicon,
  words: readonly string[],
  most: number,
  steps: number,
): Understanding | undefined {
  try {
    return understand(lexicon, words, { most, limits: { steps } });
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** The intersection of more readings, or of larger ones, would take longer than finding them did. */
const [mostIntersected, mostBits] = [20, 2000];

/** What is true on any reading (§2.4), if all are at hand. */
function commonTo(readings: readonly Reading[], end: Understanding["end"] | undefined): string | undefined {
  const meanings = readings.map(({ meaning }) => meaning);
  if (end !== "exhausted" || meanings.length < 2 || meanings.length > mostIntersected) return undefined;
  if (meanings.some(({ type, bits }) => type !== meanings[0].type || bits > mostBits)) return undefined;
  return printScript(meanings.reduce((found, next) => intersect(found, next)!));
}

function remarksOn(understanding: Understanding | undefined, listed: number, steps: number): string[] {
  if (understanding === undefined)
    return [`no result: the search stopped at the limit of ${numeral(steps)} steps (--steps)`];
  const { lacking, end, readings } = understanding;
  if (lacking.length > 0) return [`no parse: the lexicon lacks ${quoted(lacking)}`];
  if (readings.length === 0) return ["no parse"];
  if (end === "more")
    return [`it has more meanings than the ${numeral(readings.length)} that were looked at (--limit)`];
  if (end === "near") return ["it may have other meanings, in which a word modifies a distant phrase"];
  return listed === 0 ? ["no parse: none of its meanings is in a candidate"] : [];
}

/** What became of one utterance. */
interface Entry {
  readonly utterance: string;
  readonly meanings: readonly string[];
  readonly common: string | undefined;
  readonly trees: readonly Figure[] | undefined;
}

interface Figure {
  readonly meaning: string;
  readonly tree: string;
  readonly structure: string;
}

const figureOf = ({ text, meaning, structure }: Reading, format: TreeFormat): Figure => ({
  meaning: text,
  tree: treeFormats[format](treeOfScript(meaning)),
  structure: treeFormats[format](treeOfStructure(structure)),
});

function textOf(
  { utterance, meanings, common, trees = [] }: Entry,
  format: TreeFormat | undefined,
  remarks: readonly string[],
): string {
  const numberOf = (index: number): string => (meanings.length > 1 ? `${index + 1}. ` : "");
  const lines = [
    utterance,
    ...meanings.map((text, index) => `  ${numberOf(index)}${text}`),
    ...(common ? [`  On any reading: ${common}`] : []),
  ];
  const figures = trees.flatMap(({ tree, structure }, index) =>
    format === "brackets"
      ? [structure, tree].map((text) => `  ${numberOf(index)}${text}`)
      : ["", ...(meanings.length > 1 ? [`  Meaning ${index + 1}.`] : []), structure, "", tree],
  );
  return `${[...lines.map(printable), ...figures, ...remarks.map((remark) => printable(`  (${remark})`))].join("\n")}\n\n`;
}

export function replier(request: ParseRequest): (utterance: string) => Reply {
  const { json, steps, limit, trees: mostTrees = 1 } = request;
  const [lexicon, format] = [openLexicon(request), treeFormatOf(request)];
  const candidates = request.meaning?.map(readScript);
  return (utterance) => {
    const understanding = heard(lexicon, wordsIn(utterance), limit, steps);
    const { readings: all = [], end, lacking = [] } = understanding ?? {};
    const readings = all.filter(
      ({ meaning }) => candidates?.some((candidate) => includes(candidate, meaning)) ?? true,
    );
    const [parsed, complete] = [readings.length > 0, end === "exhausted"];
    const status = parsed ? Status.done : complete ? Status.noResult : Status.limit;
    const remarks = remarksOn(understanding, readings.length, steps);
    const entry: Entry = {
      utterance,
      meanings: readings.map(({ text }) => text),
      common: commonTo(readings, end),
      trees: format && readings.slice(0, mostTrees).map((reading) => figureOf(reading, format)),
    };
    if (!json && format !== "svg" && format !== "latex")
      return { status, open: [], output: textOf(entry, format, remarks), notes: [] };
    const lines = json
      ? [JSON.stringify({ ...entry, parsed, complete, lacking: lacking.length > 0 ? lacking : undefined })]
      : entry.trees!.map(({ tree }) => tree);
    return { status, open: [], output: lines.map((line) => `${line}\n`).join(""), notes: remarks };
  };
}
