import test from "ava";
import {
  artificialWords,
  generate,
  learnWords,
  Lexicon,
  printScript,
  printWord,
  readScript,
  readWord,
  readWords,
  same,
  streamOf,
  taken,
  understand,
} from "ambling/worden";
import { learnBack } from "../../cli/worden/trial.ts";
import { seeded } from "../../engine/random.ts";
import { englishLines } from "../../grammars/worden/english/english.ts";
import { spellingOf } from "../../grammars/worden/word.ts";
import { printCore } from "../../grammars/worden/word-notation.ts";
import { isBelieved } from "../../learners/worden/evidence.ts";

const { SEED = "1992", SCALE = "1" } = process.env;
const parts = Object.entries(englishLines()).map(([part, lines]) => [part, lines.map(readWord)]);
const english = new Lexicon(parts.flatMap(([, words]) => words));

function accuracy(lexicon, lines) {
  const right = lines.filter(({ words, gold }) =>
    understand(lexicon, words, { most: 1 }).readings.some(({ meaning }) => same(meaning, gold)),
  );
  return right.length / lines.length;
}

/** Learns from nothing, and scores on sentences that were not heard. */
function bootstrap(words, utterances, options = {}) {
  const stream = streamOf(new Lexicon(words), {
    noise: 1 / 3,
    seed: Number(SEED),
    candidates: options.candidates,
  });
  const corpus = taken(stream, utterances);
  const heard = new Set(corpus.map((line) => String(line.words)));
  const result = learnWords(corpus, options);
  const cores = new Set(words.map(printCore));
  const right = result.learned.filter((word) => cores.has(printCore(word)));
  return {
    ...result,
    right,
    accuracy: accuracy(
      result.lexicon,
      taken(stream, 100, (line) => !heard.has(String(line.words))),
    ),
  };
}

test("a sense of each part of speech is learned back from six noisy examples", (t) => {
  const seeds = Array.from({ length: 2 * Number(SCALE) }, (_, index) => Number(SEED) + index);
  const counts = parts.map(([part, words]) => {
    const trials = seeds.map((seed) => learnBack(english, words[seeded(seed).below(words.length)], seed));
    const count = trials.filter(({ isSame, isOfUse }) => isSame && isOfUse).length;
    t.log(`${part}: ${count} of ${seeds.length}`);
    return count;
  });
  t.true(counts.reduce((a, b) => a + b) >= 0.95 * seeds.length * parts.length);
});

test("of two things that a word could mean in a scene, the one with more clutter may be the true one", (t) => {
  const prior = english.words.filter((word) => spellingOf(word) !== "red");
  const sentence = (name, more = "", other = "") => ({
    words: [name, "is", "red"],
    meanings: [
      readScript(
        printScript(understand(english, [name, "is", "red"]).readings[0].meaning).replace(
          "property(is:colour.red)",
          `property(is:colour.red${more})${other}`,
        ),
      ),
    ],
  });
  const corpus = [
    ...["fred", "john", "mary", "lucy", "anna"].map((name) => sentence(name)),
    sentence("bill", ", a:1, b:1, c:1, d:1, e:1, f:1", ", property(is:size.big)"),
  ];
  t.deepEqual(learnWords(corpus, { prior }).learned.map(printCore), ["red => property(is:colour.red)"]);
});

