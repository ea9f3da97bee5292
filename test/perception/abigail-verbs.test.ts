import test from "ava";
import { describe, holding, Script, watch } from "../../abigail.ts";
import { nondet, oneOf, ProgramError } from "../../index.ts";
import {
  bouncing,
  compass,
  crate,
  desk,
  disc,
  eventsOf,
  film,
  line,
  moved,
  strolling,
} from "../support/abigail.ts";

/** John is by a table with a ball on it, and Mary is farther off. */
function scripted(act) {
  const script = new Script();
  const table = script.table("table", { x: 4 });
  const ball = script.ball("ball", { x: 1.5, on: table });
  act({
    script,
    table,
    ball,
    john: script.man("john"),
    mary: script.woman("mary", { x: 9, facing: "left" }),
  });
  script.wait(8);
  return script.movie();
}

const taking = (act) =>
  scripted((cast) => {
    cast.john.pickUp(cast.ball);
    act(cast);
  });

const slope = 0.4;
const [cos, sin] = [Math.cos(slope), Math.sin(slope)];
const ramp = line(0, 10 * sin, 10 * cos, 0);
const onRamp = (along, above) => [along * cos + above * sin, (10 - along) * sin + above * cos];

const movies = {
  held: taking(() => {}),
  thrown: taking(({ john, ball }) => john.throw(ball, { forward: 0.4, up: 0.3 })),
  dropped: taking(({ john, ball }) => john.drop(ball)),
  put: taking(({ john, ball }) => john.putDown(ball, { x: -2 })),
  given: taking(({ john, ball, mary }) => john.give(ball, mary)),
  carried: taking(({ john }) => john.walk(2)),
  jumped: scripted(({ john }) => john.jump()),
  passedOn: taking(({ john, ball, table, mary }) => {
    john.putDown(ball, { on: table, x: 2 });
    mary.pickUp(ball);
  }),
  walkedPast: scripted(({ john }) => john.walk(3)),
  rolledOff: scripted(({ ball }) => ball.roll(-3)),
  fell: film(30, (t) => ({ ball: disc(3, 0.5 + bouncing(t, 5, 0.03, 0, 0), 0.5), ...desk(0, 6, 2) })),
  bounced: film(50, (t) => ({ ball: disc(2, 2.5 + bouncing(t, 5, 0.04, 0.6, 1), 0.5), ...desk(0, 6, 2) })),
  rolledDown: film(40, (t) => ({ ball: disc(...onRamp(1 + 0.004 * t * t, 0.5), 0.5, -0.008 * t * t), ramp })),
  slid: film(40, (t) => ({ ...crate(0.5 + 0.1 * t, 2, 1, 1), ...desk(0, 6, 2) })),
  skidded: film(30, (t) => ({ ball: disc(0.1 * t, 0.5, 0.5, 0.2 * t) })),
  toppled: film(20, (t) => {
    const angle = Math.min(Math.PI / 2, 0.1 + 0.007 * t * t);
    return { stick: line(0, 0, 3 * Math.sin(angle), 3 * Math.cos(angle)) };
  }),
  strolled: film(31, (t) => strolling(t, 10, 0.3)),
  shuffled: film(31, (t) => strolling(t, 10, 0)),
  markedTime: film(21, (t) =>
    compass(0, [
      [-0.5, 0.4 * Math.abs(Math.sin((Math.PI * t) / 10))],
      [0.5, 0],
    ]),
  ),
};

const seen = Object.fromEntries(Object.entries(movies).map(([name, movie]) => [name, eventsOf(movie)]));

// Each verb, an event of it, a movie where that happens, and near misses where the verb does not.
for (const [verb, rest, where, ...whereNot] of [
  ["throw", "john ball", "thrown", "dropped", "carried", "rolledOff"],
  ["drop", "john ball", "dropped", "thrown", "put", "rolledOff"],
  ["fall", "ball", "fell", "put", "rolledDown", "jumped", "strolled"],
  ["bounce", "ball on table", "bounced", "fell", "passedOn"],
  ["jump", "john", "jumped", "thrown", "bounced", "walkedPast"],
  ["put", "john ball on ground", "put", "dropped", "given"],
  ["pick-up", "john ball from table", "held", "walkedPast", "rolledOff"],
  ["give", "john ball to mary", "given", "passedOn", "thrown"],
  ["carry", "john ball", "carried", "walkedPast", "held", "slid"],
  ["raise", "john ball", "held", "bounced", "jumped"],
  ["slide", "box on table", "slid", "rolledDown", "carried"],
  ["roll", "ball on ramp", "rolledDown", "skidded", "toppled", "slid"],
  ["step", "ann", "markedTime", "jumped", "shuffled"],
  ["walk", "ann", "strolled", "markedTime", "shuffled", "jumped"],
])
  test(`${verb}: in ${where}, and not in ${whereNot.join(" or ")}`, (t) => {
    t.true(seen[where].includes(`${verb} ${rest}`), seen[where].join("; "));
    for (const name of whereNot)
      t.deepEqual(
        seen[name].filter((event) => event.startsWith(`${verb} `)),
        [],
        name,
      );
  });

