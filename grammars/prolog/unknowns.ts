// The unknowns that a Prolog program declares, and the predicates that assume and read them.
import { assume, couldBe, guess, valueOf } from "../../engine/operators/assumptions.ts";
import { fail, oneOf } from "../../engine/operators/choice.ts";
import { givenWords } from "../../engine/operators/given.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { declarationBudget } from "../../engine/prolog/consult.ts";
import type { Builtin, Clause, Database, Question } from "../../engine/prolog/database.ts";
import { placed, PrologError } from "../../engine/prolog/faults.ts";
import { Frozen } from "../../engine/prolog/patterns.ts";
import { proveAlone } from "../../engine/prolog/prove.ts";
import { Num, Struct, type Term, Var } from "../../engine/prolog/tau.ts";
import { atom, isAtom, itemsOf, resolved, struct, unify } from "../../engine/prolog/terms.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import { Meaning } from "../meanings/meaning.ts";
import { meaningIn, termOf } from "./meanings.ts";

/** An unknown, and how its values are written in Prolog. With no domain, they are meanings. */
class Declared {
  readonly name: Struct;
  readonly unknown: Unknown;
  private readonly database: Database;
  private readonly terms = new Map<unknown, Term>();

  constructor(database: Database, name: Struct, domain: Term | undefined) {
    const {
      id,
      args: [subject],
    } = name;
    this.name = name;
    this.database = database;
    const items = domain && itemsOf(domain);
    if (domain !== undefined && !(items?.length && domain.ground))
      throw new PrologError(`the values of ${id} must be a list that is not empty, with no variables`);
    const texts = new Map<string, Term>();
    for (const item of items ?? []) {
      const value = this.plain(item);
      if (!unify(item, texts.get(String(value)) ?? item))
        throw new PrologError(`two values of ${id} are written ${value}`);
      texts.set(String(value), item);
      this.terms.set(value, item);
    }
    this.unknown = unknown(id, subject && this.plain(subject), items && [...this.terms.keys()]);
  }

  readonly termOf = (value: unknown): Term =>
    this.terms.get(value) ?? (value instanceof Meaning ? termOf(value) : atom(String(value)));

  /** Undefined if the term is not in the domain. */
  valueOf(term: Term): unknown {
    if (this.unknown.domain === undefined) return meaningIn(term);
    const value = this.plain(term);
    const member = this.terms.get(value);
    return member !== undefined && unify(member, term) ? value : undefined;
  }

  /** As TypeScript would have it, so that both name the same unknowns and values. */
  private plain(term: Term): string | number {
    return isAtom(term) ? term.id : term instanceof Num ? term.value : this.database.write(term);
  }
}

class Declarations {
  readonly parameters: readonly Declared[];
  private readonly database: Database;
  /** The names of a word's unknowns, in the order of the file. */
  private readonly kinds = new Set<string>();
  private readonly byWord = new Map<string, Declared[]>();

  constructor(database: Database) {
    this.database = database;
    for (const clause of this.clausesOf("unknown")) {
      const [name] = clause.head.args;
      if (!(name instanceof Struct && name.args.length === 1))
        throw new PrologError(
          "unknown takes a name with a word, as in category(Word): for any other, use parameter",
        ).at(clause.place!);
      this.kinds.add(name.id);
    }
    const parameters = this.clausesOf("parameter").flatMap((clause) => this.solve(clause));
    this.parameters = parameters.filter(
      ({ unknown }, index) => parameters.findIndex((other) => other.unknown.equals(unknown)) === index,
    );
  }

  /** Of several declarations that fit, the first counts. */
  of(word: string): readonly Declared[] {
    if (!this.byWord.has(word)) {
      const clauses = this.clausesOf("unknown");
      const declared = [...this.kinds].flatMap((kind) =>
        clauses.flatMap((clause) => this.solve(clause, struct(kind, atom(word)))).slice(0, 1),
      );
      this.byWord.set(word, declared);
    }
    return this.byWord.get(word)!;
  }

