// NP → NP PP | noun, and PP → preposition NP. Tables make the left recursion end, and pack the parses.
import {
  best,
  type Body,
  cost,
  countDerivations,
  type DerivationTree,
  either,
  ensure,
  forestOf,
  nondet,
  tabled,
} from "ambling";

const prepositions = new Set(["in", "on", "near", "with"]);

/** Each rule takes the words and a position, and gives the position after the phrase. */
const np = tabled((words: string[], at: number) => either(modified(words, at), noun(words, at)), "NP");

const noun = nondet(function* (words: string[], at: number) {
  yield* ensure(at < words.length && !prepositions.has(words[at]), "a noun was expected");
  return at + 1;
});

const modified = nondet(function* (words: string[], at: number): Body<number> {
  const middle = yield* np(words, at);
  // Late closure: the longer the phrase that a PP attaches to, the dearer the parse.
  yield* cost(middle - at);
  return yield* pp(words, middle);
});

const pp = tabled(function* (words: string[], at: number): Body<number> {
  yield* ensure(prepositions.has(words[at]), "a preposition was expected");
  return yield* np(words, at + 1);
}, "PP");

const whole = nondet(function* (words: string[]) {
  yield* ensure((yield* np(words, 0)) === words.length, "words are left over");
});

function brackets({ name, args, children }: DerivationTree): string {
  const [words, at] = args as [string[], number];
  const word = name === "PP" || children.length === 0 ? [words[at]] : [];
  return `[${[name, ...word, ...children.map(brackets)].join(" ")}]`;
}

const forest = forestOf(whole("cats in boxes on tables near doors".split(" ")));
console.log(`${countDerivations(forest)} parses. The cheapest:`);
console.log(brackets(best(forest)!.children[0]));

const long = forestOf(whole(`cats${" in boxes".repeat(40)}`.split(" ")));
console.log(`With 40 PPs there are ${countDerivations(long)}.`);
