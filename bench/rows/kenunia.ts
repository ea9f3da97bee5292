import { measureSearch } from "../measure.ts";
import { type Group, type Mode, modes, type Result, type Row } from "../row.ts";
import { script } from "../systems/ambling.ts";

/** The plain parser has a row of its own, and the tabled grammar must give the same trees and propositions. */
function rowsFor(length: string, name: string): Row[] {
  const parse = (mode: Mode, parser: string): Result =>
    measureSearch([...script(mode, "bench/kenunia.ts"), parser, length]);
  let expected: Result | undefined;
  const plain: Row = {
    name: `${name}, plain`,
    trials: { compiled: () => (expected = parse("compiled", "plain")) },
  };
  const tabled = (mode: Mode): Result => {
    const result = parse(mode, "tabled");
    const { answer } = (expected ??= parse("compiled", "plain"));
    if (result.answer !== answer) throw new Error(`it gave ${result.answer}, and the plain parser ${answer}`);
    return result;
  };
  const trials = Object.fromEntries(modes.map((mode) => [mode, () => tabled(mode)]));
  return [plain, { name, against: plain, trials }];
}

/** All the analyses of five words from an empty model, and of ten under Figure 4.11 of the thesis. */
export const kenuniaRows: Group = {
  rows: [...rowsFor("five", "kenunia 5 words"), ...rowsFor("ten", "kenunia 10 words")],
};
