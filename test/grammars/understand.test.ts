import test from "ava";
import fc from "fast-check";
import { LimitError, search, strategies } from "ambling";
import {
  Lexicon,
  OutsideGrammarError,
  paperExamples,
  readExamples,
  SemanticParser,
  wordNet,
} from "ambling/understand";
import { text } from "../../grammars/understand/english/clauses.ts";
import { itemsOf } from "../../grammars/understand/english/tokens.ts";
import { Words } from "../../grammars/understand/english/words.ts";
import { byMerits, heuristics, scoreOf } from "../../grammars/understand/heuristics.ts";
import { Fragment } from "../../grammars/understand/fragment.ts";
import { Lattice } from "../../grammars/understand/lattice.ts";
import { linksOf } from "../../grammars/understand/links.ts";
import { collapseDerived, withThreads } from "../../grammars/understand/structure.ts";
import { threadOf } from "../../grammars/understand/thread.ts";
import { check } from "../support/check.ts";
import { PlainSearch } from "../support/plain-understand.ts";

const lexicon = new Lexicon(wordNet());
const paper = new SemanticParser(lexicon);
paper.teach(paperExamples(), { retry: false });

const at = (preposition, thing) => `(d "derived pathFunction" (d ${preposition} (d "thing at" ${thing})))`;
const place = (phrase) => {
  const [preposition, ...nouns] = phrase.split(" ");
  return at(
    preposition,
    nouns.slice(0, -1).reduceRight((inner, noun) => `(d ${noun} ${inner})`, `(t ${nouns.at(-1)})`),
  );
};
const moves = (subject, verb, ...path) =>
  `(d "derived trajectory" (r ${verb} (t ${subject}) (s ${['"thing path"', ...path.map(place)].join(" ")})))`;
const changes = (subject, verb) => `(d "derived transition" (d ${verb} (t ${subject})))`;
const asks = (auxiliary, about) => `(d "derived question" (d ${auxiliary} ${about}))`;
const denies = (about, word = "not") => `(d "derived negation" (d ${word} ${about}))`;
const isAt = (subject, phrase) => `(r "thing state" (t ${subject}) (s "thing location" ${place(phrase)}))`;
const touch = (a, b) => `(d "derived transition" (d appeared (r contact (t ${b}) (t ${a}))))`;

