import type { Expression } from "./notation.ts";

/** One occurrence of a category in a rule, with those that may stand next to it (Glushkov's construction). */
export interface Position {
  readonly id: number;
  readonly name: string;
  readonly isHead: boolean;
  readonly before: Set<Position>;
  readonly after: Set<Position>;
}

/** The positions with which a phrase may start and end, and whether it may have none. */
export interface Ends {
  readonly first: readonly Position[];
  readonly last: readonly Position[];
  readonly mayBeEmpty: boolean;
}

/** Links up the positions of an expression, and adds them to `all`. */
export function endsOf(expression: Expression, all: Position[]): Ends {
  if (expression.kind === "category") {
    const { name, isHead } = expression;
    const position: Position = { id: all.length, name, isHead, before: new Set(), after: new Set() };
    all.push(position);
    return { first: [position], last: [position], mayBeEmpty: false };
  }
  if (expression.kind === "repeat") {
    const ends = endsOf(expression.part, all);
    connect(ends, ends);
    return ends;
  }
  const parts = expression.parts.map((part) => endsOf(part, all));
  if (expression.kind === "sequence")
    return parts.reduce(concatenate, { first: [], last: [], mayBeEmpty: true });
  return {
    first: parts.flatMap(({ first }) => first),
    last: parts.flatMap(({ last }) => last),
    mayBeEmpty: parts.some(({ mayBeEmpty }) => mayBeEmpty),
  };
}

function concatenate(left: Ends, right: Ends): Ends {
  connect(left, right);
  return {
    first: left.mayBeEmpty ? [...left.first, ...right.first] : left.first,
    last: right.mayBeEmpty ? [...left.last, ...right.last] : right.last,
    mayBeEmpty: left.mayBeEmpty && right.mayBeEmpty,
  };
}

function connect({ last }: Ends, { first }: Ends): void {
  for (const left of last)
    for (const right of first) {
      left.after.add(right);
      right.before.add(left);
    }
}

/** The positions that may come anywhere after one. */
export function beyond(position: Position): Set<Position> {
  const reached = new Set(position.after);
  for (const { after } of reached) for (const next of after) reached.add(next);
  return reached;
}
