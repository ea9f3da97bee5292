import { ProgramError } from "../../engine/errors.ts";
import { nameIn } from "../../engine/prolog/access.ts";
import type { Builtin } from "../../engine/prolog/database.ts";
import { PrologError } from "../../engine/prolog/faults.ts";
import { Num, type Term } from "../../engine/prolog/tau.ts";
import { atom, isAtom, walk } from "../../engine/prolog/terms.ts";

/** The options that a program declares with `:- option(Name, Default)`, and the values that they were given. */
export class Options {
  private readonly given: ReadonlyMap<string, string>;
  private readonly values = new Map<string, Term>();

  constructor(given: Readonly<Record<string, string>>) {
    this.given = new Map(Object.entries(given));
  }

  readonly predicates: Record<string, Builtin> = {
    "option/2": ({ database }, [term, fallback]) => {
      if (database.isSealed) throw new PrologError("option is a directive: read an option with option_of");
      const name = nameIn(term, "the name of an option").toLowerCase();
      if (name === "allow") throw new PrologError("only the user can set allow");
      this.values.set(name, this.valueFor(name, walk(fallback)));
      return true;
    },
    "option_of/2": (thread, [term, value]) => {
      const name = nameIn(term, "the name of an option").toLowerCase();
      if (!this.values.has(name))
        throw new PrologError(`declare ${name} first, with :- option(${name}, Default)`);
      return thread.unify(value, this.values.get(name)!);
    },
  };

  /** Each option's value as text. Throws if one was given that is not declared. */
  settled(file: string): Record<string, string> {
    const stray = [...this.given.keys()].find((name) => !this.values.has(name));
    if (stray !== undefined)
      throw new ProgramError(
        `unknown option "${stray}": ${file} has ${[...this.values.keys()].join(", ") || "no options"}`,
      );
    return Object.fromEntries(
      Array.from(this.values, ([name, value]) => [name, isAtom(value) ? value.id : String(value)]),
    );
  }

  private valueFor(name: string, fallback: Term): Term {
    if (!(isAtom(fallback) || fallback instanceof Num))
      throw new PrologError("an option's default is an atom or a number");
    const text = this.given.get(name)?.trim();
    if (text === undefined) return fallback;
    if (isAtom(fallback)) return atom(text);
    if (!Number.isFinite(Number(text || NaN)))
      throw new PrologError(`the option ${name} must be a number, not "${text}"`);
    return new Num(Number(text), fallback.is_float || undefined);
  }
}
