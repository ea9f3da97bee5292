import { davra } from "../../grammars/davra/davra.ts";
import { exact } from "../../learners/exact.ts";
import {
  corpusFiles,
  corpusOf,
  type Experiment,
  type Figure,
  modelsIn,
  modelsOf,
  sourceOutside,
} from "./experiment.ts";

export const figure45: Figure = {
  john: ["N", "person1"],
  mary: ["N", "person2"],
  bill: ["N", "person3"],
  cup: ["N", "object1"],
  the: ["NSPEC", "⊥"],
  rolled: ["V", "GO(?0, PATH())"],
  ran: ["V", "GO(?0, ?1)"],
  slid: ["V", "GO(?0, PATH(?1, ?2))"],
  faced: ["V", "ORIENT(?0, TO(?1))"],
  from: ["N V P", "FROM(?0)"],
  to: ["N V P", "TO(?0)"],
};

const figure47: Figure = {
  taro: ["N", "person1"],
  eriko: ["N", "person2"],
  yasu: ["N", "person3"],
  chawan: ["N", "object1"],
  ga: ["VSPEC", "⊥"],
  korogashimashita: ["V", "GO(?0, PATH())"],
  hashirimashita: ["V", "GO(?0, ?1)"],
  suberimashita: ["V", "GO(?0, PATH(?1, ?2))"],
  tachimukau: ["V", "ORIENT(?0, ?1)"],
  kara: ["N V P", "FROM(?0)"],
  ni: ["N V P", "TO(?0)"],
};

/** Its trees are the built-in theory's, so that it is one file. */
function source(): string {
  const text = sourceOutside("grammars/davra/davra.ts").replace(
    /import \{ treeOf \}.*/,
    'import { davra as builtIn } from "ambling";\n\nconst treeOf = builtIn.treeOf!;',
  );
  return `${text}\nexport default davra;\n`;
}

/** Siskind 1992, §4.2. */
export const davraExperiment: Experiment = {
  files: () => ({ ...corpusFiles("english.jsonl", "japanese.jsonl"), "davra.ts": source() }),
  traces: [
    { theory: davra, corpora: ["english.jsonl"] },
    { theory: davra, corpora: ["japanese.jsonl"] },
  ],
  *compare() {
    yield {
      result: "Figure 4.5: English",
      unit: "model",
      published: modelsIn(figure45, ["head = initial", "spec = initial"]),
      ours: modelsOf(exact(davra, corpusOf("english.jsonl"))),
    };
    yield {
      result: "Figure 4.7: Japanese",
      unit: "model",
      published: modelsIn(figure47, ["head = final", "spec = initial"]),
      ours: modelsOf(exact(davra, corpusOf("japanese.jsonl"))),
    };
  },
};
