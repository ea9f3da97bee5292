// Reading a program: its clauses, and its directives in their order.
import { Budget } from "../limits.ts";
import { type Access, grant, nameIn, refusal } from "./access.ts";
import { borrow, harmless } from "./borrowed.ts";
import { builtins } from "./builtins.ts";
import { type Builtin, Database } from "./database.ts";
import { placed, PrologError } from "./faults.ts";
import { library } from "./library.ts";
import { Frozen } from "./patterns.ts";
import { proveAlone, table } from "./prove.ts";
import { newSession, read } from "./syntax.ts";
import { Num, type Term } from "./tau.ts";
import { argsOf, isAtom, itemsOf, resolved, struct } from "./terms.ts";

export interface ConsultOptions {
  /** The name of the file, for messages. */
  readonly file?: string;
  readonly allow?: Access;
  /** Gets what the program writes. By default that is dropped. */
  readonly print?: (text: string) => void;
}

/** A directive or a declaration runs under no search, and so has a limit of its own. */
export const declarationBudget = (): Budget => new Budget({ steps: 50_000_000 });

const libraryClauses = [
  ...read(
    library,
    "library",
    newSession(() => {}),
  ),
];

/** The libraries whose predicates are always there. */
const present = ["lists", "apply", "pairs", "aggregate", "format", "tabling"];

/** Reads a program, whose library has `extra` too. Throws `ProgramError` with the file and the line. */
export function consult(
  text: string,
  options: ConsultOptions,
  extra: Record<string, Builtin> = {},
): Database {
  const { file = "prolog", allow = {}, print = () => {} } = options;
  const database = new Database(file, newSession(print));
  const loader = new Loader(database, allow);
  for (const entry of Object.entries({ ...builtins, ...loader.directives, ...extra }))
    database.library.set(...entry);
  for (const [clause] of libraryClauses) database.add(clause, { isLibrary: true });
  borrow(database, "system", harmless);
  borrow(database, "lists");
  grant(database, allow, loader.consult);
  loader.load(text, file);
  for (const [goal, place] of loader.last) loader.run(goal, place);
  database.isSealed = true;
  return database;
}

class Loader {
  /** The goals of `initialization/1`. */
  readonly last: [Frozen, string][] = [];
  private readonly database: Database;
  private readonly access: Access;
  private readonly consulted = new Set<string>();

  constructor(database: Database, access: Access) {
    this.database = database;
    this.access = access;
  }

  load(text: string, file: string): void {
    for (const [term, place] of read(text, file, this.database.session)) {
      const [goal] = argsOf(term, ":-/1") ?? argsOf(term, "?-/1") ?? [];
      if (goal === undefined) placed(place, () => this.database.add(term, { isLibrary: false, place }));
      else this.run(new Frozen(goal), place);
    }
  }

  run(goal: Frozen, place: string): void {
    if (proveAlone(this.database, goal, declarationBudget(), place).next().done)
      throw new PrologError(`the directive ${this.database.write(goal.pattern)} failed`).at(place);
  }

  readonly consult = this.directive((args) => {
    for (const name of itemsOf(args.length === 2 ? struct(".", ...args) : args[0]) ?? args) this.use(name);
  });

  readonly directives: Record<string, Builtin> = {
    "use_module/1": this.directive(([name]) => this.use(name)),
    "use_module/2": this.directive(([name]) => this.use(name)),
    "dynamic/1": this.directive(([names]) =>
      namedIn(names).map(({ indicator }) => this.database.declare(indicator)),
    ),
    "table/1": this.directive(([names]) => {
      for (const { indicator, name, isRule } of namedIn(names)) {
        table(this.database, this.database.declare(indicator), name);
        if (isRule) this.database.tabledRules.add(indicator);
      }
    }),
    "initialization/1": this.directive(([goal], place) => this.last.push([new Frozen(goal), place])),
    "set_prolog_flag/2": this.directive(([flag, value]) => {
      if (String(flag) !== "double_quotes" || !["atom", "chars", "codes"].includes(String(value)))
        throw new PrologError("the only flag is double_quotes, which may be atom, chars or codes");
      this.database.session.flag.double_quotes = value;
    }),
    // There is one name space, in which a predicate's clauses may stand anywhere.
    ...Object.fromEntries(
      ["module/2", "discontiguous/1", "multifile/1", "meta_predicate/1"].map((name) => [name, () => true]),
    ),
  };

  private directive(act: (args: Term[], place: string) => unknown): Builtin {
    return ({ place }, args) => {
      if (this.database.isSealed) throw new PrologError("this may only be a directive, after :-");
      act(args.map(resolved), place);
      return true;
    };
  }

  private use(source: Term): void {
    const { files, shell, javascript } = this.access;
    const [name] = argsOf(source, "library/1")?.map(this.database.write) ?? [];
    if (name === "js" && javascript !== true) throw refusal("library(js)", "javascript");
    if (name === "os" && shell === undefined) throw refusal("library(os)", "shell");
    if (name !== undefined) {
      if ([...present, "js", "os"].includes(name)) return;
      throw new PrologError(`there is no library(${name}): there are ${present.join(", ")}`);
    }
    if (files === undefined) throw refusal("reading a file", "files");
    const path = nameIn(source, "the name of a file").replace(/(?<!\.\w+)$/, ".pl");
    if (this.consulted.has(path)) return;
    this.consulted.add(path);
    this.load(files(path), path);
  }
}

/** The predicates that a declaration such as `a/1, b//0` names. */
function namedIn(names: Term): { indicator: string; name: string; isRule: boolean }[] {
  const parts = argsOf(names, ",/2") ?? itemsOf(names);
  if (parts !== undefined) return parts.flatMap(namedIn);
  const [name, arity] = argsOf(names, "//2") ?? argsOf(names, "///2") ?? [];
  if (name === undefined || !isAtom(name) || !(arity instanceof Num))
    throw new PrologError("name a predicate as parent/2, and a grammar rule as np//0");
  const isRule = argsOf(names, "///2") !== undefined;
  return [{ indicator: `${name.id}/${arity.value + (isRule ? 2 : 0)}`, name: name.id, isRule }];
}
