// Drawings that are noisy, coarse or unlike the script builder's.
import test from "ava";
import { describe, johnAndMary, randomScript, readMovie, score, Script, watch } from "../../abigail.ts";
import { InputError } from "../../index.ts";
import {
  bouncing,
  compass,
  crate,
  desk,
  disc,
  edgesOf,
  eventsOf,
  film,
  line,
  moved,
  strolling,
} from "../support/abigail.ts";
import { jittered } from "../support/jitter.ts";

const ramp = (time, from, to) => Math.min(1, Math.max(0, (time - from) / (to - from)));
const standing = (hand, x = 0) =>
  compass(
    x,
    [
      [x - 0.5, 0],
      [x + 0.5, 0],
    ],
    hand,
  );
const renamed = (figures, name) =>
  Object.fromEntries(Object.entries(figures).map(([key, figure]) => [key.replace("ann", name), figure]));

const clean = {
  "a box at rest": film(30, () => ({ ...crate(1, 2, 1, 1), ...desk(0, 6, 2) })),
  "a box that slides": film(40, (t) => ({ ...crate(1 + 3 * ramp(t, 5, 30), 2, 1, 1), ...desk(0, 6, 2) })),
  "a bounce": film(70, (t) => ({ ball: disc(2, 2.5 + bouncing(t, 5, 0.04, 0.6, 1), 0.5), ...desk(0, 6, 2) })),
  "a roll": film(50, (t) => ({ ball: disc(4 * ramp(t, 5, 40), 0.5, 0.5, -8 * ramp(t, 5, 40)) })),
  "a walk": film(31, (t) => strolling(t, 10, 0.3)),
};

for (const [name, movie] of Object.entries(clean))
  test(`${name} is the same with jitter in its coordinates`, (t) => {
    for (const seed of [1, 2, 3]) t.deepEqual(eventsOf(jittered(movie, 0.005, seed)), eventsOf(movie));
  });

test("heavy jitter does not make things that pass each other touch", (t) => {
  const scores = [703, 704, 705].map((seed) => {
    const script = randomScript(seed);
    return score({ events: script.events, movie: () => jittered(script.movie(), 0.01, seed) }, seed);
  });
  const [found, missed, spurious] = ["found", "missed", "spurious"].map(
    (kind) => scores.flatMap((one) => one[kind]).length,
  );
  t.true(found > 150 && missed + spurious <= found / 100, `${found}, ${missed}, ${spurious}`);
});

test("a cart rolls if its wheels or their spokes turn, and else it slides", (t) => {
  const wheel = (name, x, rim, spoke) => ({
    [`cart.${name}`]: disc(x, 0.5, 0.5, rim ? -2 * x : 0),
    ...(spoke && { [`cart.${name}-spoke`]: { ...disc(x, 0.5, 0.5, -2 * x), shape: "segment" } }),
  });
  const bodies = [
    (x) => ({ "cart.bed": line(x, 0.5, x + 3, 0.5) }),
    (x) => crate(x - 1, 0.5, 5, 1.5, 0, "cart"),
    (x) => crate(x - 1, 1, 5, 1.5, 0, "cart"),
  ];
  const cart = (body, rim, spoke) =>
    film(40, (time) => {
      const x = 5 * ramp(time, 5, 35);
      return { ...body(x), ...wheel("back", x, rim, spoke), ...wheel("front", x + 3, rim, spoke) };
    });
  for (const body of bodies)
    for (const [rim, spoke] of [
      [true, false],
      [true, true],
      [false, true],
    ])
      t.deepEqual(eventsOf(cart(body, rim, spoke)), ["roll cart on ground"]);
  t.deepEqual(eventsOf(cart(bodies[1], false, false)), ["slide cart on ground"]);
});

