import test from "ava";
import fc from "fast-check";
import { strategies, wordsOf } from "ambling";
import {
  artificialWords,
  englishWords,
  generate,
  includes,
  Lexicon,
  printWord,
  readScript,
  readWord,
  readWords,
  same,
  streamOf,
  taken,
  understand,
} from "ambling/worden";
import { Budget } from "../../engine/limits.ts";
import { forward } from "../../grammars/worden/apply.ts";
import { usesOf, waysIn } from "../../grammars/worden/chart.ts";
import { printScript } from "../../grammars/worden/notation.ts";
import { wholesOf } from "../../grammars/worden/recognize.ts";
import { resolutions } from "../../grammars/worden/reference.ts";
import { nodesOf } from "../../grammars/worden/script.ts";
import { Heard } from "../../grammars/worden/sounds.ts";
import { check } from "../support/check.ts";

const english = new Lexicon(englishWords());
const readings = (sentence, lexicon = english, options = {}) =>
  understand(lexicon, wordsOf(sentence), options).readings;
const said = (meaning, lexicon = english) =>
  generate(lexicon, meaning, { most: 20 }).utterances.map(({ sounds }) => sounds.join(" "));

/** Who did what, in short: the last step of each class, its role, and the identity or the slots that matter. */
function gist(script) {
  const last = (name) => script.slots.get(name)?.split(".").at(-1);
  const slots = ["mood", "mode", "time", "phase", "aspect", "polarity", "det", "join", "ref"].flatMap(
    (name) => (name === "det" && last(name) === "the" ? [] : (last(name) ?? [])),
  );
  const person = script.slots.get("person")?.startsWith("local") ? last("person") : undefined;
  const items = [...slots, ...script.children.map(gist)];
  const head = `${last("role") ? `${last("role")}=` : ""}${person ?? last("is") ?? ""}${last("id") ?? ""}`;
  return items.length > 0 ? `${head}(${items.join(" ")})` : head;
}

// The meanings are model-labelled: the paper gives none.
const samples = {
  "You can give the biscuit to me.": "give(can agent=second goal=first patient=biscuit)",
  "Fred told Lucy the lamp was broken.": "tell(past agent=fred goal=lucy theme=break(past patient=lamp))",
  "Charlie wanted to go home.": "want(past agent=charlie?0 theme=go(agent=?0 goal=home))",
  "The boy who Lucy thought ate her cake went home.":
    "go(past agent=boy?0(about=think(past agent=lucy?1 theme=eat(past agent=?0 patient=cake(owner=being?1(other))))) goal=home)",
  "John will not have hurt himself.": "hurt(future perfect no agent=john?0 patient=being?0(self))",
  "The big boy should not have eaten lucy's biscuit.":
    "eat(should perfect no agent=boy(big) patient=biscuit(owner=lucy))",
  "Who did Lucy think ate her biscuit ?":
    "think(question past agent=lucy?0 asked=human?1 theme=eat(past agent=?1 patient=biscuit(owner=being?0(other))))",
  "Lucy's biscuit was eaten by Fred.": "eat(past agent=fred patient=biscuit(owner=lucy))",
  "Fred cooked and ate the fish.":
    "and(first=cook(past agent=fred?0 patient=?1) second=eat(past agent=?0 patient=fish?1))",
  "Who went to London ? John.": "go(answer past agent=?0 asked=john?0 goal=london)",
  "Who went to London ?": "go(question past agent=?0 asked=human?0 goal=london)",
  "John.": "john",
  "Lucy told Anna to go home when Charlie left.":
    "tell(past agent=lucy goal=anna?0 theme=go(agent=?0 goal=home time=leave(past agent=charlie)))",
  "Has every bishop been seen with an actress ?":
    "see(question present perfect companion=actress(a) patient=bishop(every))",
};

