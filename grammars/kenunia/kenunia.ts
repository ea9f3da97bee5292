// Kenunia: X-bar theory, Move-α, case and θ-theory (Siskind 1992, §4.3).
import { InputError } from "../../engine/errors.ts";
import { valueOf } from "../../engine/operators/assumptions.ts";
import { between, cost, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { defineTheory, type Theory } from "../../engine/theory.ts";
import { type Meaning, none } from "../meanings/meaning.ts";
import { readWordMeaning } from "../meanings/words.ts";
import { Span } from "../span.ts";
import { noRoles, readGrid } from "./grid.ts";
import { allBound } from "./move-alpha.ts";
import { notation } from "./notation.ts";
import { Utterance } from "./stretch.ts";
import { mappingsIn, ThetaMap } from "./theta-map.ts";
import { interpreted, meansSomething } from "./theta.ts";
import { treeOf } from "./tree.ts";
import { gridOf, parameters, referentOf, unknownsOf, zero } from "./unknowns.ts";
import { maximal } from "./x-bar.ts";

export interface KenuniaOptions {
  /** The most zeros and traces in an analysis. Default: 3. */
  readonly empties?: number | string;
  /** With "chain", a DP may get its case at one of its traces. Default: "position". */
  readonly case?: "position" | "chain";
  /** With "given", a referent or a grid that the prior lacks is an error. Default: "learned". */
  readonly semantics?: "learned" | "given";
}

const mostEmpties = 20;

/** An utterance is a CP. Each empty terminal costs 1. */
const sentence = nondet(function* (candidates: readonly Utterance[], semantics: string): Body<void> {
  const utterance = yield* oneOf(candidates);
  if (semantics === "given")
    for (const word of utterance.lexicon) {
      yield* valueOf(referentOf(word));
      yield* valueOf(gridOf(word));
    }
  // The zero has its referent and grid in every model, whether or not an analysis uses it.
  yield* interpreted(zero, "C0", noRoles, utterance.map);
  const count = yield* between(0, utterance.mostEmpties);
  yield* cost(count);
  const root = yield* maximal("C", utterance.stretch(utterance.span, count), noRoles);
  yield* allBound(root);
  yield* meansSomething(root);
}, "an utterance");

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
  return defineTheory<Meaning>({
    name: "kenunia",
    options,
    parameters,
    unknownsOf,
    explain({ words, meanings }) {
      const candidates = mappingsIn(meanings).map(
        (mappings) =>
          new Utterance(
            Span.of(words),
            new ThetaMap(mappings),
            Number(options.empties),
            options.case === "chain",
          ),
      );
      return sentence(candidates, options.semantics);
    },
    check: ({ meanings }) => void mappingsIn(meanings),
    treeOf,
    notation,
    readValue: (text, { name }) => (name === "grid" ? readGrid(text) : readReferent(text)),
  });
}