test("a thing that is held in every frame is carried, but fists and fingers are not", (t) => {
  for (const kind of ["ball", "box"]) {
    const script = new Script();
    const [thing, john] = [script[kind](kind, { x: 2 }), script.man("john")];
    john.pickUp(thing);
    const start = script.movie().frames.length - 1;
    john.walk(1);
    const movie = script.movie();
    const events = eventsOf({ ...movie, frames: movie.frames.slice(start) });
    t.deepEqual(events, ["walk john", "step john", `carry john ${kind}`]);
  }
  const walking = (draw, sides) =>
    film(31, (time) => {
      const hip = time / 10 + 0.5;
      const arms = { "ann.arm": line(hip, 3.2, hip + 1, 2.6), "ann.other": line(hip, 3.2, hip - 1, 2.6) };
      return Object.assign(strolling(time, 10, 0.3), arms, ...sides.map((side) => draw(hip + side, side)));
    });
  const namesIn = (movie) => watch(movie).objects.map(({ name }) => name);
  const fist = (x, side) => ({ [`ann.fist${side}`]: disc(x + 0.2 * side, 2.6, 0.2) });
  const fingers = (x, side) =>
    Object.fromEntries([2.3, 2.5, 2.7].map((y) => [`ann.${side}${y}`, line(x, 2.6, x + 0.3 * side, y)]));
  t.deepEqual(namesIn(walking((x) => crate(x, 1.8, 0.8, 0.8), [1])), ["ann", "box"]);
  for (const hand of [fist, fingers]) t.deepEqual(namesIn(walking(hand, [-1, 1])), ["ann"]);
});

test("a ball that is pushed is no wheel, and a lamp does not hold its globe", (t) => {
  const pushed = film(40, (time) => {
    const x = 5 * ramp(time, 5, 35);
    return { ...crate(x, 0, 2, 2), ball: disc(x + 2.5, 0.5, 0.5, -2 * x) };
  });
  t.deepEqual(eventsOf(pushed), ["roll ball on ground", "slide box on ground"]);
  const lamp = film(20, () => ({
    "lamp.base": line(-1, 0, 1, 0),
    "lamp.pole": line(0, 0, 0, 4),
    "lamp.bulb": disc(0, 4.5, 0.5),
    "lamp.left": line(0, 3, -1, 3),
    "lamp.right": line(0, 3, 1, 3),
    "lamp.globe": disc(1.3, 3, 0.3),
  }));
  t.is(watch(lamp).objects.length, 1);
});

test("a tolerance that is given shows a shiver that would pass for noise", (t) => {
  const shivering = film(40, (time) => crate(1 + (time % 2) * 0.01, 0, 1, 1));
  t.deepEqual(edgesOf(watch(shivering), "MOVING"), []);
  t.deepEqual(edgesOf(watch({ ...shivering, tolerance: 0.001 }), "MOVING"), [[1, 39]]);
});

test("what lies on a falling thing falls too", (t) => {
  const movie = film(25, (time) => {
    const y = Math.max(0, 4 - 0.02 * time * time);
    return { ...crate(0, y, 2, 1, 0, "tray"), ...crate(0.5, y + 1, 1, 1) };
  });
  t.deepEqual(eventsOf(movie), ["fall tray", "fall box"]);
});

test("a small ball that is drawn in whole pixels rolls down a ramp without bouncing", (t) => {
  const movie = film(31, (time) => {
    const along = 0.2 + time ** 2 / 600;
    return {
      "ramp.slope": line(0, 1.2, 1.6, 0),
      "ramp.back": line(0, 1.2, 0, 0),
      "ramp.base": line(0, 0, 1.6, 0),
      ball: disc(0.8 * along + 0.06, 1.28 - 0.6 * along, 0.1, -10 * along),
    };
  });
  t.deepEqual(eventsOf(moved(movie, 100, 0, 0, 0)), ["roll ball on ramp"]);
});

test("a box that starts slowly to topple does not roll", (t) => {
  const movie = film(50, (time) => crate(0, 0, 0.3, 1, (ramp(time, 5, 45) ** 2 * Math.PI) / 2));
  t.deepEqual(eventsOf(movie), ["fall box"]);
});

