// Depth-first, but each choice starts at its middle alternative and works outward. Where a theory chooses a cut
// in a phrase, that tries the balanced trees first.
//
//   ambling learn corpus.jsonl --learner blind --strategy middle-out.ts
import type { Strategy } from "ambling";

export default {
  ordering: () => (count) => (turn) =>
    Math.floor((count - 1) / 2) + (turn % 2 === 0 ? -turn / 2 : (turn + 1) / 2),
} satisfies Strategy;
