import { readModel } from "../../corpus/model-file.ts";
import { davra } from "../../grammars/davra/davra.ts";
import { versionSpace } from "../../learners/version-space.ts";
import { counted } from "../printable.ts";
import { figure45 } from "./davra.ts";
import { corpusFiles, corpusOf, type Experiment, factsOf, modelsIn, modelsOf } from "./experiment.ts";

const priorFile = `${JSON.stringify({ format: 1, theory: "davra", propositions: { head: "initial", spec: "initial" } }, null, 2)}\n`;
const prior = readModel(davra, priorFile);

/** Siskind 1992, §4.2.1: the English corpus, with the parameters given. */
export const versionSpaceExperiment: Experiment = {
  files: () => ({ ...corpusFiles("english.jsonl"), "prior.json": priorFile }),
  traces: [{ theory: davra, corpora: ["english.jsonl"], learner: "version-space", prior }],
  *compare() {
    const published = modelsIn(figure45, factsOf(prior));
    const { model, passes, models } = versionSpace(davra, corpusOf("english.jsonl"), { prior, all: true });
    const found = model && factsOf(model).join("; ");
    yield {
      result: "§4.2.1: converges within Figure 4.5",
      unit: "lexicon",
      published: [published.find((lexicon) => lexicon === found) ?? "one of those of Figure 4.5"],
      ours: found === undefined ? [] : [found],
      remark: `${counted(passes, "pass")} here, and 2 in the thesis, whose choices among equals are not recorded`,
    };
    yield {
      result: "§4.2.1: every solution",
      unit: "lexicon",
      published,
      ours: modelsOf({ models: models! }),
    };
  },
};
