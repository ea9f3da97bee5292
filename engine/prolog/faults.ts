import { ProgramError } from "../errors.ts";
import { Frozen } from "./patterns.ts";
import { Struct, type Term } from "./tau.ts";
import { argsOf } from "./terms.ts";

/** An error in a Prolog program. It gets its place, such as "grammar.pl:12", from the goal that was running. */
export class PrologError extends ProgramError {
  /** The term that `catch/3` can catch. Without one, nothing in Prolog can. */
  readonly ball: Frozen | undefined;
  private isPlaced = false;

  constructor(message: string, ball?: Frozen) {
    super(message);
    this.ball = ball;
  }

  at(place: string): this {
    if (!this.isPlaced) this.message = `${place}: ${this.message}`;
    this.isPlaced = true;
    return this;
  }
}

/** Runs an action whose errors belong to a place. */
export function placed<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof PrologError ? error.at(place) : error;
  }
}

/** The error for a term that is thrown. */
export function thrown(term: Term, write: (term: Term) => string): PrologError {
  const ball = new Frozen(term);
  const [kind, culprit] = argsOf(ball.pattern, "error/2") ?? [];
  const cause = kind instanceof Struct ? causeOf(kind.indicator, kind.args.map(write)) : undefined;
  if (cause === undefined) return new PrologError(`nothing catches ${write(ball.pattern)}`, ball);
  const [name, arity] = argsOf(culprit, "//2") ?? [];
  const isNamed = name instanceof Struct && name.id !== "top_level";
  return new PrologError(isNamed ? `${name.id}/${arity}: ${cause}` : cause, ball);
}

function causeOf(kind: string, [first, second]: readonly string[]): string | undefined {
  switch (kind) {
    case "instantiation_error/0":
      return "an argument is still unbound";
    case "type_error/2":
    case "domain_error/2":
      return `${second} is not of the kind ${first}`;
    case "existence_error/2":
      return `there is no ${first === "procedure" ? "predicate" : first} ${second}`;
    case "evaluation_error/1":
      return `the arithmetic failed with ${first}`;
    default:
      return undefined;
  }
}
