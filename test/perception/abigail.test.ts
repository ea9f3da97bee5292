import { readFileSync } from "node:fs";
import test from "ava";
import fc from "fast-check";
import {
  both,
  describe,
  holdsAt,
  johnAndMary,
  lesson,
  narrate,
  randomScript,
  readNarration,
  score,
  Script,
  shortWalk,
  union,
  watch,
  without,
} from "../../abigail.ts";
import { davra, exact, InputError, printModel } from "../../index.ts";
import { disguised, watchDisguised } from "../../perception/abigail/script/score.ts";
import { crate, desk, disc, edgesOf, film, line } from "../support/abigail.ts";
import { check } from "../support/check.ts";

const still = (figures) => watch(film(4, () => figures));
const supportsIn = ({ graph }) =>
  graph.flatMap(({ primitive, things }) => (primitive === "SUPPORTS" ? [things.join(" ")] : [])).sort();
const namesIn = ({ objects }) => objects.map(({ name }) => name);

test("the short walk has four steps and a turn, and John is supported only on both feet", (t) => {
  const movie = shortWalk().movie();
  const watched = watch(movie);
  const onBothFeet = movie.frames.flatMap((frame, time) =>
    frame.filter(({ q }) => q.y === 0).length === 2 ? [{ start: time, end: time }] : [],
  );
  t.deepEqual(
    edgesOf(watched, "SUPPORTED", "john"),
    union(onBothFeet).map(({ start, end }) => [start, end]),
  );
  t.deepEqual(edgesOf(watched, "MOVING-ROOT", "john"), [
    [2, 15],
    [18, 31],
    [33, 33],
    [35, 48],
    [51, 64],
  ]);
  t.deepEqual(watched.events.map(({ verb }) => verb).join(" "), "step walk step step walk step");
  t.deepEqual(
    watched.graph
      .map(({ text }) => text)
      .filter((text) => /FLIP|PLACE-0|^.1,15..FREE|^.0,16..CON/.test(text)),
    [
      "[0,0](PLACE [JOHN] PLACE-0)",
      "[0,16](CONTACTS [(LEFT-CALF JOHN)] [GROUND])",
      "[1,15](FREE-TO-TOPPLE [JOHN])",
      "[33,33](FLIPPING [JOHN])",
    ],
  );
});

test("Figure 6.3 has its walks, pick-ups, puts and give in order, and its table stays supported", (t) => {
  const movie = johnAndMary().movie();
  const watched = watch(movie);
  const errand = (x) =>
    `walk ${x}; pick-up ${x} ball from table; walk ${x}; walk ${x}; put ${x} ball on table; walk ${x}`;
  t.is(
    watched.events
      .filter(({ verb }) => /^(walk|pick-up|put|give)$/.test(verb))
      .map(describe)
      .join("; "),
    `${errand("john")}; ${errand("mary")}; walk john; pick-up john ball from table; walk john; ` +
      "give john ball to mary; walk john; walk mary; put mary ball on table; walk mary",
  );
  t.deepEqual(namesIn(watched), ["john", "chair1", "table", "ball", "box", "chair2", "mary"]);
  const always = [[0, movie.frames.length - 1]];
  t.deepEqual(
    [edgesOf(watched, "SUPPORTED", "table"), edgesOf(watched, "SUPPORTS", "table", "box")],
    [always, always],
  );
  t.is(edgesOf(watched, "IN-EXISTENCE", "ball+john").length, 2);
  t.deepEqual(
    watched.models
      .filter(({ primitive, start }) => primitive === "SAME-LAYER" && start === 0)
      .map(({ things }) => things.toSorted().join(" "))
      .sort(),
    ["ball.circle table.top", "box.bottom table.top"],
  );
});

test("random scripts are perceived with their figures renamed and shuffled", (t) => {
  const scores = [101, 102, 103, 104, 105].map((seed) => score(randomScript(seed, 10), seed));
  const [found, missed, spurious] = ["found", "missed", "spurious"].map(
    (kind) => scores.flatMap((one) => one[kind]).filter(({ verb }) => verb !== "step").length,
  );
  t.true(found > 60 && missed <= found / 20 && spurious <= found / 20, `${found}, ${missed}, ${spurious}`);
});

