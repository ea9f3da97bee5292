// The public entries. They are asynchronous so that tau-prolog is loaded only when Prolog is used.
import type { Theory } from "../../engine/theory.ts";
import type { Meaning } from "../meanings/meaning.ts";
import type { PrologOptions, PrologProgram } from "./program.ts";
import type { PrologTheoryOptions } from "./theory.ts";

async function prepare({ allow }: PrologOptions): Promise<void> {
  if (allow?.javascript === true) await (await import("../../engine/prolog/tau.ts")).loadJavaScriptLibrary();
}

/** Reads a Prolog program, whose goals are choice points. Throws `ProgramError` with the line of a fault. */
export async function consult(text: string, options: PrologOptions = {}): Promise<PrologProgram> {
  await prepare(options);
  return (await import("./program.ts")).programIn(text, options);
}

/** Reads a theory that is written in Prolog. Throws as `consult` does. */
export async function prologTheory(
  text: string,
  options: PrologTheoryOptions = {},
): Promise<Theory<Meaning>> {
  await prepare(options);
  return (await import("./theory.ts")).theoryIn(text, options);
}

export type { PrologOptions, PrologProgram, PrologTheoryOptions };
