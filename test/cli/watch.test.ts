import { existsSync } from "node:fs";
import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";

const bounce = "examples/abigail/bounce.jsonl";

test.serial("watch prints the events of a movie file, or its graph, or JSON", async (t) => {
  const { status, stdout } = await ambling("watch", bounce);
  t.is(status, 0);
  t.regex(
    stdout,
    /^4 events in 12 frames, with 2 objects: table, ball\.\n[^]*2-4 +bounce ball on table\n[^]*roll ball/,
  );
  t.regex((await ambling("watch", bounce, "--graph")).stdout, /^\[7,11\]\(SUPPORTS \[TABLE\] \[BALL\]\)$/m);
  const json = JSON.parse((await ambling("watch", bounce, "--json", "--only", "Roll", "--models")).stdout);
  t.deepEqual(json.objects, [
    { name: "table", figures: [1, 2, 3] },
    { name: "ball", figures: [0] },
  ]);
  t.deepEqual(json.events, [
    {
      verb: "roll",
      objects: ["ball"],
      roles: { on: "table" },
      start: 8,
      end: 11,
      meanings: ["ROLL(ball)", "ROLL(ball, ON(table))"],
    },
  ]);
  t.true(json.models.some(({ text }) => /SAME-LAYER.*TOP TABLE/.test(text)));
});

test.serial(
  "a script and verbs of one's own are watched, and the saved movie gives the same events",
  async (t) => {
    const saved = scratch(t)("movie.jsonl");
    const verbs = ["--verbs", "examples/abigail/verbs.ts"];
    const { stdout } = await ambling("watch", "examples/abigail/playroom.ts", ...verbs, "--save", saved);
    t.regex(
      stdout,
      /fetch ann ball[^]*put tom box on table[^]*give ann ball to tom[^]*throw tom ball[^]*jump ann/,
    );
    t.is((await ambling("watch", saved, ...verbs)).stdout, stdout);
  },
);

test.serial("a narration becomes a corpus that learn takes", async (t) => {
  const corpus = scratch(t)("corpus.jsonl");
  await ambling("watch", "lesson", "--narration", "examples/abigail/verb-final.csv", "--out", corpus);
  t.like(JSON.parse((await ambling("learn", corpus, "--json")).stdout).possible, {
    head: ["final"],
    "meaning(watashita)": ["GIVE(?0, ?1, ?2)"],
    "meaning(eriko)": ["mary"],
  });
});

test.serial("an utterance with no event is left out, and with none left there is no corpus", async (t) => {
  const file = scratch(t);
  const some = await ambling("watch", bounce, "--narration", file("some.csv", "0,0,Look\n9,9,It rolls"));
  t.like(some, {
    status: 0,
    stdout: '{"utterance":"It rolls","meanings":["ROLL(ball)","ROLL(ball, ON(table))"]}\n',
  });
  t.regex(some.stderr, /some.csv:1: no event/);
  const none = await ambling(
    "watch",
    bounce,
    "--narration",
    file("none.csv", "0,0,Look"),
    "--out",
    file("out.jsonl"),
  );
  t.deepEqual([none.status, existsSync(file("out.jsonl"))], [1, false]);
});

test.serial("bad input gets one line and status 2, and no input is overwritten", async (t) => {
  const file = scratch(t);
  const movie = file("movie.jsonl", read(bounce).replace("[2, 4.4, 0.5]", "[2, 4.4]"));
  const script =
    'import { Script } from "ambling/abigail";\nconst s = new Script();\ns.man("jo").drop(s.ball("ball"));';
  const verb =
    'import { when } from "ambling/abigail";\nexport default { hum: (seen) => when(seen, "HUMS") };';
  for (const [args, message] of [
    [[movie], /movie.jsonl:5: frame 2, figure 0 \("ball"\): a circle is/],
    [[movie, "--save", movie], /would replace another file/],
    [["casablanca"], /unknown movie "casablanca": choose from short-walk/],
    [[bounce, "--only", "fly"], /unknown verb "fly"/],
    [[file("script.ts", script)], /script.ts:3: jo is not holding ball/],
    [[bounce, "--verbs", file("verbs.ts", verb)], /verbs.ts:2: "HUMS" is no primitive/],
  ]) {
    const { status, stdout, stderr } = await ambling("watch", ...args);
    t.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2]);
    t.regex(stderr, message);
  }
});

test.serial("--memory bounds the heap", async (t) => {
  t.is((await ambling("watch", bounce, "--memory", "200")).status, 0);
  const { status, stderr } = await ambling("watch", "lesson", "--memory", "16");
  t.is(status, 3);
  t.regex(stderr, /ran out of memory/);
});

test.serial("a tangle that stops the search at its bound gets a note", async (t) => {
  const grid = Array.from({ length: 10 }, (_, i) => [
    [0, i + 1, 9, i + 1],
    [i, 0, i, 11],
  ]).flat();
  const movie = scratch(t)(
    "grid.json",
    JSON.stringify({ figures: grid.map(() => "segment"), frames: [grid] }),
  );
  const { status, stdout, stderr } = await ambling("watch", movie, "--json");
  t.deepEqual([status, JSON.parse(stdout).cutShort], [0, [{ start: 0, end: 0 }]]);
  t.regex(stderr, /first in frame 0.*stopped at its bound/);
});
