// A categorial grammar: all syntax is in the lexicon, and the only rule is function application.
import { all, assume, couldMean, defineTheory, either, ensure, fracture, givenWords, oneOf } from "ambling";
import { meaningOf, Span, split, tabled, term, unknown, valueOf, variable } from "ambling";
import type { Body, DerivationTree, Meaning, Program, Tree, Unknown } from "ambling";

/** X/Y makes an X with a Y on its right, and X\Y with a Y on its left. Slashes group to the left. */
const functors = String.raw`NP/N NP\N N/N N\N S/NP S\NP S/NP/NP S/NP\NP S\NP/NP S\NP\NP`.split(" ");
const categoryOf = (word: string): Unknown<string> => unknown("category", word, ["NP", "N", ...functors]);
const entry = (word: string, category: string, meaning: Meaning): Program<unknown> =>
  all([assume(categoryOf(word), category), assume(meaningOf(word), meaning)]);

const rules = functors.map((functor) => {
  const [result, slash, argument] = functor.split(/([/\\])(?=\w+$)/);
  return { functor, result, argument, side: slash === "/" ? "initial" : "final" } as const;
});

/** An argument fills the functor's last open place: SEE(?0, ?1) and mary make SEE(?0, mary). */
function apply(f: Meaning, x: Meaning, last = variable(f.variables - 1)): Meaning {
  if (f.args.length === 0) return f === last ? x : f;
  return term(f.name, ...f.args.map((part) => apply(part, x, last)));
}

/** These words are a phrase with this category and this meaning. */
const phrase = tabled(function* (category: string, words: Span, meaning: Meaning): Body<unknown> {
  yield* couldMean(words, meaning);
  if (words.length === 1) return yield* entry(String(words), category, meaning);
  const { functor, side, argument } = yield* oneOf(rules.filter((rule) => rule.result === category));
  const [near, far] = yield* split(words, side);
  const { rest: f, part: x } = yield* fracture(meaning);
  yield* ensure(apply(f, x) === meaning, "an argument fills the last open place");
  yield* all([phrase(functor, near, f), phrase(argument, far, x)]);
}, "phrase");

/** What some words mean, as a phrase of a category. */
const heard = tabled(function* (category: string, words: Span): Body<Meaning> {
  if (words.length === 1) {
    yield* assume(categoryOf(String(words)), category);
    return yield* valueOf(meaningOf(String(words)));
  }
  const { functor, side, argument } = yield* oneOf(rules.filter((rule) => rule.result === category));
  const [near, far] = yield* split(words, side);
  const [f, x] = yield* all([heard(functor, near), heard(argument, far)]);
  yield* ensure(f.variables > 0 && x.variables === 0, "only a functor has open places");
  return apply(f, x);
}, "heard");

/** The words for a meaning, as a phrase of a category: one word of the model, or two phrases. */
const said = tabled(function* (category: string, meaning: Meaning): Body<string[]> {
  if (yield* oneOf([true, false])) {
    const word = yield* oneOf(yield* givenWords());
    yield* entry(word, category, meaning);
    return [word];
  }
  const { functor, side, argument } = yield* oneOf(rules.filter((rule) => rule.result === category));
  const { rest: f, part: x } = yield* fracture(meaning);
  yield* ensure(apply(f, x) === meaning, "an argument fills the last open place");
  const [near, far] = yield* all([said(functor, f), said(argument, x)]);
  return side === "initial" ? [...near, ...far] : [...far, ...near];
}, "said");

function treeOf({ args, children }: DerivationTree): Tree {
  const [label, words, meaning] = args.map(String);
  const parts = children.filter(({ name }) => name === "phrase").map(treeOf);
  if (parts.length === 0) return { label, meaning, children: [{ label: words, children: [] }] };
  return { label, meaning, children: parts[0].label[label.length] === "/" ? parts : parts.reverse() };
}

export default defineTheory<Meaning>({
  name: "categorial",
  unknownsOf: (word) => [categoryOf(word), meaningOf(word)],
  explain: ({ words, meanings }) => either(...meanings.map((each) => phrase("S", Span.of(words), each))),
  interpret: (words) => heard("S", Span.of(words)),
  express: (meaning) => said("S", meaning),
  treeOf: ({ children }) => treeOf(children[0]),
});
