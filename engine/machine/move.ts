/** What the machine does next. */
export type Move = "perform" | "reply" | "backtrack" | "answer";

/** A reply that is an exception. It passes through logs and tables like any other. */
export class Thrown {
  readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}
