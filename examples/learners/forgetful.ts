// A learner to start from. It holds one hypothesis, and hears one utterance at a time, under any theory.
// See "Writing a learner" in docs/learning.md of the package.
import { defineLearner } from "ambling";

export default defineLearner({
  name: "forgetful",
  // Called once for each run. Keep in its variables whatever else the learner should remember.
  start() {
    return (utterance, hypothesis) => {
      // Where there is no analysis, it forgets what it held of the words and the parameters, and reads afresh.
      const doubted = utterance.analyse(hypothesis) ? [] : utterance.unknowns;
      const kept = hypothesis.deleteAll(doubted);
      return kept.merge(utterance.analyse(kept)?.assumptions ?? []);
    };
  },
});