  find(name: Term): Declared {
    const term = resolved(name);
    if (term instanceof Struct && term.ground) {
      const [word] = term.args;
      const found =
        (term.args.length === 1 &&
          isAtom(word) &&
          this.of(word.id).find(({ unknown }) => unknown.name === term.id)) ||
        this.parameters.find(({ name }) => unify(name, term));
      if (found) return found;
    }
    const fault = term.ground
      ? "is not declared by unknown or parameter"
      : "must be bound before it is used as an unknown";
    throw new PrologError(`${this.database.write(term)} ${fault}`);
  }

  private clausesOf(name: string): Clause[] {
    return [1, 2]
      .flatMap((arity) => this.database.own.get(`${name}/${arity}`)?.clauses ?? [])
      .sort((a, b) => a.serial - b.serial);
  }

  /** What one clause declares. Clauses with and without a domain are of two predicates, so each is run apart. */
  private solve({ term, place }: Clause, wanted: Term = new Var("Name")): Declared[] {
    const [head, body] = (term as Struct).args as Struct[];
    // `Head ^ Goal` runs the goal, and brings the head back with the answer.
    const goal = new Frozen(struct("^", head, struct(",", struct("=", head.args[0], wanted), body)));
    return Array.from(proveAlone(this.database, goal, declarationBudget(), place!), ({ pattern }) => {
      const [name, domain] = ((pattern as Struct).args[0] as Struct).args;
      if (!(name instanceof Struct && name.ground && name.args.length <= 1))
        throw new PrologError(
          "a parameter is a name, such as head, or a name with one argument, such as head(v)",
        ).at(place!);
      return placed(place!, () => new Declared(this.database, name, domain));
    });
  }
}

const declarations = new WeakMap<Database, Declarations>();

export function declarationsOf(database: Database): Declarations {
  if (!database.isSealed) throw new PrologError("a directive cannot use unknowns");
  if (!declarations.has(database)) declarations.set(database, new Declarations(database));
  return declarations.get(database)!;
}

const reading = ({ unknown, termOf }: Declared, result: Term): Question => ({
  program: valueOf(unknown),
  result,
  termOf,
});

const givenWord = nondet(function* (): Body<string> {
  return yield* oneOf(yield* givenWords());
}, "given_word");

export const assumptions: Record<string, Builtin> = {
  "value_of/2": ({ database }, [name, value]) => reading(declarationsOf(database).find(name), value),
  "assume/2"({ database }, [name, given]) {
    const declared = declarationsOf(database).find(name);
    const term = resolved(given);
    if (!term.ground) return reading(declared, term);
    const value = declared.valueOf(term);
    return {
      program:
        value === undefined
          ? fail(`${declared.unknown} cannot be ${database.write(term)}`)
          : assume(declared.unknown, value),
    };
  },
  "guess/3"({ database }, [name, list, result]) {
    const declared = declarationsOf(database).find(name);
    const guesses = itemsOf(resolved(list))?.flatMap((term) => declared.valueOf(term) ?? []);
    if (guesses === undefined) throw new PrologError("guess needs a list of values");
    return { program: guess(declared.unknown, guesses), result, termOf: declared.termOf };
  },
  "given_word/1": (_, [result]) => ({ program: givenWord(), result, termOf: atom }),
  // A hint under a cut or a negation could change what follows, so there it passes.
  "could_be/2"({ database, budget, place, isPruned }, [name, test]) {
    if (isPruned) return true;
    const { unknown, termOf } = declarationsOf(database).find(name);
    const closure = new Frozen(test).pattern;
    const passes = (value: unknown): boolean =>
      !proveAlone(database, new Frozen(struct("call", closure, termOf(value))), budget, place).next().done;
    return { program: couldBe([unknown], passes) };
  },
};