const sentences = {
  "Three ducks waddled across the muddy yard towards the pond.": moves(
    "ducks",
    "waddled",
    "across yard",
    "towards pond",
  ),
  "THE GEESE HAVE FLOWN OVER THE LAKE!": moves("geese", "flown", "over lake"),
  "my sister's rabbit is hopping into the garden": moves("rabbit", "hopping", "into garden"),
  "The dog will run.": moves("dog", "run"),
  "Flies fly.": moves("flies", "fly"),
  "Sue walked from New York to Quuxville": moves("sue", "walked", "from new-york", "to quuxville"),
  "he swam up to the edge of the pool": moves("he", "swam", "to edge pool"),
  "the cat jumped out of the box, over the chair, and onto the table": moves(
    "cat",
    "jumped",
    "out box",
    "over chair",
    "onto table",
  ),
  "dogs ran from the top of the hill to the foot of the tree": moves(
    "dogs",
    "ran",
    "from top hill",
    "to foot tree",
  ),
  "the keys were in the drawer of the desk": isAt("keys", "in drawer desk"),
  "there is a cat next to the stove": isAt("cat", "next-to stove"),
  "Is the cat in the box?": asks("is", isAt("cat", "in box")),
  "Whales are mammals.": '(r "thing classification" (t whales) (t mammals))',
  "Didn't the ghost vanish?": asks("did", denies(changes("ghost", "vanish"))),
  "why does the hand touch the table": asks("does", touch("hand", "table")),
  "did the farmer force the cows to march to the barn": asks(
    "did",
    `(r force (t farmer) ${moves("cows", "march", "to barn")})`,
  ),
  "did the dog run because the cat appeared": asks(
    "did",
    `(r because ${changes("cat", "appeared")} ${moves("dog", "run")})`,
  ),
  "After the hawk soared, the rabbit vanished.": `(r after ${moves("hawk", "soared")} ${changes("rabbit", "vanished")})`,
  "the car touched the wall because the man compelled it to roll": `(r because (r compelled (t man) ${moves("it", "roll")}) ${touch("car", "wall")})`,
  "Imagine a bird flying to the top of a tree.": `(d imagine ${moves("bird", "flying", "to top tree")})`,
  "the man ate the apple because the dog ran": moves("dog", "ran"),
  "the frog jumped and disappeared": `(s "thing meaning" ${moves("frog", "jumped")} ${changes("frog", "disappeared")})`,
  "the man forced the ball to touch the wall": `(r forced (t man) ${touch("ball", "wall")})`,
  "The bird, a robin, does not fly.": denies(moves("bird", "fly")),
  "the dog never ran to the fence": denies(moves("dog", "ran", "to fence"), "never"),
  "the cat is not in the box": denies(isAt("cat", "in box")),
  "the ball did not touch the wall": denies(touch("ball", "wall")),
  "the hen did not vanish because the fox ran": `(r because ${moves("fox", "ran")} ${denies(changes("hen", "vanish"))})`,
  "men did not force dogs to run": denies(`(r force (t men) ${moves("dogs", "run")})`),
  "men forced dogs not to run": `(r forced (t men) ${denies(moves("dogs", "run"))})`,
  "dogs did not run or jump": `(s "thing meaning" ${denies(moves("dogs", "run"))} ${denies(moves("dogs", "jump"))})`,
  "dogs did not run but jumped": `(s "thing meaning" ${denies(moves("dogs", "run"))} ${moves("dogs", "jumped")})`,
  "dogs not only ran but also jumped": `(s "thing meaning" ${moves("dogs", "ran")} ${moves("dogs", "jumped")})`,
  "dogs ran not to trees but to barns": `(d "derived trajectory" (r ran (t dogs) (s "thing path" ${denies(place("to trees"))} ${place("to barns")})))`,
  "a whale is no fish": `(r "thing classification" (t whale) ${denies("(t fish)", "no")})`,
  "the man did not eat because the dog ran": moves("dog", "ran"),
  "the man drove to the store": moves("man", "drove", "to store"),
  "the girl skipped to school": moves("girl", "skipped", "to school"),
  "the car drove off the cliff": `(d "derived trajectory" (r drove (t car) (s "thing path" (d off (d "thing at" (t cliff))))))`,
  "the man ran the company": "",
  "the man pushed the couch": "",
  "the man threw the ball": "",
  "the dog seems happy": "",
  "prices increased": "",
  "the dog is big": "",
};

for (const [sentence, result] of Object.entries(sentences))
  test(`the paper's rules read "${sentence}"`, (t) => t.is(paper.understand(sentence).result, result));

test("a word has the thread of its first sense, as in the paper", (t) => {
  const thread = (word, category, capital) =>
    lexicon.entryFor(word, { category, capital }).thread.types.join(" ");
  t.is(thread("ran", "verb"), "action travel travel-rapidly run ran");
  t.is(thread("forced", "verb"), "action induce compel coerce force forced");
  t.is(thread("top", "noun"), "thing entity physical-entity object location region top");
  t.is(thread("the", "determiner"), "thing part-of-speech part-of-speech-dt the");
  t.regex(thread("mice", "noun"), / rodent mouse mice$/);
  t.regex(thread("John", "noun", "initial"), / person /);
  t.regex(thread("Ball", "noun", "initial"), / game-equipment ball$/);
});

test("the first and last words of WordNet's index are found, and those beyond them are not", (t) => {
  const lookUp = wordNet();
  t.deepEqual(
    ["!", "'hood", "zyrian", "zzz", "é"].map((word) => lookUp(word).senses.length),
    [0, 1, 1, 0, 0],
  );
});

