import { readExamples } from "../../corpus/understand/examples.ts";
import { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import { type Example, isNegative, textOf } from "../../grammars/understand/example.ts";
import { SemanticParser } from "../../learners/understand/teach.ts";
import { packaged } from "../packaged.ts";
import { paperExamples } from "../understand/paper.ts";
import { wordNet } from "../understand/wordnet.ts";
import type { Comparison, Experiment } from "./experiment.ts";

interface Claim {
  readonly claim: string;
  readonly examples: readonly string[];
  /** What each sentence gives. */
  readonly results: Readonly<Record<string, string>>;
}

const fileOf = (name: string): string => packaged(`examples/understand/${name}`);

const claims = (): Claim[] => JSON.parse(fileOf("published.json")).claims;

const nameOf = ({ sentence, line }: Example): string => `line ${line}, ${textOf(sentence)}`;

function* appendix(lexicon: Lexicon): Iterable<Comparison> {
  const examples = paperExamples();
  const negatives = examples.filter(isNegative);
  const parser = new SemanticParser(lexicon);
  let needed = 0;
  for (const example of examples) {
    if (isNegative(example) && parser.makes(example)) needed++;
    parser.teach([example], { retry: false });
  }
  const { rules, lessons } = parser;
  yield {
    result: "§2.4: rules",
    unit: "rule",
    published: Array.from({ length: 18 }, (_, index) => `rule ${index + 1}`),
    ours: rules.map(({ number }) => `rule ${number}`),
    remark: `from ${lessons.length} positive and ${negatives.length} negative examples; only the number is published`,
  };
  yield {
    result: "A.2: positive examples that come out",
    unit: "example",
    published: examples.filter((example) => !isNegative(example)).map(nameOf),
    ours: lessons.filter((lesson) => !lesson.fails(rules, {})).map(({ example }) => nameOf(example)),
  };
  yield {
    result: "A.2: negative examples that no universe has",
    unit: "example",
    published: negatives.map(nameOf),
    ours: negatives.filter((example) => !parser.makes(example)).map(nameOf),
    remark: `the rules made ${needed} of them just before they were taught`,
  };
}

function figure8(lexicon: Lexicon): Comparison {
  const parser = new SemanticParser(lexicon);
  const [right, reversed] = [
    '(r "thing role" (t man) (d ate (t tomato)))',
    '(r "thing role" (t tomato) (d ate (t man)))',
  ];
  return {
    result: "Figure 8: subject and object",
    unit: "universe",
    published: [`after example 1: ${right}`, `after example 1: ${reversed}`, `after example 2: ${right}`],
    ours: readExamples(fileOf("figure-8.txt")).flatMap((example, index) => {
      parser.teach([example]);
      const results = parser.universes("man ate tomato").universes.map(({ result }) => result);
      return results.filter(Boolean).map((result) => `after example ${index + 1}: ${result}`);
    }),
  };
}

function tested({ claim, examples, results }: Claim, lexicon: Lexicon): Comparison {
  const parser = new SemanticParser(lexicon);
  for (const name of examples) parser.teach(readExamples(fileOf(name)), { retry: false });
  const fact = (sentence: string, result: string): string => `${sentence} gives ${result || "nothing"}`;
  return {
    result: claim,
    unit: "sentence",
    published: Object.entries(results).map(([sentence, result]) => fact(sentence, result)),
    ours: Object.keys(results).map((sentence) => fact(sentence, parser.understand(sentence).result)),
  };
}

/** Cooper 2009, §2 and Appendix A. */
export const understandExperiment: Experiment = {
  files() {
    const names = [...claims().flatMap(({ examples }) => examples), "figure-8.txt"];
    return Object.fromEntries(names.map((name) => [name, fileOf(name)]));
  },
  traces: [],
  *compare() {
    const lexicon = new Lexicon(wordNet());
    yield* appendix(lexicon);
    for (const claim of claims()) yield tested(claim, lexicon);
    yield figure8(lexicon);
  },
};
