import { deepStrictEqual, ok, strictEqual } from "node:assert";
import {
  assume,
  blind,
  davra,
  defineLearner,
  defineTheory,
  exact,
  learnOnline,
  LimitError,
  oneOf,
  printModel,
  ProgramError,
  reordered,
  revision,
  synthesize,
  unknown,
  versionSpace,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { OrderedMap } from "immutable";
import trigger from "../../examples/learners/trigger.ts";
import middleOut from "../../examples/strategies/middle-out.ts";
import { checkedStrategy } from "../../learners/checked-strategy.ts";
import { check } from "../support/check.ts";

// Each meaning lists a value for each word.
const valueOfWord = (word) => unknown("value", word, [0, 1, 2]);
const listed = defineTheory({
  name: "listed",
  unknownsOf: (word) => [valueOfWord(word)],
  *explain({ words, meanings }) {
    const values = yield* oneOf(meanings);
    for (const [place, word] of words.entries()) yield* assume(valueOfWord(word), values[place]);
  },
});
const arbitraryCorpus = fc.array(
  fc.record({
    words: fc.array(fc.constantFrom(..."abc"), { minLength: 1, maxLength: 2 }),
    meanings: fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 5, size: "max" }),
  }),
  { minLength: 1, maxLength: 5 },
);
const learnerOf = (hear) => defineLearner({ name: "mine", start: () => hear });
const line = (word, ...values) => ({ words: [word], meanings: values.map((value) => [value]) });

test("whatever a learner does, what it converges on is a model", (t) => {
  const erratic = defineLearner({
    name: "erratic",
    start:
      ({ random }) =>
      ({ unknowns }, hypothesis) =>
        random.fraction() < 0.7 ? hypothesis : hypothesis.set(random.pick(unknowns), random.below(3)),
  });
  const ends = new Set();
  check(t, 300, arbitraryCorpus, fc.constantFrom(trigger, erratic), fc.nat(), (corpus, learner, seed) => {
    try {
      const { model } = learnOnline(learner, listed, corpus, { seed, limits: { passes: 15 } });
      const models = blind(listed, corpus).models();
      ok(models.some((other) => other.toMap().equals(model.toMap())));
      ends.add(`${learner.name} converged`);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      ends.add(`${learner.name} did not`);
    }
  });
  t.is(ends.size, 4);
});

test("a hypothesis that each line could extend in its own way is no model", (t) => {
  const idle = learnerOf((_, hypothesis) => hypothesis);
  t.throws(() => learnOnline(idle, listed, [line("a", 0), line("a", 1)]), { instanceOf: LimitError });
});

test("the trigger learner learns a language, changes one entry at a time, and repeats from its seed", (t) => {
  const corpus = [...synthesize({ vocabulary: 12, utterances: 60, candidates: 2 }).corpus];
  const learn = (options) => learnOnline(trigger, davra, corpus, { seed: 2, ...options });
  const { model, steps, retractions } = learn({ trace: true });
  t.is(exact(davra, corpus, { prior: model }).count, 1n);
  t.true(retractions > 0);
  t.true(
    steps.every(({ retracted }) => new Set([...retracted.keys()].map((one) => one.subject ?? one)).size <= 1),
  );
  t.true(
    steps.every(({ cost, added, retracted }) => cost !== undefined || added.size + retracted.size === 0),
  );
  t.like(learn({}), { retractions, model });
});

test("a learner sees no gold meaning, and no unknown that the prior sets", (t) => {
  const prior = OrderedMap([[valueOfWord("a"), 1]]);
  const corpus = [
    {
      words: ["a", "b"],
      meanings: [
        [0, 0],
        [1, 2],
      ],
      gold: [1, 2],
    },
  ];
  const spy = learnerOf((utterance, hypothesis) => {
    t.false("gold" in utterance);
    t.deepEqual(utterance.unknowns.map(String), ["value(b)"]);
    return hypothesis.merge(prior, utterance.analyse(hypothesis).assumptions);
  });
  t.deepEqual(printModel(learnOnline(spy, listed, corpus, { prior }).model), {
    "value(a)": "1",
    "value(b)": "2",
  });
});