test("derived adds its type to the thread of what it wraps", (t) => {
  const [trajectory] = paper.understand("the bird flew").universe.structures;
  t.regex(
    withThreads(collapseDerived(trajectory)),
    /^\(R "action trajectory travel fly flew" \(T "thing .* bird"\) \(S "thing path"\)\)$/,
  );
});

test("what is not English is refused, with the place", (t) => {
  for (const sentence of ["the the the", "ran the to dog tree", "the dog ran to", "asdf qwer zxcv"])
    t.throws(() => paper.understand(sentence), { instanceOf: OutsideGrammarError });
  t.throws(() => paper.understand("the dog of of the cat"), { message: /at word 4, "of"/ });
  t.throws(() => paper.understand("dogs ran ".repeat(51)), { message: /more than 100 words/ });
});

test("every strategy finds the parses that backtracking does", (t) => {
  const words = new Words(itemsOf("birds fly to trees", lexicon));
  const parsesBy = (strategy) => {
    const run = search(text(words, 0), { strategy });
    return Array.from(run, () =>
      Array.from(run.assumptions, (pair) => pair.join("="))
        .sort()
        .join(),
    ).sort();
  };
  const expected = parsesBy("depth-first");
  t.true(expected.length > 1);
  for (const strategy of Object.keys(strategies)) t.deepEqual(parsesBy(strategy), expected);
});

test("a lattice accepts just what shares with a positive thread a class that covers no negative one", (t) => {
  const thread = fc.array(fc.constantFrom("a", "b", "ab"), { minLength: 1, maxLength: 4 });
  const covers = (types, thread) => types.every((type, index) => thread[index] === type);
  check(
    t,
    500,
    fc.array(thread, { minLength: 1, maxLength: 3 }),
    fc.array(thread, { maxLength: 3 }),
    thread,
    (positives, negatives, tried) => {
      let lattice = Lattice.of(threadOf(positives[0]));
      for (const types of negatives) lattice = lattice.withNegative(threadOf(types));
      for (const types of positives) lattice = lattice.withPositive(threadOf(types));
      const classes = positives.flatMap((types) => types.map((_, index) => types.slice(0, index + 1)));
      const expected = classes.some(
        (each) => covers(each, tried) && !negatives.some((negative) => covers(each, negative)),
      );
      return lattice.accepts(threadOf(tried)) === expected;
    },
  );
});

const words = (...choices) => fc.constantFrom(...choices);
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(" ").replace(/ +/g, " ").trim());
const noun = joined(words("", "the"), words("dogs", "birds", "balls"));
const phrase = words(
  "",
  "to trees",
  "off shelves",
  "over top of walls",
  "from houses to barns",
  "out of boxes",
);
const predicate = fc.oneof(
  joined(words("ran", "vanished", "are", "forced cats to jump"), phrase),
  words("touched blocks", "are animals", "ate apples"),
);
const clause = joined(noun, predicate);
const sentence = fc.oneof(
  clause,
  joined(words("imagine"), clause),
  joined(clause, words("because", "and"), words("cats jumped", "contact appeared")),
  joined(words("did"), noun, words("run"), phrase),
);

const keyOf = (roots) => String(roots.map(({ structure }) => structure.key).sort());
const same = (a, b) => String([...new Set(a)].sort()) === String([...new Set(b)].sort());

test("the chart has the universes of the plain search, and no others", (t) =>
  check(t, 60, sentence, (text) => {
    const plain = new PlainSearch(paper.rules, text, lexicon, false);
    const { universes, isComplete } = paper.universes(text, { most: 100_000 });
    return (
      isComplete &&
      same(
        universes.map(({ roots }) => keyOf(roots)),
        Array.from(plain.universes(true), ({ roots }) => keyOf(roots)),
      )
    );
  }));

test("a table changes no universe of the plain search", (t) =>
  check(t, 20, clause, (text) => {
    const plain = new PlainSearch(paper.rules, text, lexicon, true);
    return same(...[true, false].map((isTabled) => Array.from(plain.universes(isTabled), ({ key }) => key)));
  }));

