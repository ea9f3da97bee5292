// The evidence for joints and layers: when two figures touch, overlap, or stay pinned together.
import { InputError } from "../../../engine/errors.ts";
import { keyOf, keysOf, type Pair } from "../components.ts";
import {
  type Box,
  boxOf,
  endsOf,
  type Figure,
  gapBetween,
  isCircle,
  placeOn,
  pointAt,
  reachOf,
} from "../geometry/figure.ts";
import { clearance, encloses, meetingPoints } from "../geometry/meeting.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Footage, Frame } from "../movie.ts";
import { durationOf, type Interval } from "../times.ts";

/** A run of frames in which two figures touch, or one in which they overlap. */
export interface Brush extends Pair, Interval {
  readonly overlaps: boolean;
}

/** A run of frames in which two figures keep a point in common, and so may be joined. */
export interface Bond extends Pair, Interval {
  /** That point, in f's own coordinates. */
  readonly place: Point;
  /** How many of the two have an end there. */
  readonly ends: number;
  /** One is drawn inside the other, as a spoke or an eye is. */
  readonly isInset: boolean;
  /** The point moves. */
  readonly travels: boolean;
  /** The two are pinned together all through the movie. */
  readonly lasts: boolean;
}

/** One point, in the coordinates of each of two figures. */
interface Pin {
  readonly onF: Point;
  readonly onG: Point;
  readonly origin: Point;
  readonly ends: number;
}

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** What is known of a pair up to the frame `end`. */
interface Watch {
  end: number;
  brush?: Mutable<Brush>;
  bond?: Mutable<Bond>;
  pins: Pin[];
  wasStill?: boolean;
}

/** Figures that share a point for fewer frames may only be passing each other. */
export const shortestBond = 3;

/** In one frame. Figure 6.3 has about 150. */
const mostPairs = 5000;

/** The pairs whose boxes meet, by a sweep from left to right. */
function nearPairs(boxes: readonly Box[], tolerance: number): Pair[] {
  const order = [...boxes.keys()].sort((f, g) => boxes[f].left - boxes[g].left);
  const pairs: Pair[] = [];
  order.forEach((f, index) => {
    for (let i = index + 1; i < order.length && boxes[order[i]].left <= boxes[f].right + tolerance; i++)
      if (gapBetween(boxes[f], boxes[order[i]]) <= tolerance)
        pairs.push({ f: Math.min(f, order[i]), g: Math.max(f, order[i]) });
  });
  return pairs;
}

const isNested = (f: Figure, g: Figure, tolerance: number): boolean =>
  encloses(f, g, tolerance) || encloses(g, f, tolerance);

/**
 * Where two figures could be pinned. A circle may be pinned by its centre, since its turning need not be drawn, or
 * by an end that reaches into it. It is not pinned where it is tangent, for that point rests even while it rolls.
 */
function pinsOf(f: Figure, g: Figure, tolerance: number): Pin[] {
  const gap = clearance(f, g);
  if (gap > tolerance && !isNested(f, g, tolerance)) return [];
  const [circles, tips] = [[f, g].filter(isCircle), [f, g].flatMap(endsOf)];
  const isTip = (point: Point): boolean => tips.some((tip) => distance(tip, point) <= tolerance);
  const points = [
    ...meetingPoints(f, g, tolerance).filter((point) => gap < -tolerance || isTip(point)),
    ...tips.filter((tip) => circles.some((circle) => distance(circle.p, tip) < reachOf(circle) - tolerance)),
    ...circles.map(({ p }) => p),
  ];
  return points.map((origin) => ({
    onF: placeOn(f, origin),
    onG: placeOn(g, origin),
    origin,
    ends: [f, g].filter((figure) => endsOf(figure).some((end) => distance(end, origin) <= tolerance)).length,
  }));
}

/** A pin outlasts a flip of both figures. */
const holds = ({ onF, onG }: Pin, f: Figure, g: Figure, within: number): boolean =>
  distance(pointAt(f, onF), pointAt(g, onG)) <= within ||
  distance(pointAt(f, onF, -1), pointAt(g, onG, -1)) <= within;

class Survey {
  readonly brushes: Brush[] = [];
  readonly bonds: Mutable<Bond>[] = [];
  private readonly watches = new Map<number, Watch>();
  private readonly footage: Footage;

  constructor(footage: Footage) {
    this.footage = footage;
  }