test("three examples are not enough, and agreement is learned from the words that are like it", (t) => {
  const sense = english.words.find((word) => spellingOf(word) === "gives" && word.parts.length === 4);
  const prior = english.words.filter((word) => spellingOf(word) !== "gives");
  const corpus = taken(streamOf(english, { using: [sense] }), 6);
  t.deepEqual(learnWords(corpus.slice(0, 3), { prior }).learned, []);
  const [learned, ...others] = learnWords(corpus, { prior }).learned;
  t.deepEqual([printCore(learned), others], [printCore(sense), []]);
  t.regex(printWord(learned), /^entity\(!a, is:being, number:singular/);
});

test("the evidence needed does not depend on the size of a rule, and chance is never enough", (t) => {
  for (const bits of [4, 20, 100])
    t.deepEqual(
      [4, 5].map((hits) => isBelieved(hits, hits, bits)),
      [false, true],
    );
  t.true(isBelieved(8, 100, 20));
  t.false(isBelieved(1000, 16_000, 4));
});

test("a verb-final language is learned from nothing, though a third of the meanings are wrong", (t) => {
  const { right, learned, accuracy } = bootstrap(
    artificialWords({ vocabulary: 60, head: "final", seed: Number(SEED) }),
    1200,
  );
  t.true(accuracy >= 0.95);
  t.true(right.length >= 58 && learned.length - right.length <= 2);
});

test("homonyms are kept apart, among several candidate meanings", (t) => {
  const words = artificialWords({ vocabulary: 50, homonymy: 0.4, seed: 1 });
  const { right } = bootstrap(words, 1200, { candidates: 2 });
  const shared = words.filter((word) =>
    words.some((other) => other !== word && spellingOf(other) === spellingOf(word)),
  );
  t.true(shared.length >= 10);
  t.true(
    shared.filter((word) => right.some((found) => printCore(found) === printCore(word))).length >=
      0.8 * shared.length,
  );
});

test("words are found in a stream of letters", (t) => {
  const words = artificialWords({ vocabulary: 40, seed: 2 });
  const { right, accuracy } = bootstrap(words, 700, { unbroken: true });
  t.true(accuracy >= 0.9 && right.length >= 0.85 * words.length);
});

test("nothing is learned from meanings that have nothing to do with the words", (t) => {
  const lines = taken(streamOf(english), 400);
  t.deepEqual(
    learnWords(lines.map(({ words }, index) => ({ words, meanings: lines.at(index - 1).meanings }))).learned,
    [],
  );
});

test("a language with case particles is learned, whose every sentence has two unknown words beside its names", (t) => {
  const verb = (name, object) =>
    `entity(!a) ga ${object ? "entity(!b) o" : ""} ${name} => event(is:act.${name}, entity(=a, role:agent)${object ? ", entity(=b, role:patient)" : ""})`;
  const words = readWords(
    [
      ..."taro hanako ken yumi inu neko".split(" ").map((name) => `${name} => entity(is:being.${name})`),
      ..."hashitta neta naita".split(" ").map((name) => verb(name, false)),
      ..."mita oshita yonda hometa".split(" ").map((name) => verb(name, true)),
    ].join("\n"),
  );
  const stream = streamOf(new Lexicon(words), { noise: 1 / 3 });
  t.is(accuracy(learnWords(taken(stream, 400)).lexicon, taken(stream, 50)), 1);
});

test('"goed" is inferred from the inflection of other verbs, and unlearned as "went" is heard', (t) => {
  const forms = english.words.filter(({ meaning }) => meaning.slots.get("is") === "move.go");
  let lexicon = new Lexicon(english.words.filter((word) => !forms.includes(word)));
  const meaning = readScript(
    "event(is:move.go, time:past, entity(role:agent, is:being.human.fred, sex:male, number:singular, person:third))",
  );
  const pastsAfter = (spelling, count, seed) => {
    const using = forms.filter((word) => spellingOf(word) === spelling);
    ({ lexicon } = learnWords(taken(streamOf(english, { using, seed }), count), { prior: lexicon.words }));
    return generate(lexicon, meaning).utterances.flatMap(({ sounds }) =>
      sounds.length === 2 ? sounds[1] : [],
    );
  };
  t.deepEqual(pastsAfter("go", 30, 0), ["goed"]);
  t.deepEqual(pastsAfter("went", 7, 1), ["went", "goed"]);
  t.deepEqual(pastsAfter("went", 7, 2), ["went"]);
});

const typed = (pairs) =>
  pairs.map(([utterance, meaning]) => ({ words: utterance.split(" "), meanings: [readScript(meaning)] }));
const linesOf = (corpus, prior) => learnWords(corpus, { prior }).learned.map(printWord).sort();

test("a handful of typed examples teach a class, outvote a wrong one, and part two homonyms", (t) => {
  const dogs = (kinds) => typed(kinds.map((kind) => ["dog", `entity(is:${kind})`]));
  const times = (count, kind) => Array(count).fill(kind);
  t.deepEqual(linesOf(dogs(["pug", "collie", "beagle"].flatMap((breed) => times(2, `being.dog.${breed}`)))), [
    "dog => entity(is:being.dog)",
  ]);
  t.deepEqual(linesOf(dogs([...times(5, "being.dog"), "being.cat"])), ["dog => entity(is:being.dog)"]);
  t.deepEqual(linesOf(dogs([...times(6, "being.dog"), ...times(6, "tool.clamp")])), [
    "dog => entity(is:being.dog)",
    "dog => entity(is:tool.clamp)",
  ]);
});

test("meanings may leave out slots that known words have, and a verb heard in the past gets its other forms", (t) => {
  const names = ["fred", "lucy", "john", "anna", "tom", "mary", "bill"];
  const role = (name, who) => `entity(role:${name}, is:being.human.${who})`;
  const corpus = typed(
    names
      .slice(1)
      .map((name, index) => [
        `${names[index]} tickled ${name}`,
        `event(is:act.tickle, time:past, ${role("agent", names[index])}, ${role("patient", name)})`,
      ]),
  );
  const { inferred } = learnWords(corpus, { prior: english.words });
  t.deepEqual([...new Set(inferred.map(({ word }) => spellingOf(word)))].sort(), [
    "tickle",
    "tickled",
    "tickles",
    "tickling",
  ]);
});

test("a sense that accounts for all of the meaning beats one that leaves some unsaid", (t) => {
  const questions = ["ate the cake", "saw lucy", "went to london", "left", "kicked a ball", "swam"].map(
    (rest) => ["who", ...rest.split(" ")],
  );
  const corpus = questions.map((words) => ({
    words,
    meanings: [understand(english, words).readings[0].meaning],
  }));
  const prior = english.words.filter((word) => spellingOf(word) !== "who");
  t.regex(
    linesOf(corpus, prior).join(),
    /^who event\(!a, \^gap:\?0\) => event\(=a, mood:question, entity\(role:asked[^=]*$/,
  );
});

test("the names of types and of the slot for a class do not matter", (t) => {
  const respelled = (text) =>
    text.replaceAll("entity(", "thing(").replaceAll("event(", "scene(").replaceAll("is:", "kind:");
  const words = artificialWords({ vocabulary: 40, head: "final" });
  const stream = streamOf(new Lexicon(words), { noise: 1 / 3 });
  const rename = (script) => readScript(respelled(printScript(script)));
  const { learned } = learnWords(
    taken(stream, 800).map((line) => ({ words: line.words, meanings: line.meanings.map(rename) })),
  );
  const cores = new Set(learned.map(printCore));
  t.true(
    words.filter((word) => cores.has(printCore(readWord(respelled(printWord(word)))))).length >=
      0.9 * words.length,
  );
});

const animals = "dog cat cow pig hen fox"
  .split(" ")
  .map((name) => `${name} => entity(is:being.${name}, ^form:noun)`);
const verbs = [
  ..."slept ran sang"
    .split(" ")
    .map((name) => `entity(!a) ${name} => event(is:act.${name}, entity(=a, role:agent))`),
  ..."saw bit"
    .split(" ")
    .map(
      (name) =>
        `entity(!a) ${name} entity(!b) => event(is:act.${name}, entity(=a, role:agent), entity(=b, role:patient))`,
    ),
];

for (const [kind, articles] of Object.entries({
  "two articles": { the: ", det:the", a: ", det:a" },
  "an article that means nothing": { the: "" },
}))
  test(`with no names or bare nouns, the verbs are told apart from ${kind}`, (t) => {
    const lines = Object.entries(articles).map(
      ([sound, adds]) => `${sound} entity(!a, ^form:noun) => entity(=a${adds})`,
    );
    const words = [...animals, ...verbs, ...lines].map(readWord);
    const stream = streamOf(new Lexicon(words), { noise: 1 / 3 });
    const { learned, lexicon } = learnWords(taken(stream, 500));
    t.deepEqual(learned.map(printCore).sort(), words.map(printCore).sort());
    for (const { words, gold } of taken(stream, 5))
      t.deepEqual(generate(lexicon, gold).utterances[0].sounds, words);
  });

test('a sound that several verbs share becomes a word, so that "not" can come before it', (t) => {
  const isInfinitive = (word) => /\^form:to\b/.test(printWord(word));
  const using = english.words.filter(
    (word) => isInfinitive(word) && word.meaning.slots.get("time") === "past",
  );
  const unknown = new Set([...using.map(spellingOf), "to"]);
  const prior = english.words.filter((word) => !unknown.has(spellingOf(word)) && !isInfinitive(word));
  const { learned, lexicon } = learnWords(taken(streamOf(english, { using }), 200), { prior });
  t.deepEqual(
    learned.map(spellingOf).filter((spelling) => spelling.includes(" ")),
    [],
  );
  const meaningOf = (lexicon, sentence) => understand(lexicon, sentence.split(" ")).readings[0]?.text;
  for (const sentence of ["fred tried to sleep", "fred tried not to sleep"])
    t.is(meaningOf(lexicon, sentence), meaningOf(english, sentence));
  t.is(meaningOf(lexicon, "fred tried sleep"), undefined);
});

test("a word that is heard only alone may be a noun, until it is heard as a name", (t) => {
  const seal = "is:being.animal.seal, number:singular, person:third";
  const parsed = (lexicon) =>
    ["seal", "the seal slept", "two seals sleep"].map(
      (text) => understand(lexicon, text.split(" ")).readings.length,
    );
  const after = (prior, utterance, meaning) =>
    learnWords(typed(Array(6).fill([utterance, meaning])), { prior: prior.words }).lexicon;
  const first = after(english, "seal", `entity(${seal})`);
  t.deepEqual(parsed(first), [1, 1, 1]);
  t.deepEqual(
    parsed(after(first, "fred", printScript(understand(english, ["fred"]).readings[0].meaning))),
    [1, 1, 1],
  );
  t.deepEqual(
    parsed(after(first, "seal slept", `event(is:act.sleep, time:past, entity(role:agent, ${seal}))`)),
    [1, 0, 0],
  );
});

test("scenes that are misjudged in many ways do not make a vague sense", (t) => {
  const names = ["ann", "bob", "cy", "di", "ed", "flo"];
  const prior = names.map((name) => readWord(`${name} => entity(is:being.${name}) @ 1000`));
  const agent = (name) => `entity(role:agent, is:being.${name})`;
  const sung = names.map((name) => [`${name} sang`, `event(is:act.sing, ${agent(name)})`]);
  const misjudged = names.map((name, index) => [
    `${name} sang out`,
    `event(is:act.other${index}, ${agent(name)})`,
  ]);
  const kindsAfter = (times) =>
    learnWords(typed([...Array(times).fill(sung).flat(), ...misjudged]), { prior }).learned.map(
      ({ meaning }) => meaning.slots.get("is"),
    );
  t.deepEqual(kindsAfter(12), ["act.sing"]);
  t.deepEqual(kindsAfter(1).sort(), ["act", "act.sing"]);
});

test("a participle that was learned with the meaning of the bare verb is inferred for other verbs", (t) => {
  const verb = (sound, stem, uses) => `${sound} => event(is:act.${stem}, ^subject:agent) @ ${uses}`;
  const prior = ["walk", "jump", "shout"].flatMap((stem) => [
    verb(stem, stem, 9),
    verb(`${stem}ed`, stem, 4),
  ]);
  const { inferred } = learnWords([], {
    prior: [...prior, verb("talk", "talk", 9), verb("talks", "talk", 0)].map(readWord),
  });
  t.deepEqual(
    inferred.map(({ word }) => spellingOf(word)),
    ["talked"],
  );
});
