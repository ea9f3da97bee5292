import { readModel } from "../../corpus/model-file.ts";
import { readCorpus } from "../../corpus/read.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import { kenunia } from "../../grammars/kenunia/kenunia.ts";
import { revision } from "../../learners/revision.ts";
import { packaged, packagedNames } from "../packaged.ts";
import { corpusFiles, corpusOf, type Experiment, factsOf, sourceOutside } from "./experiment.ts";

type Flat = Readonly<Record<string, string>>;

interface Page {
  readonly utterance: string;
  readonly retracted: Flat;
  readonly added: Flat;
}

const theory = kenunia();
const priorFile = packaged("examples/corpora/kenunia-prior.json");
const prior = readModel(theory, priorFile);

const figure411 = {
  lexicon: {
    N2: "cup",
    D2: "john mary bill",
    D0: "the",
    V0: "roll run slide face",
    P0: "to from",
    I0: "-ed",
    C0: "∅",
  },
  parameters: { initial: "P0 D0 I0", final: "V0 V1 I1 C0", right: "V2", left: "I0" },
};

function propositionsOfFigure(): string[] {
  const pairs = (rows: Flat): [string, string][] =>
    Object.entries(rows).flatMap(([key, names]) =>
      names.split(" ").map((name): [string, string] => [key, name]),
    );
  return [
    ...pairs(figure411.lexicon).flatMap(([[x, level], word]) => [
      `category(${word}) = ${x}`,
      `bar-level(${word}) = ${level}`,
    ]),
    ...pairs(figure411.parameters).map(
      ([side, label]) => `${["left", "right"].includes(side) ? "adjoin" : "head"} ${label} = ${side}`,
    ),
  ];
}

const listed = (flat: Flat): string[] =>
  Object.entries(flat)
    .map((pair) => pair.join(" = "))
    .sort();

const changesIn = (pages: readonly Page[]): string[] =>
  pages.map(
    ({ utterance, retracted, added }, index) =>
      `step ${index + 1}, ${utterance}: retracts {${listed(retracted).join(", ")}}, adds {${listed(added).join(", ")}}`,
  );

/** The theory has a file for each principle. */
function sources(): Record<string, string> {
  const folder = "grammars/kenunia";
  const files = packagedNames(folder).map((name) => [name, sourceOutside(`${folder}/${name}`)]);
  const texts: Record<string, string> = Object.fromEntries(files);
  return { ...texts, "kenunia.ts": `${texts["kenunia.ts"]}\nexport default kenunia;\n` };
}

/** Siskind 1992, §4.3.6 and Appendix B. */
export const kenuniaExperiment: Experiment = {
  files: () => ({ ...corpusFiles("kenunia.jsonl"), "prior.json": priorFile, ...sources() }),
  traces: [{ theory, corpora: ["kenunia.jsonl"], learner: "revision", prior }],
  *compare() {
    const corpus = corpusOf("kenunia.jsonl");
    const steps = revision(theory, corpus, { prior, trace: true }).steps!;
    yield {
      result: "Appendix B: culprits and additions",
      unit: "step",
      published: changesIn(JSON.parse(packaged("examples/published/appendix-b.json")).steps),
      ours: changesIn(
        steps.map(({ observation, retracted, added }) => ({
          utterance: corpus[observation].utterance,
          retracted: printModel(retracted),
          added: printModel(added),
        })),
      ),
    };
    yield {
      result: "Figure 4.11",
      unit: "proposition",
      published: propositionsOfFigure(),
      ours: factsOf(steps.at(-1)!.model),
    };
    const overt = readCorpus("that John roll -ed;AGENT(person1);THEME(person1)");
    const { model } = revision(theory, [...corpus, ...overt], { prior });
    yield {
      result: "§4.3.6: with an overt complementizer",
      unit: "setting",
      published: ["head C0 = initial"],
      ours: model ? factsOf(model).filter((fact) => fact.startsWith("head C0")) : [],
    };
  },
};
