import type { Program } from "../../engine/program.ts";
import { consult, type ConsultOptions } from "../../engine/prolog/consult.ts";
import type { Database } from "../../engine/prolog/database.ts";
import { PrologError } from "../../engine/prolog/faults.ts";
import { Frozen } from "../../engine/prolog/patterns.ts";
import { prover } from "../../engine/prolog/prove.ts";
import { read } from "../../engine/prolog/syntax.ts";
import { Num, Struct, type Term, type Var } from "../../engine/prolog/tau.ts";
import { atom, isAtom, itemsOf, listOf, resolved, struct, substitute } from "../../engine/prolog/terms.ts";
import { constant, Meaning, term as compound } from "../meanings/meaning.ts";
import { linking, specialIn, termOf } from "./meanings.ts";
import { Options } from "./options.ts";
import { assumptions, declarationsOf } from "./unknowns.ts";

export interface PrologOptions extends ConsultOptions {
  /** Values for the options that the program declares. */
  readonly set?: Readonly<Record<string, string>>;
}

/** A Prolog program that has been read. */
export interface PrologProgram {
  /**
   * A choice among the answers of a goal, each of which gives the values of its variables by name. `given` binds
   * some beforehand: strings are atoms, arrays are lists, and meanings are terms.
   */
  solve<T = Record<string, unknown>>(goal: string, given?: Readonly<Record<string, unknown>>): Program<T>;
}

/** Reads a program, with the predicates for unknowns, meanings and options. */
export function load(
  text: string,
  { set = {}, ...rest }: PrologOptions,
): { database: Database; options: Record<string, string> } {
  const options = new Options(set);
  const database = consult(text, rest, { ...assumptions, ...linking, ...options.predicates });
  declarationsOf(database);
  return { database, options: options.settled(database.file) };
}

export function programIn(text: string, options: PrologOptions): PrologProgram {
  const { database } = load(text, options);
  const prove = prover(database, "a Prolog goal");
  const goals = new Map<string, Term>();
  return {
    solve<T>(source: string, given: Readonly<Record<string, unknown>> = {}) {
      if (!goals.has(source)) goals.set(source, goalIn(source, database));
      const named = new Map<string, Term>();
      const goal = substitute(goals.get(source)!, (variable) => {
        const { id } = variable as Var;
        const value = Object.hasOwn(given, id) ? termFor(given[id]) : variable;
        if (Object.hasOwn(given, id) || !id.startsWith("_")) named.set(id, value);
        return value;
      });
      const stray = Object.keys(given).find((name) => !named.has(name));
      if (stray !== undefined) throw new PrologError(`the goal ${source} has no variable ${stray}`);
      // `Values ^ Goal` runs the goal, and brings the values back with the answer.
      return prove(new Frozen(struct("^", listOf([...named.values()]), goal)), ({ args }) => {
        const values = itemsOf(resolved(args[0]))!.map(valueIn);
        return Object.fromEntries([...named.keys()].map((name, index) => [name, values[index]])) as T;
      });
    },
  };
}

function goalIn(source: string, { session }: Database): Term {
  const clauses = [...read(`${source.replace(/\.\s*$/, "")} .`, "the goal", session)];
  if (clauses.length !== 1) throw new PrologError("solve needs one goal: join several with commas");
  return clauses[0][0];
}

function termFor(value: unknown): Term {
  if (typeof value === "string" || typeof value === "boolean") return atom(String(value));
  if (typeof value === "number" && Number.isFinite(value)) return new Num(value);
  if (Array.isArray(value)) return listOf(value.map(termFor));
  if (value instanceof Meaning) return termOf(value);
  throw new PrologError(
    "only strings, numbers, booleans, meanings and arrays of them can be given to a goal",
  );
}

/** An unbound variable is undefined. */
function valueIn(term: Term): unknown {
  if (term instanceof Num) return term.value;
  if (!(term instanceof Struct)) return undefined;
  return itemsOf(term)?.map(valueIn) ?? (isAtom(term) ? term.id : partIn(term));
}

/** A compound is a meaning if it can be, and otherwise a pattern with the same name and arguments. */
function partIn(term: Term): unknown {
  if (!(term instanceof Struct)) return valueIn(term);
  return (
    specialIn(term) ??
    itemsOf(term)?.map(valueIn) ??
    (isAtom(term) ? constant(term.id) : compound(term.id, ...term.args.map(partIn)))
  );
}
