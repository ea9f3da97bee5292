// `ambling/worden`: Worden's (1996) scripts, m-scripts and word learning.
export { artificialWords, type ArtificialOptions } from "./corpus/worden/artificial.ts";
export { type StreamLine, streamOf, type StreamOptions, taken } from "./corpus/worden/stream.ts";
export { includes, intersect, same, subtract, unify } from "./grammars/worden/algebra.ts";
export { englishWords } from "./grammars/worden/english/english.ts";
export {
  generate,
  type GenerateOptions,
  type Generation,
  type Utterance,
} from "./grammars/worden/generate.ts";
export { Lexicon } from "./grammars/worden/lexicon.ts";
export { mIncludes, mIntersect, mUnify } from "./grammars/worden/m-algebra.ts";
export { printScript, readScript } from "./grammars/worden/notation.ts";
export { information, type Script } from "./grammars/worden/script.ts";
export {
  type Reading,
  understand,
  type Understanding,
  type UnderstandOptions,
} from "./grammars/worden/understand.ts";
export { mScriptOf, type Word } from "./grammars/worden/word.ts";
export { printWord, readWord, readWords } from "./grammars/worden/word-notation.ts";
export { type LearnedWords, learnWords, type LearnWordsOptions } from "./learners/worden/learn.ts";