for (const [sentence, expected] of Object.entries(samples))
  test(`Appendix D: ${sentence}`, (t) => {
    const [{ meaning }] = readings(sentence);
    t.is(gist(meaning), expected);
    const utterances = said(meaning);
    t.true(utterances.includes(wordsOf(sentence).join(" ").replace("'", " '")));
    t.true(same(readings(utterances[0])[0].meaning, meaning));
  });

const gists = (sentence) => readings(sentence).map(({ meaning }) => gist(meaning));

test("an ambiguous sentence has each reading once, the low attachment first", (t) => {
  t.deepEqual(gists("Fred thought Lucy left quickly"), [
    "think(past agent=fred theme=leave(past agent=lucy quick))",
    "think(past agent=fred theme=leave(past agent=lucy) quick)",
  ]);
  t.deepEqual(
    [1, 2, 3].map(
      (count) =>
        gists(`Fred saw a dog${[" with a cat", " with a cow", " with a pig"].slice(0, count).join("")}`)
          .length,
    ),
    [2, 5, 14],
  );
  t.is(gists("Fred will leave quickly").length, 1);
});

test("pronouns obey principles A, B and C", (t) => {
  t.deepEqual(gists("Fred saw him"), ["see(past agent=fred patient=being(other))"]);
  t.deepEqual(gists("Fred saw herself"), []);
  t.deepEqual(gists("Fred thought Lucy saw himself"), []);
  t.deepEqual(gists("He thought Fred left"), ["think(past agent=being(other) theme=leave(past agent=fred))"]);
  t.is(gists("Fred thought he left")[0], "think(past agent=fred?0 theme=leave(past agent=being?0(other)))");
  t.is(
    gists("Lucy told Fred to help himself")[0],
    "tell(past agent=lucy goal=fred?0 theme=help(agent=?0 patient=being?0(self)))",
  );
  t.is(gists("He left and Fred slept").length, 1);
});

test("two pronouns may be one person, but not within a clause, even by way of a third", (t) => {
  t.deepEqual(gists("She saw her dog"), [
    "see(past agent=being?0(other) patient=dog(owner=being?0(other)))",
    "see(past agent=being(other) patient=dog(owner=being(other)))",
  ]);
  t.deepEqual(gists("Fred said he saw him"), [
    "say(past agent=fred?0 theme=see(past agent=being?0(other) patient=being(other)))",
    "say(past agent=fred?0 theme=see(past agent=being(other) patient=being?0(other)))",
    "say(past agent=fred theme=see(past agent=being(other) patient=being(other)))",
  ]);
  const limits = { steps: 200_000 };
  t.is(readings(`${"Fred said he saw him and ".repeat(20)}Tom left`, english, { most: 1, limits }).length, 1);
});

test('a verb agrees with the nearer side of "or"', (t) => {
  for (const [subject, right, wrong] of [
    ["Tom or Mary", "is", "are"],
    ["Tom or the dogs", "are", "is"],
    ["the dogs or I", "am", "are"],
  ])
    t.deepEqual(
      [right, wrong].map((verb) => gists(`${subject} ${verb} big`).length),
      [1, 0],
      subject,
    );
});

test('"is not" means what "isn\'t" does', (t) => {
  for (const sentence of ["The dog is not big", "The dog isn't big"])
    t.deepEqual(gists(sentence), ["be(present no agent=dog big)"]);
});

test("what breaks agreement, case, form, selection or an island has no reading", (t) => {
  for (const sentence of [
    "the dogs eats",
    "me left",
    "Fred saw I",
    "dog left",
    "the the dog left",
    "Fred will ate",
    "the lamp laughed",
    "Fred ate the lamp",
    "the boys who eats left",
    "the boy who Fred saw Lucy left",
    "who did Fred see the boy who ate",
    "a apple was red",
    "Fred will not not leave",
    "Fred will have not left",
    "Fred saw Lucy and herself",
    "Fred thought did Lucy leave",
    "the lamp and the table laughed",
  ])
    t.deepEqual(gists(sentence), [], sentence);
  t.is(gists("the dog and Fred laugh")[0], "laugh(present agent=being(and first=dog second=fred))");
  t.deepEqual(understand(english, ["fred", "glorped"]).lacking, ["glorped"]);
});

