// What a program may reach outside itself.
import { borrow, namesIn } from "./borrowed.ts";
import type { Builtin, Database } from "./database.ts";
import { PrologError } from "./faults.ts";
import { Num, type Term } from "./tau.ts";
import { isAtom, walk } from "./terms.ts";

/** Each field grants one thing. With none, a program can only compute and print. */
export interface Access {
  /** Gives the text of a file that the program consults. With it, the program may also open any file. */
  readonly files?: (path: string) => string;
  /** Runs a command, and gives its exit status. */
  readonly shell?: (command: string) => number;
  /** tau-prolog's library(js), through which a program can do all that the process can. */
  readonly javascript?: boolean;
}

const streams = namesIn(`
  open/3 open/4 close/1 close/2 current_input/1 set_input/1 set_output/1 at_end_of_stream/0 at_end_of_stream/1
  read/1 read/2 read_term/2 read_term/3 get_char/1 get_char/2 peek_char/1 peek_char/2 get_code/1 get_code/2
  stream_property/2`);
const consulting = namesIn("consult/1 include/1 ensure_loaded/1 ./2");
const javascript = namesIn(
  "global/1 apply/3 apply/4 prop/2 prop/3 get_prop/2 get_prop/3 set_prop/2 set_prop/3 new/3 json_prolog/2 json_atom/2",
);

export function refusal(what: string, permission: keyof Access): PrologError {
  return new PrologError(
    `${what} is not allowed: if you trust this program, run it with --set allow=${permission}`,
  );
}

/** The name that an argument must be. */
export function nameIn(term: Term, role: string): string {
  const name = walk(term);
  if (!isAtom(name)) throw new PrologError(`${role} must be an atom`);
  return name.id;
}

/** Gives a program the predicates that it is allowed, and for each other one, a refusal that it cannot catch. */
export function grant(database: Database, access: Access, consult: Builtin): void {
  const define = (indicators: readonly string[], builtin: (indicator: string) => Builtin): void => {
    for (const indicator of indicators) database.library.set(indicator, builtin(indicator));
  };
  const refuse = (indicators: readonly string[], permission: keyof Access): void =>
    define(indicators, (indicator) => () => {
      throw refusal(indicator === "./2" ? "consult/1" : indicator, permission);
    });
  const { files, shell } = access;
  if (files === undefined) refuse([...streams, ...consulting], "files");
  else {
    borrow(database, "system", streams);
    define(consulting, () => consult);
  }
  if (shell === undefined) refuse(["shell/1", "shell/2"], "shell");
  else
    define(["shell/1", "shell/2"], () =>
      (thread, [command, status = new Num(0)]) =>
        thread.unify(status, new Num(shell(nameIn(command, "a command")))));
  if (access.javascript === true) borrow(database, "js", javascript);
  else refuse(javascript, "javascript");
  define(["halt/0", "halt/1"], () => () => {
    throw new PrologError("a program cannot halt: let the goal fail, or throw an error");
  });
}
