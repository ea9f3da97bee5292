// A trigger-based learner for any theory, in the manner of Gibson and Wexler's Triggering Learning Algorithm.
// It remembers nothing but its hypothesis, so it can stay at a local maximum for ever.
//
//   ambling learn corpus.jsonl --learner trigger.ts --seed 1 --trace
import { defineLearner } from "ambling";

export default defineLearner({
  name: "trigger",
  start({ theory, random }) {
    return (utterance, hypothesis) => {
      // Error-driven: while there is an analysis, it only fills in what is not yet set.
      const analysis = utterance.analyse(hypothesis);
      if (analysis !== undefined) return hypothesis.merge(analysis.assumptions);

      // Single value: it gives up one parameter, or the entry of one word, by chance.
      const suspects = [
        ...theory.parameters.map((parameter) => [parameter]),
        ...utterance.words.map((word) => theory.unknownsOf(word)),
      ].filter((unknowns) => unknowns.some((unknown) => hypothesis.has(unknown)));
      const rest = hypothesis.deleteAll(random.pick(suspects) ?? []);

      // Greedy: it changes only if a new value gives the utterance an analysis.
      const repair = utterance.analyse(rest);
      return repair === undefined ? hypothesis : rest.merge(repair.assumptions);
    };
  },
});
