// Kenunia: X-bar theory, Move-α, case and θ-theory (Siskind 1992, §4.3).
import { InputError } from "../../engine/errors.ts";
import { defineTheory, type Theory } from "../../engine/theory.ts";
import { asMeaning, type Meaning, none } from "../meanings/meaning.ts";
import { readWordMeaning } from "../meanings/words.ts";
import { Span } from "../span.ts";
import { readGrid } from "./grid.ts";
import { notation } from "./notation.ts";
import { explained, said, understood } from "./sentence.ts";
import { Utterance } from "./stretch.ts";
import { mappingsIn, referentsIn, ThetaMap } from "./theta-map.ts";
import { treeOf } from "./tree.ts";
import { parameters, unknownsOf, zero } from "./unknowns.ts";

export interface KenuniaOptions {
  /** The most zeros and traces in an analysis. Default: 3. */
  readonly empties?: number | string;
  /** With "chain", a DP may get its case at one of its traces. Default: "position". */
  readonly case?: "position" | "chain";
  /** With "given", a referent or a grid that the prior lacks is an error. Default: "learned". */
  readonly semantics?: "learned" | "given";
}

const mostEmpties = 20;

function choice(name: string, value: unknown, values: readonly string[]): string {
  const text = String(value ?? values[0])
    .trim()
    .toLowerCase();
  if (values.includes(text)) return text;
  throw new InputError(`the option ${name} must be ${values.join(" or ")}, not "${value}"`);
}

function readReferent(text: string): Meaning {
  const referent = text.trim() === "" ? none : readWordMeaning(text);
  if (referent === none || referent.kind === "constant") return referent;
  throw new InputError("a referent is a name, or ⊥ for none");
}

/** Learns 15 parameters of word order, and a category, a bar level, a referent and a θ-grid for each word. */
export function kenunia(given: KenuniaOptions = {}): Theory<Meaning> {
  const options = {
    empties: String(given.empties ?? 3).trim(),
    case: choice("case", given.case, ["position", "chain"]),
    semantics: choice("semantics", given.semantics, ["learned", "given"]),
  };
  const stray = Object.keys(given).find((name) => !Object.hasOwn(options, name));
  if (stray !== undefined)
    throw new InputError(`unknown option "${stray}": kenunia has ${Object.keys(options).join(", ")}`);
  if (!/^\d+$/.test(options.empties) || Number(options.empties) > mostEmpties)
    throw new InputError(
      `the option empties must be a whole number from 0 to ${mostEmpties}, not "${given.empties}"`,
    );
  const utteranceOf = (span: Span, map: ThetaMap): Utterance =>
    new Utterance(span, map, Number(options.empties), options.case === "chain");
  const theory = defineTheory<Meaning>({
    name: "kenunia",
    options,
    parameters,
    unknownsOf: (word) => unknownsOf(word),
    explain: ({ words, meanings }) =>
      explained(
        mappingsIn(meanings).map((mappings) => utteranceOf(Span.of(words), new ThetaMap(mappings))),
        options.semantics === "given",
      ),
    interpret: (words) => understood(words, utteranceOf),
    express: (meaning) => said(asMeaning(meaning), utteranceOf),
    check({ words, meanings }) {
      mappingsIn(meanings);
      if (words.includes(zero))
        throw new InputError(
          `${zero} is not heard, and the theory supplies it: take it out of the utterance`,
        );
    },
    treeOf,
    notation,
    readValue: (text, { name }) => (name === "grid" ? readGrid(text) : readReferent(text)),
  });
  if (options.semantics === "given") return theory;
  return {
    ...theory,
    forCorpus(corpus) {
      const referents = referentsIn(corpus.flatMap(({ meanings }) => mappingsIn(meanings).flat()));
      return { ...theory, unknownsOf: (word) => unknownsOf(word, referents) };
    },
  };
}
