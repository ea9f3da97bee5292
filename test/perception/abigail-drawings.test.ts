// Drawings that are noisy, coarse or unlike the script builder's.
import test from "ava";
import { describe, johnAndMary, readMovie, watch } from "../../abigail.ts";
import { seeded } from "../../engine/random.ts";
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

/** Each coordinate is off by as much as `by`, anew in each frame. */
function jittered(movie, by, seed) {
  const random = seeded(seed);
  const error = () => by * (2 * random.fraction() - 1);
  const near = ({ x, y }) => ({ x: x + error(), y: y + error() });
  const frames = movie.frames.map((frame) =>
    frame.map(({ shape, p, q }) => ({ shape, p: near(p), q: near(q) })),
  );
  return { ...movie, frames };
}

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

test("a deeply nested coordinate gets its frame and figure", (t) => {
  const text = `{"figures": ["circle"]}\n[[0, 1, ${"[".repeat(1e5)}${"]".repeat(1e5)}]]`;
  t.throws(() => readMovie(text), { instanceOf: InputError, message: /frame 0, figure 0: it has an array/ });
});