test("every strategy finds the same readings", (t) => {
  const lines = taken(streamOf(english, { seed: 5 }), 8);
  for (const { words } of lines) {
    const textsUnder = (strategy) =>
      understand(english, words, { strategy })
        .readings.map(({ text }) => text)
        .sort();
    for (const strategy of Object.keys(strategies))
      t.deepEqual(textsUnder(strategy), textsUnder("depth-first"));
  }
});

/** Every meaning of some words, by trying every word on every cut, with no chart. */
function plainMeanings(words, sounds) {
  function* laid(parts, rest) {
    if (parts.length === 0 || rest.length < parts.length)
      return parts.length + rest.length === 0 && (yield []);
    const [part, ...others] = parts;
    if (typeof part === "string") return rest[0] === part && (yield* laid(others, rest.slice(1)));
    for (let cut = 1; cut <= rest.length - others.length; cut++)
      for (const more of laid(others, rest.slice(cut)))
        for (const phrase of plainMeanings(words, rest.slice(0, cut))) yield [phrase, ...more];
  }
  const heard = words.filter(({ parts }) =>
    parts.every((part) => typeof part !== "string" || sounds.includes(part)),
  );
  return heard.flatMap((word) =>
    [...laid(word.parts, sounds)].flatMap((phrases) => forward(word, phrases, 0) ?? []),
  );
}

test("the chart agrees with plain backtracking, in any word order and with homonyms", (t) => {
  const side = fc.constantFrom("initial", "final");
  check(t, 12, fc.nat(1000), side, side, (seed, head, spec) => {
    const words = artificialWords({ vocabulary: 40, seed, head, spec, homonymy: 0.4 });
    const lexicon = new Lexicon(words);
    return taken(streamOf(lexicon, { seed }), 4, (line) => line.words.length < 10).every((line) => {
      const plain = plainMeanings(words, line.words).filter(({ slots }) => !slots.has("^form"));
      const charted = understand(lexicon, line.words).readings.map(({ text }) => text);
      return String([...new Set(plain.map(printScript))].sort()) === String(charted.sort());
    });
  });
});

test("what is understood can be said again, with the same meaning", (t) => {
  for (const { words, gold } of taken(streamOf(english, { seed: 9 }), 25)) {
    const [{ sounds, added, lost }] = generate(english, gold, { most: 1 }).utterances;
    t.true(
      added + lost === 0 && understand(english, sounds).readings.some(({ meaning }) => same(meaning, gold)),
      words.join(" "),
    );
  }
});

test("a meaning that no words fit gets the nearest sentence, which never contradicts it", (t) => {
  const bare = readScript(
    "event(is:act.eat, time:past, entity(role:agent, is:being.human.fred), entity(role:patient, is:thing.food.cake, det:a))",
  );
  const [first] = generate(english, bare).utterances;
  t.like(first, { sounds: ["fred", "ate", "a", "cake"], lost: 0 });
  t.true(first.added > 0 && includes(first.understood, bare));
  // "Was" would demand the number and person of its subject, which are added all the same.
  t.is(
    said(readScript("event(is:act.eat, time:past, entity(role:agent, is:being.human.fred))"))[0],
    "fred ate",
  );
  const strange = readScript(
    "event(is:act.juggle, time:past, entity(role:agent, is:being.animal.seal, det:the, number:singular), entity(role:patient, is:thing.club, det:some))",
  );
  t.is(said(strange)[0], "the animal did some things");
  t.deepEqual(said(readScript("colour(is:red)")), []);
});

