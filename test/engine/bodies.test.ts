// A body that breaks the engine's rules is refused, and one that keeps them is not.
import {
  assume,
  between,
  either,
  ensure,
  fail,
  map,
  nondet,
  not,
  oneOf,
  ProgramError,
  unknown,
} from "ambling";
import test from "ava";
import { answers } from "../support/programs.ts";

test("impure replay is an error that the body cannot catch", (t) => {
  const list = nondet(function* () {
    return [];
  });
  let counter;
  const bodies = [
    function* () {
      if (counter++ === 0) yield* oneOf([1, 2]);
    },
    function* () {
      yield* between(0, ++counter);
    },
    function* () {
      try {
        yield* counter++ === 0 ? oneOf([1, 2]) : between(1, 2);
      } catch {
        return "caught";
      }
    },
    function* () {
      const items = yield* list();
      items.push(yield* oneOf([1, 2]));
    },
  ];
  for (const body of bodies) {
    counter = 0;
    t.throws(() => answers(body), { instanceOf: ProgramError, message: /replay .* diverged/ });
  }
});

test("a forgotten yield* is never silent", (t) => {
  const check = nondet(() => fail());
  const bodies = [
    function* () {
      ensure(false);
      return 1;
    },
    function* () {
      const x = yield* oneOf([1, 2]);
      if (x === 1) fail("no");
      yield* oneOf([3]);
    },
    function* () {
      check();
    },
    function* () {
      ["a"].forEach((word) => assume(unknown("category", word), "N"));
    },
    function* () {
      return (ensure(`http://${1}` === ""), 1);
    },
    function* () {
      const stored = oneOf([1]);
      void ((yield* stored) > 1 ? ensure(true) : fail());
    },
    () =>
      map([1], function* (x) {
        ensure(x > 1);
      }),
    () => {
      ensure(false);
      return oneOf([1]);
    },
    () => ensure(not(oneOf([1]))),
    function* () {
      return oneOf([1, 2]) + 1;
    },
    function* () {
      if (not(oneOf([1]))) return 1;
    },
    function* () {
      yield ensure(false);
    },
    function* () {
      return oneOf([1, 2]);
    },
  ];
  for (const body of bodies)
    t.throws(() => answers(body), { instanceOf: ProgramError, message: /yield\*/ }, String(body));
});

test("a program that is handed on, or is one of several to pick from, is not forgotten", (t) => {
  const note = () => {};
  t.deepEqual(
    answers(function* () {
      note();
      return yield* yield* oneOf([either(fail(), oneOf([1])), oneOf([2])]);
    }),
    [1, 2],
  );
  t.deepEqual(
    answers(function* () {
      note();
      const options = [oneOf([1]), fail(), oneOf([2])];
      return yield* options[yield* between(0, 2)];
    }),
    [1, 2],
  );
  t.deepEqual(
    answers(function* () {
      const digit = between(1, 2);
      note(["b", "a"].sort());
      return yield* map(["a"], () => digit);
    }),
    [[1], [2]],
  );
});
