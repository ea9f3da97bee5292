import { ok } from "node:assert";
import {
  assume,
  between,
  cost,
  decision,
  forestOf,
  logWeight,
  oneOf,
  recall,
  search,
  tabled,
  unknown,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { normalize, Weighing } from "../../engine/forest/weighing.ts";
import { check } from "../support/check.ts";

const tree = tabled(function* (from, to) {
  if (to - from === 1) return yield* assume(unknown("leaf", from), yield* oneOf([0, 1]));
  const middle = yield* between(from + 1, to - 1);
  yield* cost(middle / 10);
  yield* assume(unknown("width", [from, to]), 2 + ((middle - from) % 2));
  yield* tree(from, middle);
  yield* tree(middle, to);
});

test("the inside sum is the fold's, and an expected count is its slope", (t) => {
  const logs = fc.array(fc.double({ min: -3, max: 3, noNaN: true }), { minLength: 4, maxLength: 4 });
  check(t, 30, fc.integer({ min: 1, max: 7 }), logs, fc.nat(3), (size, logs, value) => {
    const forest = forestOf(tree(0, size));
    const folded = (nudge) => logWeight(forest, (_, other) => logs[other] + (other === value ? nudge : 0));
    const weighing = new Weighing((leaf) => logs[leaf.value]);
    const total = normalize(forest.roots.map((root) => weighing.inside(root)));
    let expected = 0;
    weighing.expect(forest.roots, total, (leaf, count) => (expected += leaf.value === value ? count : 0));
    ok(Math.abs(total - folded(0)) < 1e-9);
    ok(Math.abs(expected - (folded(1e-5) - folded(-1e-5)) / 2e-5) < 1e-3);
  });
});

test("with no learner to count them, decisions pass and no table is pruned", (t) => {
  const picks = decision("picks", (_, number) => ({ draws: [[unknown("pick"), number]] }));
  const pick = tabled(
    function* () {
      const number = yield* between(1, 4);
      yield* picks(number);
      return yield* recall(unknown("pick"), 1, number);
    },
    "pick",
    { keep: 1 },
  );
  t.deepEqual([...search(pick())], [1, 2, 3, 4]);
  t.throws(() => [...search(recall(unknown("pick"), 1))], { message: /only the weighted learner/ });
});
