// UNDERSTAND: a semantic parser that is taught by example. See docs/understand.md.
export { paperExamples } from "./cli/understand/paper.ts";
export { wordNet } from "./cli/understand/wordnet.ts";
export { readConllu } from "./corpus/understand/conllu.ts";
export { readExamples } from "./corpus/understand/examples.ts";
export { readTaxonomy } from "./corpus/understand/taxonomy.ts";
export { readTypedDependencies } from "./corpus/understand/typed-dependencies.ts";
export type { Parse } from "./grammars/understand/dependencies.ts";
export { Lexicon } from "./grammars/understand/english/lexicon.ts";
export { OutsideGrammarError } from "./grammars/understand/english/parse.ts";
export type { WordNet } from "./grammars/understand/english/wordnet.ts";
export type { Example } from "./grammars/understand/example.ts";
export type { UnderstandOptions } from "./grammars/understand/interpret.ts";
export { ruleText } from "./grammars/understand/rule-text.ts";
export { collapseDerived, type Structure, withThreads } from "./grammars/understand/structure.ts";
export type { Universe } from "./grammars/understand/universe.ts";
export { SemanticParser, type Warning } from "./learners/understand/teach.ts";
