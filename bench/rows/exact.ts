import { convert, type Corpus, english, japanese, synthetic } from "../corpora.ts";
import { fingerprint } from "../possible.ts";
import type { Group, Result, Row, Trials } from "../row.ts";
import { commandTrials, learn } from "../systems/ambling.ts";
import { learnByClingo } from "../systems/clingo.ts";

function byAmbling(corpus: Corpus, theory: string = "davra"): Trials {
  return commandTrials(() => {
    const { possible, count = "", ...cost } = learn(corpus.file(), `--theory=${theory}`);
    const models = count.length > 4 ? `10^${count.length - 1}` : count;
    return { ...cost, answer: fingerprint(possible), remark: `${models} models` };
  });
}

/** clingo finds only the possible values; `learn` also counts the models. */
function byClingo(corpus: Corpus, conversion: "timed" | "untimed"): Result {
  const converted = convert(corpus, "asp");
  const { seconds, megabytes, possible } = learnByClingo(converted.facts, "all");
  const answer = fingerprint(possible);
  if (conversion === "untimed") return { seconds, megabytes, answer };
  return {
    seconds: seconds + converted.seconds,
    megabytes: megabytes && Math.max(megabytes, converted.megabytes!),
    answer,
  };
}

function alone(corpus: Corpus): Row {
  return { name: `exact ${corpus.name}`, trials: byAmbling(corpus) };
}

function besideClingo(corpus: Corpus, conversion: "timed" | "untimed"): Row {
  const { name, trials } = alone(corpus);
  return { name, against: "clingo", trials: { ...trials, clingo: () => byClingo(corpus, conversion) } };
}

function maimra(corpus: Corpus, davra: Row): Row {
  return { name: `${davra.name} maimra`, against: davra, trials: byAmbling(corpus, "maimra") };
}

/** The whole `ambling learn` command: beside clingo, on ten times the corpus, on sparse ones, and for Maimra. */
export function exactRows(seed: string): Group {
  const small = synthetic(1000, 100, seed);
  const sparse = synthetic(1000, 1000, seed);
  const large = synthetic(10_000, 1000, seed);
  const [onSmall, onSparse, onLarge] = [
    besideClingo(small, "untimed"),
    alone(sparse),
    besideClingo(large, "untimed"),
  ];
  return {
    rows: [
      besideClingo(english, "timed"),
      besideClingo(japanese, "timed"),
      onSmall,
      onLarge,
      { ...alone(synthetic(100_000, 1000, seed)), against: onLarge },
      onSparse,
      alone(synthetic(1000, 10_000, seed)),
      maimra(small, onSmall),
      maimra(sparse, onSparse),
      maimra(large, onLarge),
    ],
  };
}
