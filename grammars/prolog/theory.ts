// A theory that is written in Prolog.
import type { Program } from "../../engine/program.ts";
import { nameIn } from "../../engine/prolog/access.ts";
import type { Database } from "../../engine/prolog/database.ts";
import { PrologError, placed } from "../../engine/prolog/faults.ts";
import { Frozen } from "../../engine/prolog/patterns.ts";
import { prover } from "../../engine/prolog/prove.ts";
import { type Struct, type Term, Var } from "../../engine/prolog/tau.ts";
import { atom, itemsOf, listOf, struct } from "../../engine/prolog/terms.ts";
import { defineTheory, type Theory } from "../../engine/theory.ts";
import type { Meaning } from "../meanings/meaning.ts";
import { readWordMeaning } from "../meanings/words.ts";
import { meaningIn, termOf } from "./meanings.ts";
import { load, type PrologOptions } from "./program.ts";
import { treeOf } from "./tree.ts";
import { declarationsOf } from "./unknowns.ts";

export interface PrologTheoryOptions extends PrologOptions {
  /** Default: "prolog". */
  readonly name?: string;
}

const wordList = (words: readonly string[]): Term => listOf(words.map(atom));

function wordsIn(list: Term): string[] {
  const words = itemsOf(list);
  if (words === undefined) throw new PrologError("express must give a list of words");
  return words.map((word) => nameIn(word, "each word that express gives"));
}

/** Reads the answers of `interpret/2` or `express/2`, whose first clause is blamed for one that is not well formed. */
function answering<I, T>(
  database: Database,
  name: string,
  termFor: (input: I) => Term,
  convert: (result: Term) => T,
): ((input: I) => Program<T>) | undefined {
  const [clause] = database.own.get(`${name}/2`)?.clauses ?? [];
  if (clause === undefined) return undefined;
  const prove = prover(database, name);
  const resultIn = ({ args }: Struct): T => placed(clause.place!, () => convert(args[1]));
  return (input) => prove(new Frozen(struct(name, termFor(input), new Var("Result"))), resultIn);
}

/** The theory whose `explain/1` or `explain/2`, `interpret/2` and `express/2` are in a text. */
export function theoryIn(text: string, { name = "prolog", ...rest }: PrologTheoryOptions): Theory<Meaning> {
  const { database, options } = load(text, rest);
  const declarations = declarationsOf(database);
  const has = (indicator: string): boolean => Boolean(database.own.get(indicator)?.clauses.length);
  if (!has("explain/1") && !has("explain/2"))
    throw new PrologError(
      "a theory needs explain(Words, Meanings), or explain(Words) if it uses no meanings",
    ).at(database.file);
  const prove = prover(database, "explain");
  const explaining = (usesMeanings: boolean): Theory<Meaning> =>
    defineTheory<Meaning>({
      name,
      parameters: declarations.parameters.map(({ unknown }) => unknown),
      unknownsOf: (word) => declarations.of(word).map(({ unknown }) => unknown),
      explain({ words, meanings }) {
        const args = usesMeanings ? [wordList(words), listOf(meanings.map(termOf))] : [wordList(words)];
        return prove(new Frozen(struct("explain", ...args)), () => undefined);
      },
      interpret: answering(database, "interpret", wordList, meaningIn),
      express: answering(database, "express", termOf, wordsIn),
      treeOf: database.tabledRules.size > 0 ? (derivation) => treeOf(database, derivation) : undefined,
      readValue: readWordMeaning,
      options,
    });
  return {
    ...explaining(has("explain/2")),
    withoutMeanings: has("explain/1") ? explaining(false) : undefined,
  };
}