test("someone who never moves can drop a thing, or be given one, and a table cannot", (t) => {
  const falling = (x, y) => (time) =>
    disc(x, 0.3 + bouncing(Math.max(0, time - 10), y - 0.3, 0.03, 0, 0), 0.3);
  const dropped = film(30, (time) => ({ ...standing([1.5, 3]), ball: falling(1.8, 3)(time) }));
  t.deepEqual(eventsOf(dropped), ["drop ann ball", "fall ball"]);
  t.deepEqual(eventsOf(film(30, (time) => ({ ...desk(0, 6, 3), ball: falling(6.3, 3)(time) }))), [
    "fall ball",
  ]);
  const given = film(40, (time) => {
    const heightAt = (frame) => 2.4 + 0.6 * ramp(frame, 3, 12);
    return {
      ...standing([1.5 - 0.5 * ramp(time, 20, 28), heightAt(time) - ramp(time, 20, 28)]),
      ...renamed(standing([2.1, 3], 3.6), "bob"),
      ball: disc(1.8, heightAt(time), 0.3),
    };
  });
  t.true(eventsOf(given).includes("give ann ball to bob"));
});

test("a thing that hangs on a wall is picked up from it", (t) => {
  const movie = film(40, (time) => {
    const [reach, lift] = [ramp(time, 2, 10), ramp(time, 15, 25)];
    return {
      ...standing([0.8 + 0.7 * reach - 0.5 * lift, 2 + reach + 0.3 * lift]),
      "wall.face": line(2.1, 0, 2.1, 5),
      "wall.base": line(1.5, 0, 4, 0),
      ball: disc(1.8 - 0.5 * lift, 3 + 0.3 * lift, 0.3),
    };
  });
  t.deepEqual(eventsOf(movie), ["pick-up ann ball from wall"]);
  const jolted = movie.frames.map((frame, time) =>
    time === 35 ? frame.with(6, line(1.5, 0, 4.004, 0)) : frame,
  );
  t.deepEqual(watch({ ...movie, frames: jolted }).events.map(describe), ["pick-up ann ball from wall"]);
});

test("each of three boxes under a plank supports it, and one beside it does not", (t) => {
  const boxes = [0, 3, 6].map((x, i) => crate(x, 0, 1, 1, 0, "abc"[i]));
  const scene = Object.assign({ plank: line(0.3, 1, 7.5, 1) }, ...boxes, crate(7.5, 0, 1, 2, 0, "beside"));
  const watched = watch(film(8, () => scene));
  for (const primitive of ["SUPPORTS", "CONTACTS"])
    t.deepEqual(
      ["a", "b", "c", "beside"].map((box) => edgesOf(watched, primitive, box, "plank")),
      [[[0, 7]], [[0, 7]], [[0, 7]], []],
    );
});

test("a search that stops at its bound says in which frames", (t) => {
  const grid = Array.from({ length: 10 }, (_, i) => [line(0, i + 1, 9, i + 1), line(i, 0, i, 11)]).flat();
  t.deepEqual(watch({ frames: [grid, grid, grid] }).cutShort, [{ start: 0, end: 0 }]);
  t.deepEqual(watch(johnAndMary().movie()).cutShort, []);
});

test("a plain movie is checked as a file is", (t) => {
  const ball = disc(0, 1, 1);
  const refuses = (movie, message) => t.throws(() => watch(movie), { instanceOf: InputError, message });
  refuses({ frames: [[null]] }, /frame 0, figure 0: it is missing/);
  refuses({ frames: [[ball], [{ shape: "circle" }]] }, /frame 1, figure 0: a figure is/);
  refuses({ frames: [[{ ...ball, shape: "blob" }]] }, /frame 0, figure 0: a figure is/);
  refuses({ frames: [[{ ...ball, p: { x: "0", y: 1 } }]] }, /must be numbers/);
  refuses({ frames: [[ball], null] }, /frame 1: it must be an array/);
  refuses({ frames: [[ball]], tolerance: -1 }, '"tolerance" must be a number above 0');
  refuses({ frames: [[ball]], fps: 0 }, '"fps" must be a number above 0');
});

test("a deeply nested coordinate gets its frame", (t) => {
  const text = `{"figures": ["circle"]}\n[[0, 1, ${"[".repeat(1e5)}${"]".repeat(1e5)}]]`;
  t.throws(() => readMovie(text), { instanceOf: InputError, message: /^frame 0 is nested/ });
});
