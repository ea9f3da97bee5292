import type { HeuristicName } from "../../grammars/understand/heuristics.ts";

export interface UnderstandRequest {
  readonly sentence: readonly string[];
  readonly examples?: readonly string[];
  readonly input?: string;
  readonly taxonomy?: string;
  readonly trace?: boolean;
  readonly all?: boolean;
  readonly limit: number;
  readonly rules?: boolean;
  readonly threads?: boolean;
  readonly heuristic: HeuristicName;
  readonly anyLinks?: boolean;
  readonly maxSteps: number;
  readonly json?: boolean;
}