test("neither names nor order make a difference, and a score can fail", (t) => {
  const script = randomScript(7, 4);
  const movie = script.movie();
  const events = watch(movie).events.map(({ verb, objects, roles, start, end }) => ({
    verb,
    objects,
    roles,
    start,
    end,
  }));
  check(t, 3, fc.nat(), (seed) => t.deepEqual(watchDisguised(movie, seed), events));
  const frozen = { events: script.events, movie: () => ({ ...movie, frames: movie.frames.slice(0, 1) }) };
  t.is(score(frozen, 1).missed.length, script.events.length);
});

test("what supports what is found by imagining, not by what touches", (t) => {
  const table = desk(0, 6, 2);
  t.deepEqual(supportsIn(still({ ...table, ball: disc(3, 2.5, 0.5), beside: disc(6.5, 0.5, 0.5) })), [
    "ground beside",
    "ground table",
    "table ball",
  ]);
  t.deepEqual(supportsIn(still({ ...table, ...crate(1, 2, 3, 1), ball: disc(2, 3.4, 0.4) })), [
    "box ball",
    "ground table",
    "table box",
  ]);
  const floating = still({ shelf: line(0, 2, 6, 2), ball: disc(3, 2.5, 0.5) });
  t.deepEqual([supportsIn(floating), edgesOf(floating, "SUPPORTED")], [["shelf ball"], []]);
  const bridge = still({
    ...crate(0, 0, 1, 1, 0, "a"),
    ...crate(4, 0, 1, 1, 0, "b"),
    plank: line(0.3, 1, 4.7, 1),
  });
  t.deepEqual(supportsIn(bridge), ["a plank", "b plank", "ground a", "ground b"]);
});

test("a joint is hypothesized only where resting would not do", (t) => {
  const table = desk(0, 6, 2);
  t.deepEqual(namesIn(still({ ...table, ball: disc(3, 2.5, 0.5) })), ["table", "ball"]);
  t.deepEqual(namesIn(still({ ...table, ball: disc(3, 1.5, 0.5) })), ["ball+table"]);
  t.deepEqual(namesIn(still({ ...table, ...crate(5.3, 2, 1, 1) })), ["table", "box"]);
  t.deepEqual(namesIn(still({ ...table, ...crate(5.7, 2, 1, 1) })), ["box+table"]);
});

test("a leg belongs to its table, and not to the floor or to a box above it", (t) => {
  const table = { "table.top": line(0, 2, 6, 2), "table.a": line(1, 0, 1, 2), "table.b": line(5, 0, 5, 2) };
  const others = { floor: line(-9, 0, 9, 0), ...crate(4.5, 2, 1, 1) };
  t.deepEqual(namesIn(still({ ...table, ...others })), ["floor", "table", "box"]);
});

test("a joint that turns is flexible only while nothing needs it to be rigid", (t) => {
  const stand = { "stand.base": line(-2, 0, 2, 0), "stand.post": line(0, 0, 0, 4) };
  const watched = watch(
    film(20, (time) => {
      const angle = 0.2 * Math.max(0, 5 - time);
      return { ...stand, "stand.rod": line(0, 4, 2 * Math.sin(angle), 4 - 2 * Math.cos(angle)) };
    }),
  );
  t.deepEqual(edgesOf({ graph: watched.models }, "FLEXIBLE", "stand.rod"), [[5, 19]]);
});

const taught = lesson().movie();
const hidden = disguised(taught, 3);
const watchedLesson = watch({ frames: hidden.frames });

