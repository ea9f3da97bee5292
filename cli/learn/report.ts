import type { CorpusLine } from "../../corpus/read.ts";
import type { Theory } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Learned } from "../../learners/learner.ts";
import type { LearnRequest } from "./request.ts";

export interface SourceLine extends CorpusLine {
  readonly file: string;
}

/** What `learn` has to show, as text or as JSON. */
export interface Report {
  readonly request: LearnRequest;
  readonly theory: Theory<never>;
  readonly corpus: readonly SourceLine[];
  readonly learned: Learned;
  /** With `--all`. */
  readonly models: readonly Model[] | undefined;
}
