import { convert, english, japanese } from "../corpora.ts";
import type { Group } from "../row.ts";
import { searchTrials } from "../systems/ambling.ts";
import { davraInProlog, searchBySwipl } from "../systems/prolog.ts";

/** Davra by chronological backtracking. The answer is the number of models. */
export const blindRows: Group = {
  rows: [english, japanese].map((corpus) => ({
    name: `blind ${corpus.name}`,
    against: "SWI-Prolog",
    trials: {
      ...searchTrials("blind", corpus.file()),
      "SWI-Prolog": () =>
        searchBySwipl({
          files: [davraInProlog, convert(corpus, "prolog").facts],
          search: "models(Models)",
          tally: "length(Models, Count), Tally = [Count]",
        }),
    },
  })),
};
