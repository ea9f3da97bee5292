// tau-prolog, and the types of the parts of it that are used. It has none of its own.
// @ts-expect-error It has no types.
import core from "tau-prolog";
// @ts-expect-error It has no types.
import addLists from "tau-prolog/modules/lists.js";

export interface WriteOptions {
  readonly session?: Session;
  readonly quoted?: boolean;
}

/** A compound, a number, a variable, or something opaque such as a stream. */
export interface Term {
  /** True if no variable is written in it, bound or not. */
  readonly ground?: boolean;
  toString(options?: WriteOptions): string;
}

/** With no arguments, an atom. */
export interface Struct extends Term {
  readonly id: string;
  readonly args: readonly Term[];
  /** Such as "append/3". */
  readonly indicator: string;
}

export interface Num extends Term {
  readonly value: number;
  readonly is_float: boolean;
}

export interface Var extends Term {
  readonly id: string;
}

export interface Token {
  readonly name: string;
  readonly value: unknown;
  readonly raw?: string;
  readonly error?: string;
  /** Whether white space follows it. */
  readonly space?: boolean;
  /** From 0. */
  readonly line: number;
}

export interface Session {
  readonly thread: TauThread;
  readonly streams: Record<string, { stream: { put(text: string): boolean; flush(): boolean } }>;
  readonly flag: Record<string, Term>;
  readonly __operators: Record<string, Record<string, string[]>>;
}

/** A goal that is still to be proved. Null if there is none. */
export interface State {
  readonly goal: Struct | null;
}

export interface TauThread {
  points: State[];
  level: Term;
  __call_indicator: string;
}

/** A built-in predicate adds a state to the thread for each of its alternatives, the first one last. */
export type TauPredicate =
  | ((thread: TauThread, state: State, goal: Struct) => unknown)
  | readonly { readonly head: Struct; readonly body: Term | null }[];

interface Tau {
  create(): Session;
  readonly modules: Record<string, { readonly rules: Record<string, TauPredicate> }>;
  readonly type: {
    readonly Term: new (id: string, args?: readonly Term[]) => Struct;
    readonly Num: new (value: number, isFloat?: boolean) => Num;
    readonly Var: new (id: string) => Var;
    readonly State: new (goal: Term) => State;
  };
  readonly parser: {
    readonly tokenizer: new (thread: TauThread) => {
      new_text(text: string): void;
      get_tokens(from: number): Token[] | null;
    };
    /** `len` is the index of the next token. With `type` 0, the value is a syntax error. */
    expression(
      thread: TauThread,
      tokens: readonly Token[],
      start: number,
      priority: string,
      isInside: boolean,
    ): { type: 0 | 1; value: Term; len: number };
  };
  readonly error: {
    instantiation(indicator: string): Term;
    type(expected: string, found: Term, indicator: string): Term;
    existence(kind: string, indicator: string, caller: string): Term;
  };
}

addLists(core);

export const tau: Tau = core;
export const { Term: Struct, Num, Var } = tau.type;

/** Adds library(js) to the modules. It reaches a program only if that is allowed. */
export async function loadJavaScriptLibrary(): Promise<void> {
  // @ts-expect-error It has no types.
  if (tau.modules.js === undefined) (await import("tau-prolog/modules/js.js")).default(core);
}