  look({ f, g }: Pair, time: number): void {
    const { frames } = this.footage;
    let watch = this.watches.get(keyOf(f, g));
    if (watch?.end !== time - 1) this.watches.set(keyOf(f, g), (watch = { end: time, pins: [] }));
    const isStill =
      watch.end < time && frames[time][f] === frames[time - 1][f] && frames[time][g] === frames[time - 1][g];
    watch.end = time;
    if (!isStill) this.lookForBrush(watch, { f, g });
    if (time > 0 && !(isStill && (watch.bond || watch.wasStill))) this.lookForBond(watch, { f, g });
    watch.wasStill = isStill;
    if (frames.length === 1) this.tie(watch, { f, g }, frames[0], 0);
    if (watch.brush) watch.brush.end = time;
    if (watch.bond) watch.bond.end = time;
  }

  private lookForBrush(watch: Watch, { f, g }: Pair): void {
    const { frames, tolerance } = this.footage;
    const { end } = watch;
    const gap = clearance(frames[end][f], frames[end][g]);
    const overlaps = gap < -tolerance;
    if (gap > tolerance) watch.brush = undefined;
    else if (watch.brush?.overlaps !== overlaps)
      this.brushes.push((watch.brush = { f, g, start: end, end, overlaps }));
  }

  private lookForBond(watch: Watch, pair: Pair): void {
    const { frames, tolerance } = this.footage;
    const [f, g] = [frames[watch.end][pair.f], frames[watch.end][pair.g]];
    watch.pins = watch.pins.filter((pin) => holds(pin, f, g, 2 * tolerance));
    if (watch.pins.length === 0) this.tie(watch, pair, frames[watch.end - 1], watch.end - 1);
    if (watch.bond && !watch.bond.travels)
      watch.bond.travels = distance(pointAt(f, watch.pins[0].onF), watch.pins[0].origin) > 5 * tolerance;
  }

  /** Starts a bond, or renews its pins, from the points that the two shared in the frame before. */
  private tie(watch: Watch, { f, g }: Pair, before: Frame, start: number): void {
    const { frames, tolerance, stillness } = this.footage;
    const now = frames[watch.end];
    watch.pins = pinsOf(before[f], before[g], tolerance).filter((pin) =>
      holds(pin, now[f], now[g], 2.4 * stillness),
    );
    if (watch.pins.length === 0) watch.bond = undefined;
    if (watch.pins.length === 0 || watch.bond) return;
    // A ball that lies in a hoop is not a part of it.
    const isInset =
      isNested(now[f], now[g], tolerance) && !(isCircle(now[f]) && isCircle(now[g]) && watch.brush);
    const [{ onF: place, ends }] = watch.pins;
    watch.bond = { f, g, start, end: start, place, ends, isInset, travels: false, lasts: false };
    this.bonds.push(watch.bond);
  }
}

export function encountersIn(footage: Footage): { brushes: Brush[]; bonds: Bond[] } {
  const { frames, tolerance } = footage;
  const survey = new Survey(footage);
  let boxes: Box[] = [];
  frames.forEach((frame, time) => {
    boxes = frame.map((figure, f) => (figure === frames[time - 1]?.[f] ? boxes[f] : boxOf([figure])));
    const pairs = nearPairs(boxes, tolerance);
    if (pairs.length > mostPairs)
      throw new InputError(
        `frame ${time} is too crowded: the boxes of more than ${mostPairs.toLocaleString("en")} pairs of figures meet`,
      );
    for (const pair of pairs) survey.look(pair, time);
  });
  const bonds = survey.bonds.filter((bond) => durationOf(bond) >= Math.min(shortestBond, frames.length));
  const pinned = new Map<number, number>();
  for (const bond of bonds)
    pinned.set(keyOf(bond.f, bond.g), (pinned.get(keyOf(bond.f, bond.g)) ?? 0) + durationOf(bond));
  for (const bond of bonds) bond.lasts = pinned.get(keyOf(bond.f, bond.g)) === frames.length;
  return { brushes: survey.brushes, bonds: outerAmong(bonds, footage) };
}

/** What is drawn inside a ball is not what the ball is held by, nor is a spoke what a wheel is mounted by. */
function outerAmong(bonds: readonly Bond[], { frames: [first], tolerance }: Footage): Bond[] {
  const lasting = bonds.filter(({ lasts }) => lasts);
  const rims = new Map(
    lasting
      .filter(({ isInset }) => isInset)
      .map(({ f, g }) => (encloses(first[f], first[g], tolerance) ? [g, f] : [f, g])),
  );
  const mounts = keysOf(lasting.filter(({ isInset }) => !isInset));
  const isCovered = (inner: number, other: number, lasts: boolean): boolean =>
    rims.has(inner) && (!lasts || mounts.has(keyOf(rims.get(inner)!, other)));
  return bonds.filter(({ f, g, lasts }) => !isCovered(f, g, lasts) && !isCovered(g, f, lasts));
}
