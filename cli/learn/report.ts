import type { Vocabulary } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Learned, Narrowed } from "../../learners/learner.ts";
import type { VersionSpace } from "../../learners/version-space.ts";
import type { SourceLine } from "../corpora.ts";
import type { LearnRequest } from "./request.ts";

/** Not every learner finds models, and not every one holds a hypothesis. */
export type Findings = Narrowed & Partial<Learned> & Partial<VersionSpace>;

/** What `learn` has to show, as text or as JSON. */
export interface Report {
  readonly request: LearnRequest;
  readonly theory: Vocabulary;
  readonly corpus: readonly SourceLine[];
  readonly prior: Model | undefined;
  readonly learned: Findings;
  /** With `--trace`: the theory's own account of each line, if it gives one, for as long as there was a model. */
  readonly accounts: readonly string[];
  /** With `--all`. */
  readonly models: readonly Model[] | undefined;
}