test("words in braces come in any order, and a lexicon is read as it is printed", (t) => {
  const latin = new Lexicon(
    readWords(`
      # A title
      puella => entity(is:girl, case:nominative)
      Canem → entity(is:dog, case:accusative)\r
      {entity(!a, case:nominative) entity(!b, case:accusative) videt} => event(is:see, entity(=a, role:agent), entity(=b, role:patient))`),
  );
  const [{ meaning }] = readings("canem videt puella", latin);
  t.is(gist(meaning), "see(agent=girl patient=dog)");
  t.is(new Set(said(meaning, latin)).size, 6);
  for (const word of [...latin.words, ...english.words, readWord('"=>" "a(b)" \'s => entity(\'is:a b\')')])
    t.is(printWord(readWord(printWord(word))), printWord(word));
  t.like(
    t.throws(() => readWords("a => entity()\n\nb")),
    { line: 3 },
  );
});

test("a stream of letters is cut into words as it is understood", (t) => {
  const unbroken = new Lexicon(english.words, { unbroken: true });
  t.true(
    same(
      readings("thebigboyatelucy'sbiscuit", unbroken)[0].meaning,
      readings("The big boy ate Lucy's biscuit")[0].meaning,
    ),
  );
});

test("the work on a long sentence is in proportion to its length, and a limit is not a lack of readings", (t) => {
  for (const [opening, unit, close] of [
    ["", "fred thought ", "lucy left"],
    ["the boy ", "who saw the dog ", "left"],
    ["fred saw a dog ", "with the cat ", ""],
    ["", "fred left and ", "lucy ran"],
  ]) {
    const sentence = opening + unit.repeat(60) + close;
    const limits = { steps: 1500 * wordsOf(sentence).length };
    t.true(nodesOf(readings(sentence, english, { most: 1, limits })[0].meaning).length > 60);
  }
  t.throws(() => readings("fred thought lucy left", english, { limits: { steps: 20 } }), {
    name: "LimitError",
  });
});

test("the second way to resolve a chain of pronouns takes steps in proportion to their number", (t) => {
  const pronouns = 100;
  const clause = (agent, inner) => `event(entity(role:agent, sex:male, ${agent})${inner && `, ${inner}`})`;
  const chain = Array(pronouns)
    .fill("ref:other")
    .reduce((inner, agent) => clause(agent, inner), "");
  const [first, second] = resolutions(readScript(clause("is:fred", chain)), { steps: 30 * pronouns });
  t.is(nodesOf(first.script).filter(({ slots }) => slots.has("id")).length, pronouns + 1);
  t.true(second.cost > first.cost);
});

test("a long sentence is found to have no reading without making every phrase in every way", (t) => {
  const words = wordsOf(`fred saw a dog ${"with the cat ".repeat(100)}the`);
  t.like(understand(english, words, { limits: { steps: 1500 * words.length } }), { end: "exhausted" });
  t.is(readings(`fred went ${"with the cat ".repeat(8)}home`, english, { most: 1 }).length, 1);
});

test("the recognizer finds the same whole phrases as the chart, in sound and in spoiled sentences", (t) => {
  const final = new Lexicon(artificialWords({ vocabulary: 40, head: "final", homonymy: 0.4 }));
  const streams = [english, final].map((lexicon) =>
    taken(streamOf(lexicon), 40).map(({ words }) => [lexicon, words]),
  );
  check(
    t,
    80,
    fc.constantFrom(...streams.flat()),
    fc.nat(20),
    fc.boolean(),
    ([lexicon, words], place, unbroken) => {
      const heard = new Heard(words.toSpliced(place, 1), unbroken);
      const scriptOf = ({ sense }, phrases) =>
        forward(sense, phrases, 0)?.head.keeping((name) => name !== "id");
      const listening = { heard, uses: usesOf(lexicon.sensesIn(heard), heard, true), scriptOf };
      const charted = waysIn(listening).flatMap(({ arc }) =>
        arc.end - arc.start === heard.length ? arc.script : [],
      );
      const [a, b] = [charted, wholesOf(listening, new Budget())].map((some) =>
        [...new Set(some.map(printScript))].sort(),
      );
      return String(a) === String(b);
    },
  );
});
