import { InputError } from "../../engine/errors.ts";
import { atMost, entriesOf, type Line } from "../../grammars/lines.ts";
import { categoryUnder, spelled, type TaxonomyLine } from "../../grammars/understand/english/lexicon.ts";
import { asTyped } from "../../grammars/typography.ts";

const longestThread = 100;

const isTop = (type: string): type is TaxonomyLine["top"] => Object.hasOwn(categoryUnder, type);

/**
 * A thread on each line, from `thing` or `action` down to a word. In `action ... fly zoom`, the dots stand for the
 * classes that "fly" already has.
 */
export function readTaxonomy(text: string): TaxonomyLine[] {
  const threads = Array.from(entriesOf(text), threadOn).flat();
  if (threads.length === 0) throw new InputError("there are no threads here");
  checkLengths(threads);
  return threads;
}

/** The dots count for the types that earlier lines gave, or each line could make a longer thread than the last. */
function checkLengths(threads: readonly TaxonomyLine[]): void {
  const lengths = new Map<string, number>();
  for (const { top, kindOf, types, line } of threads) {
    const above = kindOf === undefined ? 0 : (lengths.get(`${top} ${kindOf}`) ?? 0);
    atMost(longestThread, above + types.length, "the thread", "types", line);
    types.forEach((type, at) => {
      if (at === types.length - 1 || !lengths.has(`${top} ${type}`))
        lengths.set(`${top} ${type}`, above + at + 1);
    });
  }
}

function threadOn({ content, line }: Line): TaxonomyLine[] {
  const [top, ...rest] = (
    asTyped(content)
      .replace(/(#|\/\/).*|^sep=.$/, "")
      .replace(/…|\.{3}/g, " ... ")
      .replace(/[-–—=]{1,2}>/g, " ")
      .match(/[^\s,;>→⇒"“”]+/g) ?? []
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
  return [{ top, kindOf, types, line }];
}
