// Programs and search
export { InputError, ProgramError } from "./engine/errors.ts";
export type { Failure, NamedCall, SearchEvent, Statistics } from "./engine/events.ts";
export { LimitError, type Limits } from "./engine/limits.ts";
export { all } from "./engine/operators/all.ts";
export { between, cost, either, ensure, fail, oneOf } from "./engine/operators/choice.ts";
export { followed } from "./engine/operators/followed.ts";
export { map, permutations, splits, subsets } from "./engine/operators/lists.ts";
export { allValues, not, once } from "./engine/operators/nested.ts";
export { nondet } from "./engine/operators/procedure.ts";
export type { AnswerOf, Body, Effect, Program } from "./engine/program.ts";
export { search, type Search, type SearchOptions, type Status } from "./engine/search.ts";
export {
  type Branch,
  byPriority,
  type Frontier,
  strategies,
  type Strategy,
  type StrategyName,
} from "./engine/strategies.ts";
export { compareText } from "./engine/show.ts";
export { interned } from "./engine/structure.ts";
export { tabled } from "./engine/tabling/tabled.ts";
export { type FailureGroup, whyNot, type WhyNot } from "./engine/why-not.ts";

// Logic variables
export { isVariable, type Variable } from "./engine/logic/variable.ts";
export { differ, fresh, resolve, unify } from "./engine/operators/logic.ts";

// Unknowns and theories
export { assume, couldBe, guess, valueOf } from "./engine/operators/assumptions.ts";
export { type Account, decision, likeliest, recall } from "./engine/operators/decisions.ts";
export { givenValue, givenWords } from "./engine/operators/given.ts";
export type { Blame, Repair } from "./engine/blame.ts";
export { type Diagnosis, whyNoAnalysis } from "./engine/diagnosis.ts";
export type { Objection } from "./engine/principles.ts";
export type { FirstAnswers, Found } from "./engine/first-answers.ts";
export { generate, type GenerateOptions } from "./engine/generate.ts";
export { type Parse, parse, type ParseOptions } from "./engine/parse.ts";
export { type Analysis, analysesOf } from "./engine/analyses.ts";
export {
  defineTheory,
  type Known,
  type Notation,
  type Observation,
  type Theory,
  type Tree,
} from "./engine/theory.ts";
export { type Model, printModel } from "./engine/unknowns/model.ts";
export { unknown, type Unknown } from "./engine/unknowns/unknown.ts";

// Forests
export { best, nBest } from "./engine/forest/best.ts";
export type { DerivationTree } from "./engine/forest/derivations.ts";
export { forestOf } from "./engine/forest/build.ts";
export { countDerivations, fold, logWeight, type Semiring } from "./engine/forest/fold.ts";
export type { Forest } from "./engine/forest/forest.ts";

// Meanings and grammars
export { Blank, utterancesOf, wordIn } from "./grammars/blank.ts";
export { contextFree } from "./grammars/context-free/theory.ts";
export { thesisGrammars } from "./grammars/context-free/thesis.ts";
export { davra } from "./grammars/davra/davra.ts";
export { kenunia, type KenuniaOptions } from "./grammars/kenunia/kenunia.ts";
export { withGuesswork } from "./grammars/meanings/guesswork.ts";
export { fracture, type Fracture, fractureOrNone, link, submeaning } from "./grammars/meanings/linking.ts";
export {
  asMeaning,
  constant,
  type Meaning,
  none,
  type Pattern,
  term,
  variable,
} from "./grammars/meanings/meaning.ts";
export { mayOccurIn } from "./grammars/meanings/parts.ts";
export { readMeaning } from "./grammars/meanings/read.ts";
export { divide, divideOrNone, mayMean, means, reversible } from "./grammars/meanings/reversible.ts";
export type { Sense } from "./grammars/meanings/sketch.ts";
export { couldMean, meaningOf, readWordMeaning } from "./grammars/meanings/words.ts";
export { phrasal } from "./grammars/phrasal/phrasal.ts";
export { referent } from "./grammars/referent.ts";
export {
  consult,
  type PrologOptions,
  type PrologProgram,
  prologTheory,
  type PrologTheoryOptions,
} from "./grammars/prolog/entry.ts";
export { anyWords, oneWord, type Side, sides, someWords, Span, split, splitWithin } from "./grammars/span.ts";
export { submeanings } from "./grammars/submeanings.ts";
export { brackets, together } from "./grammars/tree.ts";

// Learners
export { blind, type BlindOptions } from "./learners/blind.ts";
export { type Conflict, findConflict } from "./learners/conflict.ts";
export { exact, type ExactOptions } from "./learners/exact.ts";
export type { Learned, LearnerOptions, Narrowed, Progress } from "./learners/learner.ts";
export type { Revised, RevisingOptions, Step } from "./learners/hypothesis/hypothesis.ts";
export { type Ruling, whatRulesOut } from "./learners/ruling.ts";
export { type Chance, defineLearner, type Heard, type OnlineLearner } from "./learners/contract.ts";
export { type Converged, learnOnline, type OnlineOptions } from "./learners/online.ts";
export { reordered } from "./learners/order.ts";
export { revision } from "./learners/revision.ts";
export { versionSpace, type VersionSpace, type VersionSpaceOptions } from "./learners/version-space.ts";
export { type Reading, type WeightedParse, WeightedParser } from "./learners/weighted/parser.ts";
export { type Weighted, weighted, type WeightedOptions } from "./learners/weighted/weighted.ts";
export { weak } from "./learners/weak.ts";

// Corpora and model files
export { readModel, writeModel } from "./corpus/model-file.ts";
export { type CorpusLine, readCorpus } from "./corpus/read.ts";
export { type Language, type LanguageOptions, synthesize } from "./corpus/synthesize.ts";
export { wordsOf } from "./corpus/words.ts";
