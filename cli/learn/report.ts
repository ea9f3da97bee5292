import type { LimitError } from "../../engine/limits.ts";
import type { Theory } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import type { Step } from "../../learners/hypothesis/hypothesis.ts";
import type { Learned, Narrowed } from "../../learners/learner.ts";
import type { VersionSpace } from "../../learners/version-space.ts";
import type { Weighted } from "../../learners/weighted/weighted.ts";
import type { SourceLine } from "../corpora.ts";
import type { LearnRequest } from "./request.ts";
import type { Moment } from "./timeline.ts";

/** Not every learner finds models, and not every one holds a hypothesis. */
export type Findings = Narrowed & Partial<Learned> & Partial<VersionSpace> & Partial<Weighted>;

export const isWeighted = (findings: Findings): findings is Weighted => findings.weights !== undefined;

/** What `learn` has to show, as text or as JSON. */
export interface Report {
  readonly request: LearnRequest;
  readonly theory: Theory<Meaning>;
  readonly corpus: readonly SourceLine[];
  readonly prior: Model | undefined;
  readonly learned: Findings;
  /** With `--trace`: the theory's own account of each line, if it gives one, for as long as there was a model. */
  readonly accounts: readonly string[];
  /** With `--trace` or `--html`: the steps of a learner that revises one hypothesis. */
  readonly steps: readonly Step[] | undefined;
  /** With `--html`: those of the weak learner. */
  readonly narrowings: readonly Moment[];
  /** The limit that stopped the learner, if one did. Then only its steps are known. */
  readonly stop?: LimitError;
  /** Of processor time. */
  readonly milliseconds: number;
  /** With `--all`. */
  readonly models: readonly Model[] | undefined;
}
