import { readFileSync } from "node:fs";
import { readCorpus } from "ambling";

export const corpusPath = (name) => `examples/corpora/${name}.jsonl`;

export const corpusNamed = (name) => readCorpus(readFileSync(corpusPath(name), "utf8"));

/** What an independent solver found, with each model as a flat object. */
export function expectedFor(name) {
  const { models, countAfterEachUtterance } = JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
  const flat = ({ parameters, lexicon }) => ({
    ...parameters,
    ...Object.fromEntries(
      Object.entries(lexicon).flatMap(([word, entry]) =>
        Object.entries(entry).map(([name, value]) => [`${name}(${word})`, value]),
      ),
    ),
  });
  return { models: models.map(flat), counts: countAfterEachUtterance };
}

/** Flat models as a set, for comparison. */
export const asSet = (models) => models.map((model) => JSON.stringify(Object.entries(model).sort())).sort();