test("each heuristic chooses a finished universe, and none is better", (t) =>
  check(t, 60, sentence, words(...Object.keys(heuristics)), fc.boolean(), (text, heuristic, anyLinks) => {
    const { universe, familiarLinks } = paper.understand(text, { heuristic, anyLinks });
    const plain = new PlainSearch(paper.rules, text, lexicon, familiarLinks);
    const meritsOf = (fragment) => heuristics[heuristic].merits(scoreOf(fragment));
    const chosen = new Fragment(universe.roots);
    return (
      plain.isFinished(chosen) &&
      [...plain.universes(true)].every(
        (other) => byMerits(meritsOf(chosen), meritsOf(other)) <= 0 || !plain.isFinished(other),
      )
    );
  }));

test("each step follows from the one before by its cause", (t) =>
  check(t, 60, sentence, (text) => {
    const [first, ...later] = paper.understand(text).universe.steps();
    return (
      keyOf(first.roots) ===
        String(
          linksOf(text, lexicon)
            .map(({ key }) => key)
            .sort(),
        ) &&
      later.every(
        ({ roots, cause: { previous, used, made } }) =>
          keyOf([...roots, ...used]) === keyOf([...previous.roots, ...made]),
      )
    );
  }));

test("the heuristics differ as in Figure 11: one deep structure and a link, or a shallower one alone", (t) => {
  const rulesOf = (example) => {
    const parser = new SemanticParser(lexicon);
    parser.teach(readExamples(`Positive\n${example}`));
    return parser.rules[0];
  };
  const deep = '(d "thing a" (d "thing b" (d flew (t bird))))';
  const shallow = '(d "thing c" (r flew (t bird) (t the)))';
  const parser = new SemanticParser(lexicon);
  parser.rules = [
    rulesOf(`lp: bird flew\n${deep}`),
    { ...rulesOf(`lp: the bird flew\n${shallow}`), number: 2 },
  ];
  t.is(parser.understand("the bird flew").result, deep);
  t.is(parser.understand("the bird flew", { heuristic: "deepest-average" }).result, shallow);
});

test("a 30-word sentence takes few steps, where the plain search takes too many", (t) => {
  const path = "from over past through along under into across toward around behind beside near to"
    .split(" ")
    .map((word) => `${word} trees`);
  const text = `dogs ran ${path.join(" ")}`;
  const limits = { steps: 200_000 };
  t.like(paper.understand(text, { limits }), { result: moves("dogs", "ran", ...path), isExhaustive: true });
  t.throws(() => [...new PlainSearch(paper.rules, text, lexicon, true).universes(false, limits)], {
    instanceOf: LimitError,
  });
});

test("where there are too many universes, one is chosen from the inside out", (t) => {
  const { result, isExhaustive } = paper.understand(Array(8).fill("balls touched blocks").join(" because "));
  t.false(isExhaustive);
  t.is(
    result,
    Array(8)
      .fill(touch("balls", "blocks"))
      .reduce((cause, effect) => `(r because ${cause} ${effect})`),
  );
});

test("where there are too many universes to list, those with familiar links are", (t) => {
  for (const [clauses, isExhaustive] of [
    [4, true],
    [7, false],
  ]) {
    const text = Array(clauses).fill("the ball touched the block").join(" because ");
    const { universes, ...rest } = paper.universes(text, { limits: { steps: 2_000_000 } });
    t.deepEqual(rest, { isComplete: false, familiarLinks: true, isExhaustive });
    t.deepEqual([universes.length, universes[0].result], [100, paper.understand(text).result]);
  }
});

test("a lattice with many classes accepts what is under them, and nothing else", (t) => {
  const kinds = Array.from({ length: 40 }, (_, at) => ["thing", `kind${at}`]);
  const lattice = kinds
    .reduce((last, types) => last.withPositive(threadOf(types)), Lattice.of(threadOf(kinds[0])))
    .withNegative(threadOf(["thing", "kind"]));
  t.true(kinds.every((types) => lattice.accepts(threadOf([...types, "one"]))));
  t.false(["kind", "kind40", "kind1x"].some((type) => lattice.accepts(threadOf(["thing", type]))));
});
