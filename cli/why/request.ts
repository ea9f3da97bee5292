import type { ModelRequest } from "../parse/options.ts";

/** The arguments of `ambling why`. */
export interface WhyRequest extends Omit<ModelRequest, "model"> {
  readonly question: readonly string[];
  readonly model?: string;
  readonly meaning?: readonly string[];
  readonly corpus?: readonly string[];
  readonly prior?: string;
}
