import { InputError } from "../../engine/errors.ts";
import { categoryUnder, spelled, type TaxonomyLine } from "../../grammars/understand/english/lexicon.ts";
import { lineBreak } from "../row.ts";

const longestThread = 100;

const isTop = (type: string): type is TaxonomyLine["top"] => Object.hasOwn(categoryUnder, type);

/**
 * A thread on each line, from `thing` or `action` down to a word. In `action ... fly zoom`, the dots stand for the
 * classes that "fly" already has.
 */
export function readTaxonomy(text: string): TaxonomyLine[] {
  const lines = text.split(lineBreak).flatMap((content, index): TaxonomyLine[] => {
    const line = index + 1;
    const [top, ...rest] = (
      content
        .replace(/#.*/, "")
        .replace(/…|\.{3}/g, " ... ")
        .match(/[^\s,;>"]+/g) ?? []
    ).map(spelled);
    if (top === undefined) return [];
    if (!isTop(top))
      throw new InputError(
        `a thread starts with ${Object.keys(categoryUnder).join(", ")}, not with "${top}"`,
        line,
      );
    const [kindOf, types] = rest[0] === "..." ? [rest[1], rest.slice(2)] : [undefined, rest];
    if (types.length === 0) throw new InputError("a thread ends in the word that it is for", line);
    if (types.includes("...")) throw new InputError(`the dots come straight after "${top}"`, line);
    if (types.length > longestThread)
      throw new InputError(`the thread has more than ${longestThread} types`, line);
    return [{ top, kindOf, types, line }];
  });
  if (lines.length === 0) throw new InputError("there are no threads here");
  return lines;
}
