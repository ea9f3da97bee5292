import { convert, type Corpus, english, synthetic } from "../corpora.ts";
import { beyond, type Possible } from "../possible.ts";
import type { Cost, Group, Result, Row } from "../row.ts";
import { commandTrials, learn } from "../systems/ambling.ts";
import { learnByClingo } from "../systems/clingo.ts";

const exactValues = (corpus: Corpus): Possible => learn(corpus.file()).possible;

/** `weak` must keep every value that `exact` does. */
function weakRow(corpus: Corpus): Row {
  return {
    name: `learner weak ${corpus.name}`,
    trials: commandTrials(() => {
      const { possible, ...cost } = learn(corpus.file(), "--learner=weak");
      const exact = exactValues(corpus);
      const [lost] = beyond(exact, possible);
      if (lost !== undefined) throw new Error(`it lost ${lost}`);
      return { ...cost, answer: `exact's values and ${beyond(possible, exact).length} more` };
    }),
  };
}

/** Two systems may rightly hold different hypotheses, so each is held against the values of `exact` instead. */
function hypothesis({ possible, ...cost }: Cost & { possible: Possible }, corpus: Corpus): Result {
  const open = Object.keys(possible).find((unknown) => possible[unknown].length !== 1);
  if (open !== undefined) throw new Error(`it gave ${open} ${possible[open].length} values`);
  const [wrong] = beyond(possible, exactValues(corpus));
  if (wrong !== undefined) throw new Error(`it gave ${wrong}, which is in no model`);
  return { ...cost, answer: `${Object.keys(possible).length} of exact's values` };
}

function hypothesisRow(learner: string, corpus: Corpus): Row {
  return {
    name: `learner ${learner} ${corpus.name}`,
    against: "clingo",
    trials: {
      ...commandTrials(() => hypothesis(learn(corpus.file(), `--learner=${learner}`), corpus)),
      clingo: () => hypothesis(learnByClingo(convert(corpus, "asp").facts, "one"), corpus),
    },
  };
}

/** The learners besides `blind` and `exact`. Those that hold one hypothesis stand beside clingo finding one model. */
export function learnerRows(seed: string): Group {
  const corpora = [english, synthetic(200, 50, seed)];
  return {
    rows: [
      ...corpora.map(weakRow),
      ...["version-space", "revision"].flatMap((learner) =>
        corpora.map((corpus) => hypothesisRow(learner, corpus)),
      ),
    ],
  };
}
