import { readCorpus } from "../../corpus/read.ts";
import { writeWords } from "../../corpus/worden/model.ts";
import { streamOf, taken } from "../../corpus/worden/stream.ts";
import { seeded } from "../../engine/random.ts";
import { same } from "../../grammars/worden/algebra.ts";
import { englishLines } from "../../grammars/worden/english/english.ts";
import { generate } from "../../grammars/worden/generate.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { meaningOf } from "../../grammars/worden/notation.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { understand } from "../../grammars/worden/understand.ts";
import { spellingOf, type Word } from "../../grammars/worden/word.ts";
import { printCore, readWord } from "../../grammars/worden/word-notation.ts";
import { learnWords } from "../../learners/worden/learn.ts";
import { packaged } from "../packaged.ts";
import { learnBack } from "../worden/trial.ts";
import type { Comparison, Experiment } from "./experiment.ts";

const samplesFile = (): string => packaged("examples/worden/appendix-d.jsonl");

const wordsByPart = (): [string, Word[]][] =>
  Object.entries(englishLines()).map(([part, lines]) => [part, lines.map(readWord)]);

function* samples(lexicon: Lexicon): Generator<Comparison> {
  const lines = readCorpus(samplesFile()).map((line) => ({ ...line, meaning: meaningOf(line.meanings[0]) }));
  const means = (words: readonly string[] = [], meaning: Script): boolean =>
    understand(lexicon, words, { most: 1 }).readings.some((reading) => same(reading.meaning, meaning));
  const compared = (result: string, passes: (line: (typeof lines)[number]) => boolean): Comparison => ({
    result,
    unit: "sentence",
    published: lines.map(({ utterance }) => utterance),
    ours: lines.filter(passes).map(({ utterance }) => utterance),
  });
  yield compared("Appendix D: understood", ({ words, meaning }) => means(words, meaning));
  yield compared("Appendix D: generated", ({ meaning }) =>
    means(generate(lexicon, meaning, { most: 1 }).utterances[0]?.sounds, meaning),
  );
}

function learnedBack(lexicon: Lexicon, parts: readonly [string, Word[]][]): Comparison {
  const random = seeded(0);
  const trials = parts.map(([part, words]) => {
    const sense = words[random.below(words.length)];
    return { part, sense, ...learnBack(lexicon, sense, 0) };
  });
  return {
    result: "Learned from six examples",
    unit: "word",
    published: parts.map(([part]) => part),
    ours: trials.filter(({ isSame, isOfUse }) => isSame && isOfUse).map(({ part }) => part),
    remark: `one of each part of speech, by lot: ${trials.map(({ sense }) => spellingOf(sense)).join(", ")}`,
  };
}

/** The paper chose its examples. These are as they come, and a third have the wrong meaning. */
function bootstrapped(lexicon: Lexicon): Comparison {
  const [published, utterances] = [50, 1500];
  const { learned } = learnWords(taken(streamOf(lexicon, { noise: 1 / 3 }), utterances));
  const right = new Set(lexicon.words.map(printCore));
  const { size } = new Set(learned.filter((word) => right.has(printCore(word))).map(spellingOf));
  const counts = (count: number): string[] =>
    Array.from({ length: Math.min(count, published) }, (_, index) => `word ${index + 1}`);
  return {
    result: "Learned from nothing",
    unit: "word",
    published: counts(published),
    ours: counts(size),
    remark: `${size} words in all, from ${utterances} utterances of which a third have a wrong meaning`,
  };
}

/** A learner who knows all but the verb "go" hears it in the present, and then in the past. */
function goed(lexicon: Lexicon): Comparison {
  const forms = lexicon.words.filter(({ meaning }) => meaning.slots.get("is") === "move.go");
  let prior: readonly Word[] = lexicon.words.filter((word) => !forms.includes(word));
  const stages = ["go", "went"].map((spelling) => {
    const using = forms.filter((word) => spellingOf(word) === spelling);
    prior = learnWords(taken(streamOf(lexicon, { using }), 30), { prior }).lexicon.words;
    const pasts = prior.filter(
      ({ meaning: { slots } }) => slots.get("is") === "move.go" && slots.get("time") === "past",
    );
    return `after "${spelling}", the past is ${pasts.map(spellingOf).join(" or ")}`;
  });
  return {
    result: '§3.10: "goed" comes and goes',
    unit: "stage",
    published: ['after "go", the past is goed', 'after "went", the past is went'],
    ours: stages,
  };
}

export const wordenExperiment: Experiment = {
  files: () => ({
    "english.ms": wordsByPart()
      .map(([part, words]) => `# ${part}\n${writeWords(words)}`)
      .join("\n"),
    "appendix-d.jsonl": samplesFile(),
  }),
  traces: [],
  *compare() {
    const parts = wordsByPart();
    const lexicon = new Lexicon(parts.flatMap(([, words]) => words));
    yield* samples(lexicon);
    yield learnedBack(lexicon, parts);
    yield bootstrapped(lexicon);
    yield goed(lexicon);
  },
};
