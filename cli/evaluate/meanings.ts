import { lackingWords } from "../../engine/parse.ts";
import { atLine, type SourceLine } from "../corpora.ts";
import { meaningsOf, type Speaker } from "../parse/speaker.ts";
import { counted, numeral, printable } from "../printable.ts";
import type { Reporter } from "../supervise.ts";

interface Tally {
  readonly utterances: number;
  readonly correct: number;
  /** Null if there are no utterances. */
  readonly accuracy: number | null;
}

export interface MeaningScore extends Tally {
  /** Over the utterances all of whose words the model has. */
  readonly known: Tally;
  /** Those that got no meaning, and those that got none because the search reached a limit. */
  readonly unparsed: number;
  readonly undecided: number;
  /** Those whose gold meaning was found, but not first. A theory that does not rank meanings may have many. */
  readonly outranked: number;
  readonly errors: readonly {
    file: string;
    line: number;
    utterance: string;
    gold: string;
    found: string | null;
  }[];
}

/** As many as `parse` lists. With fewer, the weights of a meaning's readings would not add up as they do there. */
const mostMeanings = 1000;

function tally(outcomes: readonly { readonly isRight: boolean }[]): Tally {
  const [utterances, correct] = [outcomes.length, outcomes.filter(({ isRight }) => isRight).length];
  return { utterances, correct, accuracy: utterances === 0 ? null : correct / utterances };
}

/** What a model makes of one line. */
export interface Verdict {
  readonly gold: string;
  /** Its first meaning. */
  readonly found: string | null;
  /** Whether the gold meaning is any of its meanings, whether it has all the words, and whether it met a limit. */
  readonly isAmong: boolean;
  readonly isKnown: boolean;
  readonly isCut: boolean;
}

export function verdictOf(speaker: Speaker, { words, meanings }: SourceLine, steps: number): Verdict {
  const { found, end } = meaningsOf(speaker, words, { most: mostMeanings, limits: { steps } });
  const gold = String(meanings[0]);
  return {
    gold,
    found: found.length > 0 ? String(found[0].value) : null,
    isAmong: found.some(({ value }) => String(value) === gold),
    isKnown: lackingWords(speaker.theory, speaker.model, words).length === 0,
    isCut: end === "limit",
  };
}

/** An utterance counts as right only if the model's first meaning for it is the gold one. */
export function scoreMeanings(
  lines: readonly SourceLine[],
  judge: (line: SourceLine) => Verdict,
  reporter: Reporter,
): MeaningScore {
  const outcomes = lines.map((source, done) => {
    reporter.progress({ stage: "utterances", done, total: lines.length });
    const { gold, found, ...verdict } = atLine(source, () => judge(source));
    const { file, line, utterance } = source;
    return { ...verdict, error: { file, line, utterance, gold, found }, isRight: found === gold };
  });
  const blank = outcomes.filter(({ error }) => error.found === null);
  return {
    ...tally(outcomes),
    known: tally(outcomes.filter(({ isKnown }) => isKnown)),
    unparsed: blank.filter(({ isCut }) => !isCut).length,
    undecided: blank.filter(({ isCut }) => isCut).length,
    outranked: outcomes.filter(({ isAmong, isRight }) => isAmong && !isRight).length,
    errors: outcomes.flatMap(({ error, isRight }) => (isRight ? [] : error)),
  };
}

const tallyText = ({ utterances, correct, accuracy }: Tally): string =>
  `${(100 * accuracy!).toFixed(1)}% (${numeral(correct)} of ${counted(utterances, "utterance")})`;

export function meaningsText(score: MeaningScore, listsErrors: boolean): string {
  const { known, unparsed, outranked, errors } = score;
  const lines = [
    ...(listsErrors ? errors : []).flatMap(({ file, line, utterance, gold, found }) => [
      `${file}:${line}: ${utterance}`,
      `  gold   ${gold}`,
      `  found  ${found ?? "nothing"}`,
      "",
    ]),
    `Exact match: ${tallyText(score)}`,
    ...(known.utterances > 0 && known.utterances < score.utterances
      ? [`With only known words: ${tallyText(known)}`]
      : []),
    ...(outranked > 0 ? [`Gold meaning found, but not first: ${counted(outranked, "utterance")}`] : []),
    ...(unparsed > 0 ? [`No parse: ${counted(unparsed, "utterance")}`] : []),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
