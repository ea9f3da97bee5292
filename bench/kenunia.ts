// Times all the analyses of an utterance under Kenunia, by the tabled grammar or by plain generate-and-filter.
// Usage: node --import HOOK bench/kenunia.ts tabled|plain five|ten
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { analysesOf, brackets, kenunia, printModel, readCorpus, readModel, revision } from "ambling";
import { plainAnalyses, type PlainAnalysis } from "../test/support/plain-kenunia.ts";
import { projectFile } from "./files.ts";
import { printTimed } from "./timed.ts";

const [parser, length] = process.argv.slice(2);
const example = (name: string): string => readFileSync(projectFile(`examples/corpora/${name}`), "utf8");
const theory = kenunia();
const prior = readModel(theory, example("kenunia-prior.json"));
const [line] = readCorpus(
  length === "five"
    ? "Bill run -ed to Mary;AGENT(person3);THEME(person3);GOAL(person2)"
    : "The cup slide -ed from John to Mary to Bill;THEME(object1);SOURCE(person1);GOAL(person2);GOAL(person3)",
);
// The thesis's empty model has the referents and the grids. Figure 4.11 is what its learner adds to them.
// Learning it also warms up the tabled grammar, which flatters the ratio for ten words.
const model =
  length === "five" ? prior : revision(theory, readCorpus(example("kenunia.jsonl")), { prior }).model!;

function analyses(): PlainAnalysis[] {
  if (parser === "plain") return plainAnalyses(line.words, line.meanings.map(String), printModel(model));
  return Array.from(analysesOf(theory, line, { model }), ({ tree, cost, assumptions }) => ({
    tree: brackets(tree!),
    empties: cost,
    propositions: printModel(assumptions),
  }));
}

await printTimed(analyses, (found) => {
  const texts = found.map(({ tree, empties, propositions }) =>
    JSON.stringify([tree, empties, Object.entries(propositions).sort()]),
  );
  return [found.length, createHash("sha256").update(texts.sort().join("\n")).digest().readUIntBE(0, 3)];
});
