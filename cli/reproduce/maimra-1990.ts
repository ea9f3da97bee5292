import { readModel } from "../../corpus/model-file.ts";
import { thesisGrammars } from "../../grammars/context-free/thesis.ts";
import { exact } from "../../learners/exact.ts";
import {
  corpusFiles,
  corpusOf,
  type Experiment,
  type Figure,
  propositionsIn,
  propositionsOf,
} from "./experiment.ts";
import { maimra } from "./maimra.ts";

const figure4: Figure = {
  the: ["DET", "⊥"],
  cup: ["N", "cup"],
  slid: ["V", "GO(?0, PATH(FROM(?1), TO(?2)))"],
  from: ["P", "AT(?0)"],
  to: ["P", "AT(?0)"],
  john: ["N", "John"],
  mary: ["N", "Mary"],
  bill: ["N", "Bill"],
};

/** The categories that the paper's footnote 3 gives in advance. */
const given = { john: "N", mary: "N", bill: "N", from: "P", to: "P", the: "DET" };
const propositions = Object.fromEntries(
  Object.entries(given).map(([word, category]) => [`category(${word})`, category]),
);
const priorFile = `${JSON.stringify({ format: 1, theory: "maimra", propositions }, null, 2)}\n`;
const prior = readModel(maimra, priorFile);

const isOfFigure = (proposition: string): boolean =>
  Object.hasOwn(figure4, /\((.*?)\)/.exec(proposition)![1]);
const isMeaning = (proposition: string): boolean => proposition.startsWith("meaning");

/** Siskind 1990. Only two of its scenarios are printed, so the corpus has some of ours. */
export const maimra1990Experiment: Experiment = {
  files: () => ({
    ...corpusFiles("scenes.jsonl", "enter.jsonl"),
    "prior.json": priorFile,
    "maimra.cfg": thesisGrammars.maimra,
  }),
  traces: [{ theory: maimra, corpora: ["scenes.jsonl"], prior }],
  *compare() {
    const scenes = corpusOf("scenes.jsonl");
    const learned = exact(maimra, scenes, { prior });
    yield {
      result: "Figure 4, given footnote 3 (3 scenarios are ours)",
      unit: "proposition",
      published: propositionsIn(figure4),
      ours: propositionsOf(learned).filter(isOfFigure),
    };
    yield {
      result: "Figure 4's meanings, from the scenes alone",
      unit: "proposition",
      published: propositionsIn(figure4).filter(isMeaning),
      ours: propositionsOf(exact(maimra, scenes)).filter(isOfFigure).filter(isMeaning),
    };
    const entered = propositionsOf(exact(maimra, corpusOf("scenes.jsonl", "enter.jsonl"), { prior })).filter(
      (proposition) => proposition.startsWith("meaning(entered)"),
    );
    const kinds = { BE: "to be somewhere", GO: "to go somewhere" };
    yield {
      result: "§6: enter may mean to be somewhere (our scenarios)",
      unit: "reading",
      published: Object.values(kinds),
      ours: entered.map(
        (proposition) => kinds[/= (\w+)/.exec(proposition)![1] as keyof typeof kinds] ?? proposition,
      ),
    };
  },
};
