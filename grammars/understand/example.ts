import type { Parse } from "./dependencies.ts";
import type { Kind } from "./structure.ts";

/** A structure as an example writes it. */
export type Expression =
  /** `(* trajectory)`: one that is there already, and has this type. */
  | { readonly some: string; readonly line?: number }
  | {
      readonly kind: Kind;
      /** A bare word, or the types of a quoted thread. */
      readonly label: string | readonly string[];
      readonly parts: readonly Expression[];
      readonly line?: number;
    };

/** Plain English, or another parser's output. */
export type Sentence = string | Parse;

interface Given {
  readonly sentence: Sentence;
  readonly line?: number;
}

export type Example =
  | (Given & { readonly wanted: readonly Expression[] })
  | (Given & { readonly paraphrase: Sentence })
  | (Given & { readonly unwanted: Expression; readonly blamed: readonly Expression[] });

export type Positive = Exclude<Example, { readonly unwanted: Expression }>;
export type Negative = Exclude<Example, Positive>;

export const isNegative = (example: Example): example is Negative => "unwanted" in example;

export function textOf(sentence: Sentence): string {
  return typeof sentence === "string" ? sentence : sentence.text;
}
