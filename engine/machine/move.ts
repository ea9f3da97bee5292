/** What the machine does next. With "deferred", it calls `Direct.take`. */
export type Move = "perform" | "reply" | "backtrack" | "answer" | "deferred";

/** A reply that is an exception. It passes through logs and tables like any other. */
export class Thrown {
  readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}
