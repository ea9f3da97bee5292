// A user's file. It is checked against the installed declarations, then run.
import {
  all,
  allValues,
  assume,
  between,
  type Body,
  davra,
  either,
  ensure,
  exact,
  fail,
  map,
  nondet,
  oneOf,
  permutations,
  readCorpus,
  search,
  tabled,
  unknown,
  valueOf,
} from "ambling";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const is =
  <Expected>() =>
  <Actual>(value: Actual, same: Same<Actual, Expected>) => [value, same];

const head = unknown("head", undefined, ["initial", "final"]);

const length = tabled(function* (words: string[]): Body<number> {
  return words.length === 0 ? 0 : 1 + (yield* length(words.slice(1)));
});

const typed = nondet(function* (n: number) {
  is<number>()(yield* between(1, n), true);
  is<"initial" | "final">()(yield* valueOf(head), true);
  is<number | "a">()(yield* either(length(["x"]), oneOf(["a"]), fail()), true);
  is<[number, "a"]>()(yield* all([length([]), oneOf(["a"])]), true);
  is<number[]>()(yield* allValues(between(1, n)), true);
  is<number[]>()(yield* map([1], (m) => between(m, m)), true);
  is<string[]>()(yield* permutations([String(n)]), true);
  yield* ensure(n > 0, "a reason");
  return String(n);
});

export function mistakes() {
  // @ts-expect-error: not in the domain
  assume(head, "medial");
  // @ts-expect-error: the wrong type of argument
  typed("1");
  // @ts-expect-error: a generator is not a program
  search((function* () {})());
}

const answers = [...search(typed(1))];
is<string[]>()(answers, true);
console.log(answers.length, String(exact(davra, readCorpus("jo ran,RUN(jo)")).count));
