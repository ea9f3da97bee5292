import { circle, point, segment } from "@flatten-js/core";
import test from "ava";
import fc from "fast-check";
import { freedomsIn, imagine } from "../../abigail.ts";
import { varietiesOfSupport } from "../../perception/abigail/imagination/varieties.ts";
import { crate, desk, disc, line } from "../support/abigail.ts";
import { check } from "../support/check.ts";

const tolerance = 0.002;
const size = ({ p, q }) => Math.hypot(q.x - p.x, q.y - p.y);
const isCircle = ({ shape }) => shape === "circle";
const lowest = (f) => (isCircle(f) ? f.p.y - size(f) : Math.min(f.p.y, f.q.y));
const energy = (figures) =>
  figures.reduce((sum, f) => sum + size(f) * (isCircle(f) ? 2 * Math.PI * f.p.y : (f.p.y + f.q.y) / 2), 0);
const near = (t, actual, expected) =>
  t.true(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

/** Everything on one layer. The figures of each object are joined in a chain. */
function worldOf(objects, flexible = []) {
  const figures = objects.flat();
  const joints = figures.flatMap((figure, f) =>
    objects.some(([first]) => first === figure) ? [] : [{ f, g: f - 1, flexible: flexible.includes(f) }],
  );
  return { figures, joints, layers: [[...figures.keys()]], tolerance };
}

const table = Object.values(desk(0, 6, 2));
const kindsOf = (world) => Array.from(imagine(world), ({ kind }) => kind);

test("the five cases of Figure 7.1", (t) => {
  const cases = varietiesOfSupport();
  t.deepEqual(
    Object.values(cases).map((world) => freedomsIn(world, 0)),
    [["fall"], ["topple"], ["slide", "topple"], ["slide"], []],
  );
  t.deepEqual(
    Object.values(cases).map((world) => kindsOf(world)[0]),
    ["fall", "topple", "slide", "slide", undefined],
  );
});

test("a ball falls to a table in one step, and through it if it is on another layer", (t) => {
  const world = worldOf([[disc(3, 900, 0.01)], table]);
  const [step, ...others] = imagine(world);
  t.deepEqual([step.kind, step.moved, others], ["fall", [0], []]);
  near(t, step.figures[0].p.y, 2.01);
  near(t, [...imagine({ ...world, layers: [] })][0].figures[0].p.y, 0.01);
});

test("Figure 9.1: a joint turns just far enough to bring the ball to the table, in one step", (t) => {
  const stand = [line(-12, 0, -1, 0), line(-2, 0, -2, 4), line(-2, 4, 2.5, 4), disc(3, 4, 0.5)];
  const steps = [...imagine(worldOf([stand, table], [2]))];
  t.deepEqual(
    steps.map(({ kind, moved }) => [kind, moved.toSorted()]),
    [["turn", [2, 3]]],
  );
  near(t, steps[0].figures[3].p.y, 2.5);
  t.deepEqual(kindsOf(worldOf([stand, table])), []);
});

test("Figure 9.17: interlocked things fall together, and a heavy ball tips a see-saw", (t) => {
  const hooks = [[line(0, 5, 2, 5), line(0, 5, 0, 7), line(0, 7, 2, 7)], [line(1, 5, 1, 7)]];
  const [step] = imagine(worldOf(hooks));
  t.deepEqual([step.kind, step.moved.length], ["fall", 4]);
  const fulcrum = [line(-1, 0, 0, 1), line(0, 1, 1, 0), line(1, 0, -1, 0)];
  const plank = [line(-4, 1, 4.5, 1)];
  const [tip] = imagine(worldOf([[disc(-3, 2, 1)], plank, fulcrum]));
  t.deepEqual([tip.kind, tip.moved.toSorted()], ["topple", [0, 1]]);
  t.true(tip.figures[1].p.y < 0.5);
});

test("Figures 9.18 and 9.20: what is tangent blocks from inside a circle only, and a touch only from ahead", (t) => {
  const hoop = [disc(0, 3, 3), line(-3, 0, 3, 0)];
  t.deepEqual(freedomsIn(worldOf([[disc(3.5, 3.001, 0.5)], [disc(0, 3, 3)]]), 0), ["fall"]);
  t.deepEqual(freedomsIn(worldOf([[disc(2.5, 3, 0.5)], hoop]), 0), ["topple"]);
  t.deepEqual(freedomsIn(worldOf([[disc(3, 1.5, 0.5)], table]), 0), ["fall"]);
  t.deepEqual(freedomsIn(worldOf([[disc(3, 2.5, 0.5)], table]), 0), []);
});

test("Figures 9.21 and 9.22: a box that is a little into a table stays, and one past its edge topples", (t) => {
  const box = (x, y) => worldOf([Object.values(crate(x, y, 1, 1)), table]);
  t.deepEqual([kindsOf(box(2, 1.999)), kindsOf(box(2, 2.001)), kindsOf(box(5.4, 2))], [[], [], []]);
  t.is(kindsOf(box(5.6, 2))[0], "topple");
});

// Half of the worlds are on a grid, where ends meet ends and segments lie along each other.
const coordinate = (isOnGrid, low, high) =>
  isOnGrid
    ? fc.integer({ min: Math.ceil(low), max: high })
    : fc.integer({ min: low * 997, max: high * 997 }).map((n) => n / 997);

function objectIn(isOnGrid) {
  const at = (low, high) => coordinate(isOnGrid, low, high);
  const stride = fc.tuple(at(-3, 3), at(-3, 3)).filter(([x, y]) => Math.hypot(x, y) > 0.5);
  const chain = fc
    .tuple(at(0, 6), at(0, 9), fc.array(stride, { minLength: 1, maxLength: 3 }))
    .map(([x, y, strides]) => strides.map(([dx, dy]) => line(x, y, (x += dx), (y += dy))));
  const ball = fc.tuple(at(0, 6), at(0, 9), at(1, 3)).map(([x, y, width]) => [disc(x, y, width / 2)]);
  const stand = fc
    .tuple(at(-2, 3), at(2, 6), at(1, 3))
    .map(([x, width, y]) => [line(x, 0, x, y), line(x, y, x + width, y), line(x + width, y, x + width, 0)]);
  return fc.oneof(chain, ball, stand);
}

// The oracle is another library's geometry. Two figures cut if they meet even when each is trimmed or nudged.
const margin = 5 * tolerance;

function versionsOf(figure) {
  const { p, q } = figure;
  if (isCircle(figure)) return [margin, -margin].map((by) => circle(point(p.x, p.y), size(figure) + by));
  const [x, y] = [q.x - p.x, q.y - p.y].map((part) => (margin * part) / size(figure));
  return [1, -1].map((side) =>
    segment(p.x + x + side * y, p.y + y - side * x, q.x - x + side * y, q.y - y - side * x),
  );
}

const cut = (f, g) => versionsOf(f).every((a) => versionsOf(g).every((b) => a.intersect(b).length > 0));
const meet = (f, g) => versionsOf(f).some((a) => versionsOf(g).some((b) => a.intersect(b).length > 0));

const worlds = fc
  .boolean()
  .chain((isOnGrid) =>
    fc.tuple(
      fc.array(objectIn(isOnGrid), { minLength: 3, maxLength: 9 }),
      fc.array(fc.nat(12), { maxLength: 4 }),
    ),
  )
  .map(([drawn, flexible]) => {
    const objects = [];
    for (const object of drawn) {
      const isClear = object.every(
        (f, i) =>
          lowest(f) >= 0 &&
          !objects.flat().some((g) => meet(f, g)) &&
          !object.slice(0, Math.max(0, i - 1)).some((g) => meet(f, g)),
      );
      if (isClear) objects.push(object);
    }
    return worldOf(objects.length > 0 ? objects : [[disc(0, 1, 1)]], flexible);
  });

/** The steps of a world, which must be few, with pictures from along the way of each. */
function* picturesOf(world, each) {
  let steps = 0;
  for (const { moved, partWay } of imagine(world)) {
    if (++steps > 2000) throw new Error("it does not end");
    for (let i = 1; i <= each; i++) yield { moved, figures: partWay(i / each) };
  }
}

test("imagination ends, never raises potential energy, never goes below the ground, and keeps its joints", (t) => {
  let moves = 0;
  check(t, 300, worlds, (world) => {
    let before = energy(world.figures);
    for (const { figures } of picturesOf(world, 4)) {
      moves++;
      const isJoined = ({ f, g }) => size({ p: figures[f].p, q: figures[g].q }) <= tolerance;
      // What is balanced to within the tolerance may go over the top, which lifts it by far less than that.
      if (energy(figures) > before + tolerance / 100) return false;
      if (figures.some((figure) => lowest(figure) < -1.01 * tolerance) || !world.joints.every(isJoined))
        return false;
      before = energy(figures);
    }
  });
  t.true(moves > 2000);
});

test("imagination never passes one figure through another on its layer", (t) => {
  check(t, 120, worlds, (world) => {
    for (const { moved, figures } of picturesOf(world, 24))
      for (const f of moved)
        if (figures.some((other, g) => !moved.includes(g) && cut(figures[f], other))) return false;
  });
});

test("a stick that falls flat onto a table does not slip through it, whatever their lengths", (t) => {
  check(t, 100, fc.integer({ min: 1, max: 50 }), fc.integer({ min: -3, max: 3 }), (half, tilt) => {
    const stick = [line(3 - half / 5, 5, 3 + half / 5, 5 + tilt * tolerance)];
    return lowest([...imagine(worldOf([stick, table]))].at(-1).figures[0]) > 1.95;
  });
});