const drawn = {
  "a ball falls in front of a table": [movies.fell, ["fall ball"]],
  "it bounces between two frames": [movies.bounced, ["fall ball", "bounce ball on table", "fall ball"]],
  "it spins the wrong way": [movies.skidded, ["slide ball on ground"]],
  "it spins where it lies": [film(20, (t) => ({ ball: disc(0, 0.5, 0.5, 0.2 * t) })), []],
  "it rolls slowly down a ramp": [
    film(60, (t) => ({ ball: disc(...onRamp(1 + 0.02 * t, 0.5), 0.5, -0.04 * t), ramp })),
    ["roll ball on ramp"],
  ],
  "it rolls fast": [film(12, (t) => ({ ball: disc(0.9 * t, 0.5, 0.5, -1.8 * t) })), ["roll ball on ground"]],
  "only its spoke shows it rolling": [
    film(40, (t) => {
      const { p, q } = disc(0.1 * t, 0.5, 0.5, -0.2 * t);
      return { "ball.rim": disc(p.x, p.y, 0.5), "ball.spoke": line(p.x, p.y, q.x, q.y) };
    }),
    ["roll ball on ground"],
  ],
  "it rebounds from a wall": [
    film(30, (t) => ({
      ball: disc(5.5 - 0.3 * Math.abs(t - 14.4), 6 - 0.006 * t * t, 0.5),
      wall: line(6, 0, 6, 9),
    })),
    ["fall ball", "bounce ball on wall"],
  ],
  "it rides on a cart": [
    film(30, (t) => ({ ...crate(0.1 * t, 0, 4, 1, 0, "cart"), ball: disc(2 + 0.1 * t, 1.5, 0.5) })),
    ["carry cart ball", "slide cart on ground"],
  ],
  "another puppet takes it and lets go": [
    film(55, (t) => {
      const y = t < 15 ? 3.6 - 0.04 * t : Math.min(4, 3 + 0.1 * Math.max(0, t - 20));
      const height = t < 40 ? Math.max(2.5, t < 20 ? 0 : y - 0.5) : Math.max(2.5, 3.5 - 0.03 * (t - 40) ** 2);
      return {
        ...compass(
          0,
          [
            [-0.5, 0],
            [0.6, 0],
          ],
          [1.5, y],
        ),
        ball: disc(1.5, height, 0.5),
        ...desk(0.8, 4, 2),
      };
    }),
    ["pick-up ann ball from table", "raise ann ball", "drop ann ball", "fall ball"],
  ],
};

for (const [name, [movie, events]] of Object.entries(drawn))
  test(`${name}, at any size and place, and however it is rounded`, (t) => {
    for (const change of [
      [1, 0],
      [100, -3000, 50, 0],
      [1e-4, 7],
      [1, 3, 0, 2],
    ])
      t.deepEqual(eventsOf(moved(movie, ...change)), events, String(change));
  });

test("a verb of one's own is a program, and may replace a built-in one", (t) => {
  const have = nondet(function* (seen) {
    const x = yield* oneOf(seen.objects);
    const y = yield* oneOf(seen.objects);
    return { objects: [x, y], ...(yield* oneOf(holding(seen, x, y))) };
  });
  t.deepEqual(watch(movies.given, { verbs: { have, step: () => oneOf([]) } }).events.map(describe), [
    "pick-up john ball from table",
    "raise john ball",
    "have john ball",
    "walk john",
    "carry john ball",
    "give john ball to mary",
    "have mary ball",
  ]);
  t.throws(
    () => watch(movies.fell, { verbs: { odd: () => oneOf([{ objects: ["ball"], start: 0, end: 1 }]) } }),
    {
      instanceOf: ProgramError,
      message: /the verb "odd" must return/,
    },
  );
});