test("a learner that breaks the contract is told how", (t) => {
  const a = valueOfWord("a");
  const faults = [
    [undefined, /start of mine must return a function/],
    [() => {}, /must return the next hypothesis, not undefined/],
    [async (_, hypothesis) => hypothesis, /not a Promise/],
    [() => new Map(), /not a Map/],
    [(utterance) => utterance.analyse(), /analyse needs a hypothesis/],
    [(_, hypothesis) => hypothesis.set("value(a)", 0), /not an unknown/],
    [(_, hypothesis) => hypothesis.set(a, 7), /set value\(a\) to 7, which is not one of 0, 1, 2/],
    [(_, hypothesis) => hypothesis.set(a, undefined), /use delete/],
    [(_, hypothesis) => hypothesis.set(valueOfWord("z"), 0), /no such unknown/],
    [(_, hypothesis) => hypothesis.set(valueOfWord("b"), 0), /the prior gives it 1/],
  ];
  const prior = OrderedMap([[valueOfWord("b"), 1]]);
  for (const [hear, message] of faults)
    t.throws(() => learnOnline(learnerOf(hear), listed, [line("a", 0)], { prior }), {
      instanceOf: ProgramError,
      message,
    });
});

test("the changes that a learner tells of add up to its result", (t) => {
  const inOrder = (theory, corpus, options) => exact(theory, corpus, { ...options, trace: true });
  check(t, 200, arbitraryCorpus, fc.constantFrom(inOrder, revision, versionSpace), (corpus, learn) => {
    let [believed, latest] = [OrderedMap(), 0];
    const onChange = ({ heard, values }) => {
      ok(heard > latest);
      [believed, latest] = [believed.merge(values).filter(({ length }) => length > 0), heard];
    };
    const { isConsistent, possible } = learn(listed, corpus, { onChange, limits: { passes: 1000 } });
    const flat = (map) => map.mapKeys(String).toObject();
    if (isConsistent) deepStrictEqual(flat(believed), flat(possible));
  });
});

test("an order is a permutation, and order 0 is the written one", (t) => {
  const items = [...Array(20).keys()];
  t.deepEqual(reordered(items, 0), items);
  check(t, 50, fc.integer({ min: 1, max: 2 ** 31 - 1 }), (order) => {
    deepStrictEqual(
      reordered(items, order).sort((a, b) => a - b),
      items,
    );
    ok(reordered(items, order).join() !== reordered(items, order - 1).join());
  });
});

test("the example strategy finds every model", (t) => {
  check(t, 100, arbitraryCorpus, (corpus) =>
    strictEqual(
      blind(listed, corpus, { strategy: checkedStrategy(middleOut) }).count,
      exact(listed, corpus).count,
    ),
  );
});

test("a strategy that would lose models is stopped", (t) => {
  const beam = () => {
    let kept = [];
    return { add: (branch) => (kept = [branch]), take: () => kept.pop() };
  };
  const faults = [
    [() => {}, /is an object/],
    [{ order: () => {} }, /but not order/],
    [{ frontier: [] }, /frontier must be a function/],
    [{ frontier: () => [] }, /add and take/],
    [{ frontier: beam }, /dropped a branch/],
    [{ frontier: () => ({ add() {}, take: () => null }) }, /take each branch/],
    [{ ordering: () => (turn) => turn }, /seed => count => turn => index/],
    [{ ordering: () => () => () => 0 }, /gave 0 at turn 1/],
  ];
  for (const [strategy, message] of faults)
    t.throws(
      () => blind(listed, [line("a", 0, 1), line("b", 0, 1)], { strategy: checkedStrategy(strategy) }),
      {
        instanceOf: ProgramError,
        message,
      },
    );
});
