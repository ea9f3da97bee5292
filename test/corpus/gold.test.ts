import test from "ava";
import { readGold, readLexicon } from "../../corpus/gold.ts";
import { readCorpus } from "../../corpus/read.ts";

const entries = (text) => readLexicon(text).map(({ word, meaning }) => `${word}=${meaning}`);
const golds = (text) => readGold(text).map(({ meanings }) => meanings.join());

test("a lexicon's header, titles and other columns are not entries", (t) => {
  for (const text of [
    "ann,ann\nsees,SEE(?0, ?1)\n",
    "word,referent\nann,ann\nsees,SEE(?0, ?1)\n",
    'word,category,meaning\nann,NP,ann\nsees,S\\NP/NP,"SEE(?0, ?1)"\n',
    "Word;Gold;\r\n\r\nAnn;ann;\r\nsees;SEE(?0, ?1);\r\n;;\r\nthe;;\r\n",
    "My lexicon\n\nword\tmeaning\tnotes\nann\tann\ta name\nsees\tSEE(?0, ?1)\n",
    "meaning,word\nann,ann\nSEE(?0, ?1),sees\n",
  ])
    t.deepEqual(entries(text), ["ann=ann", "sees=SEE(?0, ?1)"], text);
});

test("a lexicon may have words that name columns, and several senses in a row", (t) => {
  t.deepEqual(entries("word,word\ntext,meaning\nbat,club,animal"), [
    "word=word",
    "text=meaning",
    "bat=club",
    "bat=animal",
  ]);
  t.like(
    t.throws(() => entries("cow,cow\npig\n")),
    { line: 2 },
  );
});

test("a table's gold column is scored, and no learner sees it", (t) => {
  const text = "utterance,meaning 1,meaning 2,Gold\nAnn sleeps,RUN(bob),RUN(ann),SLEEP(ann)\n";
  t.deepEqual(golds(text), ["SLEEP(ann)"]);
  t.deepEqual(golds("Utterance;True meaning\r\nAnn sleeps;SLEEP(ann)\r\n"), ["SLEEP(ann)"]);
  t.notRegex(
    JSON.stringify(readCorpus(text), (key, value) => (key === "meanings" ? value.join() : value)),
    /SLEEP/,
  );
});

test("a candidate never stands in for several gold meanings", (t) => {
  t.like(
    t.throws(() => golds('{"utterance": "a", "gold": ["x", "y"], "meanings": ["z"]}')),
    { line: 1 },
  );
});