for (const [file, head, lexicon] of [
  [
    "english",
    "initial",
    {
      john: "john",
      shelf: "shelf",
      walked: "WALK(?0, ?1)",
      took: "PICK-UP(?0, ?1)",
      gave: "GIVE(?0, ?1, ?2)",
      jumped: "JUMP(?0)",
      to: "TO(?0)",
    },
  ],
  [
    "verb-final",
    "final",
    {
      taro: "john",
      hako: "box",
      nageta: "THROW(?0, ?1)",
      oita: "PUT(?0, ?1, ?2)",
      ochita: "FALL(?0)",
      ga: "⊥",
    },
  ],
])
  test(`Davra learns the names, verbs and word order of ${file}.csv, from a movie without names`, (t) => {
    const trueNames = new Map(
      watchedLesson.objects.map(({ name, figures }) => [
        name,
        taught.names[hidden.order[figures[0]]].split(".")[0],
      ]),
    );
    const corpus = narrate(
      watchedLesson,
      readNarration(readFileSync(`examples/abigail/${file}.csv`, "utf8"), taught),
    );
    t.true(corpus.flatMap(({ meanings }) => meanings).length > 4 * corpus.length);
    const learned = exact(davra, corpus);
    const open = [...learned.possible].filter(
      ([{ name }, values]) => name !== "category" && values.length > 1,
    );
    t.deepEqual(open.map(String), []);
    const model = printModel(learned.first());
    t.like(model, { head, spec: "initial" });
    for (const [word, meaning] of Object.entries(lexicon))
      t.is(trueNames.get(model[`meaning(${word})`]) ?? model[`meaning(${word})`], meaning);
  });

test("a movie that shows each picture three times has the same events, three times as long", (t) => {
  const movie = shortWalk().movie();
  const slowed = watch({ ...movie, frames: movie.frames.flatMap((frame) => [frame, frame, frame]) });
  t.deepEqual(
    slowed.events.map(({ verb, start, end }) => [verb, start / 3, (end - 2) / 3]),
    watch(movie).events.map(({ verb, start, end }) => [verb, start, end]),
  );
});

test("a crowded picture is explained without trying every explanation, and a hopeless one is refused", (t) => {
  const rungs = Array.from({ length: 30 }, (_, i) => line(0, i + 1, 3, i + 1));
  const ladder = watch({ frames: [[line(0, 0, 0, 32), line(3, 0, 3, 32), ...rungs]] });
  t.is(edgesOf(ladder, "SUPPORTED").length, ladder.objects.length);
  t.throws(() => watch({ frames: [Array(200).fill(line(0, 0, 1, 1))] }), {
    message: /frame 0 is too crowded/,
  });
});

test("times are sets of frames", (t) => {
  const interval = fc.tuple(fc.nat(30), fc.nat(4)).map(([start, more]) => ({ start, end: start + more }));
  check(t, 200, fc.array(interval), fc.array(interval), fc.nat(35), (some, others, frame) => {
    const [a, b] = [union(some), union(others)];
    const [inA, inB] = [some, others].map((list) =>
      list.some(({ start, end }) => start <= frame && frame <= end),
    );
    t.deepEqual(
      [union(a, b), both(a, b), without(a, b)].map((times) => holdsAt(times, frame)),
      [inA || inB, inA && inB, inA && !inB],
    );
  });
});

test("a script that cannot be acted says why", (t) => {
  const script = new Script();
  const table = script.table("table", { x: 5 });
  const ball = script.ball("ball", { on: table });
  const john = script.man("john");
  const refuses = (act, message) => t.throws(act, { instanceOf: InputError, message });
  refuses(() => script.box("ball"), 'two things are named "ball"');
  refuses(() => script.box("box", { on: table, x: 9 }), /past its edge/);
  refuses(() => john.drop(ball), "john is not holding ball");
  refuses(() => john.pickUp(table), "table cannot be moved while ball is on it");
  refuses(() => john.walk(NaN), /steps must be a number/);
  john.pickUp(ball);
  refuses(() => john.give(ball, john), /another person/);
  refuses(() => script.chair("chair"), /comes too late/);
  refuses(() => script.wait(1e9), /more than 100,000 frames/);
});
