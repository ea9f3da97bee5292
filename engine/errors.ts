/** A program or a theory broke a rule of the engine. The message says which. */
export class ProgramError extends Error {
  override readonly name = "ProgramError";
  /** The generators and compiled steps that waited for the engine, innermost first. They show the line at fault. */
  declare waiting?: readonly object[];
}

/** Data from outside, such as a corpus, a meaning or a model, is not well formed. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The line of the text that is at fault, from 1, where there is one. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export const neverRan = (name: string): string =>
  `${name} returned a program that it never ran: is a yield* missing?`;
