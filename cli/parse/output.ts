import type { Found } from "../../engine/first-answers.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import { numeral, printable } from "../printable.ts";
import { type TreeFormat, treeFormats } from "../trees/formats.ts";
import { statements } from "../why/wording.ts";
import type { Hearing } from "./hearing.ts";
import { someOf } from "./speaker.ts";

/** One utterance, and what became of it. */
export interface Entry {
  readonly utterance: string;
  readonly hearing: Hearing;
  readonly hasMeanings: boolean;
  /** Whether only guesses at its meaning were tried. */
  readonly isGuessed: boolean;
  /** Its unknowns in which the model differs from its rivals. */
  readonly open: readonly string[];
}

export const quoted = (words: readonly string[]): string =>
  someOf(
    words.map((word) => `"${word}"`),
    20,
  );

/** What an answer took for granted, as a clause. */
function assuming({ assumptions }: Found<unknown>): string {
  return assumptions.size === 0 ? "" : `if ${statements(assumptions).join(", ")}`;
}

const chance = (probability: number | undefined): string =>
  probability === undefined ? "" : `${Math.round(100 * probability)}%  `;

/** All that is to be said of an utterance besides its meanings and trees. */
export function remarksOn(
  { hearing: { found, end, lacking, unheard, treesEnd } }: Entry,
  steps: number,
): string[] {
  const stopped = `stopped at the limit of ${numeral(steps)} steps (--steps)`;
  if (lacking.length > 0) return [`no parse: the model lacks ${quoted(lacking)}`];
  if (found.length === 0) return [end === "limit" ? `no result: the search ${stopped}` : "no parse"];
  return [
    ...Array.from(
      unheard ?? [],
      ([word, known]) =>
        `the model lacks "${word}", and ${known === undefined ? "took it to mean nothing" : `took it for "${known}"`}`,
    ),
    end === "more" && `it has more meanings than the ${numeral(found.length)} listed (--limit)`,
    end === "limit" && "it may have other meanings: the search for them was cut short",
    treesEnd === "more" && "it has more trees: ask for them with --trees N",
    treesEnd === "limit" && "the search for trees was cut short (--steps)",
  ].filter((remark) => remark !== false);
}

export function jsonOf(
  { utterance, hearing, hasMeanings, isGuessed, open }: Entry,
  format: TreeFormat | undefined,
): string {
  const { found, end, lacking, unheard, trees } = hearing;
  const fields = {
    utterance,
    meanings: hasMeanings ? found.map(({ value }) => String(value)) : [],
    probabilities: unheard && found.map(({ probability }) => Number(probability!.toPrecision(3))),
    unheard: unheard?.size
      ? Object.fromEntries(Array.from(unheard, ([word, known]) => [word, known ?? null]))
      : undefined,
    parsed: found.length > 0,
    complete: end === "exhausted" && !isGuessed,
    guessed: isGuessed || undefined,
    lacking: lacking.length > 0 ? lacking : undefined,
    assumptions: found.some(({ assumptions }) => assumptions.size > 0)
      ? found.map(({ assumptions }) => printModel(assumptions))
      : undefined,
    open: open.length > 0 ? open : undefined,
    trees:
      format &&
      trees.map(({ meaning, tree }) => ({
        meaning: hasMeanings ? String(meaning) : undefined,
        tree: treeFormats[format](tree),
      })),
  };
  return `${JSON.stringify(fields)}\n`;
}

/** The utterance, its meanings, and their trees. Several meanings are numbered, so that a tree can say which it has. */
export function textOf(entry: Entry, format: TreeFormat | undefined, remarks: readonly string[]): string {
  const { found, trees } = entry.hearing;
  const numbers = new Map(found.map(({ value }, index) => [value, found.length > 1 ? `${index + 1}. ` : ""]));
  const lines = [
    entry.utterance,
    ...found.map(
      (answer) =>
        `  ${numbers.get(answer.value)}${entry.hasMeanings ? answer.value : "grammatical"}  ${found.length > 1 ? chance(answer.probability) : ""}${assuming(answer)}`,
    ),
  ].map((line) => printable(line).trimEnd());
  for (const { meaning, tree } of trees) {
    const number = numbers.get(meaning)!;
    if (format === "brackets") lines.push(`  ${number}${treeFormats.brackets(tree)}`);
    else lines.push("", ...(number ? [`  Meaning ${number.trimEnd()}`] : []), treeFormats.drawing(tree));
  }
  if (format === "drawing" && trees.length > 0 && remarks.length > 0) lines.push("");
  return `${[...lines, ...remarks.map((remark) => printable(`  (${remark})`))].join("\n")}\n\n`;
}

/** Nothing but figures, so that the output is a file of its kind. */
export function figuresOf({ utterance, hearing, hasMeanings }: Entry, format: "svg" | "latex"): string {
  const figures = hearing.trees.map(({ meaning, tree }) => {
    if (format === "svg") return `${treeFormats.svg(tree)}\n`;
    const comment = printable(hasMeanings ? `${utterance}: ${meaning}` : utterance);
    return `% ${comment}\n${treeFormats.latex(tree)}\n\n`;
  });
  return figures.join("");
}
