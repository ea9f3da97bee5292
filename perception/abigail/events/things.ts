// Objects and their parts (Siskind 1992, §8.2.2).
import { componentsOf, distinct } from "../components.ts";
import { boxOf, centreOfMass, distanceTo, isCircle, massOf, reachOf } from "../geometry/figure.ts";
import { clearance, encloses, rimOf } from "../geometry/meeting.ts";
import type { Point } from "../geometry/point.ts";
import { pick } from "../imagination/scene.ts";
import type { Model } from "../models/models.ts";
import type { Footage, Frame } from "../movie.ts";

/** An object, a part of one, or the ground, which has no figures. */
export interface Thing {
  /** Their places in the footage. */
  readonly figures: readonly number[];
  /** The figure that the others hang on, such as a torso. */
  readonly root: number;
  /** Its root is a circle that has all its other figures inside. */
  readonly isRound: boolean;
  /** The longer side of its box in the first frame, in the units of `shiftOf`. */
  readonly size: number;
  /** The ends of its limbs that are its lowest at first, or often. Only a thing whose joints turn has feet. */
  readonly feet: readonly Thing[];
  /** The other ends of its limbs, if its joints turn or it has a head. */
  readonly hands: readonly Thing[];
}

export const ground: Thing = { figures: [], root: -1, isRound: false, size: Infinity, feet: [], hands: [] };

export const positionOf = ({ figures, root, isRound }: Thing, frame: Frame): Point =>
  isRound ? frame[root].p : centreOfMass(pick(frame, figures));

/** Some figures as a thing without limbs. */
export function thingOf(figures: readonly number[], { frames: [first], tolerance }: Footage): Thing {
  const own = pick(first, figures);
  const rim = rimOf(own, tolerance);
  const touches = own.map((f) => own.filter((g) => Math.abs(clearance(f, g)) <= tolerance).length);
  const [central] = [...own.keys()].sort(
    (a, b) => touches[b] - touches[a] || massOf(own[b]) - massOf(own[a]),
  );
  const { left, right, bottom, top } = boxOf(own);
  return {
    figures,
    root: figures[rim ? own.indexOf(rim) : central],
    isRound: rim !== undefined,
    size: Math.max(right - left, top - bottom),
    feet: [],
    hands: [],
  };
}

/** A segment with an end that is sometimes free, or an empty circle on a single figure. */
function isExtremity(f: number, others: readonly number[], { frames, tolerance }: Footage): boolean {
  const [first] = frames;
  if (others.some((g) => encloses(first[g], first[f], tolerance) || encloses(first[f], first[g], tolerance)))
    return false;
  const always = (holds: (frame: Frame, g: number) => boolean): number[] =>
    others.filter((g) => frames.every((frame) => holds(frame, g)));
  if (isCircle(first[f]))
    return always((frame, g) => clearance(frame[f], frame[g]) <= 2 * tolerance).length === 1;
  return (["p", "q"] as const).some(
    (end) => always((frame, g) => distanceTo(frame[g], frame[f][end]) <= 2 * tolerance).length === 0,
  );
}

function withLimbs(thing: Thing, footage: Footage): Thing {
  const { frames, tolerance } = footage;
  const { figures } = thing;
  const lowest = frames.map((frame) => boxOf(pick(frame, figures)).bottom);
  const isFoot = (f: number): boolean => {
    const isLowest = frames.map((frame, time) => boxOf([frame[f]]).bottom <= lowest[time] + tolerance);
    return isLowest[0] || isLowest.filter(Boolean).length >= frames.length / 5;
  };
  const ends = figures.filter((f) =>
    isExtremity(
      f,
      figures.filter((g) => g !== f),
      footage,
    ),
  );
  const feet = ends.filter(isFoot);
  const partOf = (f: number): Thing => thingOf([f], footage);
  return { ...thing, feet: feet.map(partOf), hands: ends.filter((f) => !feet.includes(f)).map(partOf) };
}

/** A circle is at the top of it. That tells a person who keeps still from a chair, whose back is no arm. */
function hasHead({ figures, isRound }: Thing, { frames: [first] }: Footage): boolean {
  const { top } = boxOf(pick(first, figures));
  return !isRound && pick(first, figures).some((f) => isCircle(f) && boxOf([f]).top >= top - reachOf(f));
}

/** An object is a set of figures that lasting joints connect. It stays itself while it is attached to another. */
export function objectsIn(models: readonly Model[], footage: Footage): Thing[] {
  const joints = distinct(models.flatMap(({ joints }) => joints.filter(({ lasts }) => lasts)));
  const components = componentsOf(footage.frames[0].length, joints);
  const limbed = new Set(joints.filter(({ hasTurned }) => hasTurned).map(({ f }) => components[f]));
  return distinct(components).map((figures) => {
    const thing = thingOf(
      figures.toSorted((a, b) => a - b),
      footage,
    );
    if (limbed.has(figures)) return withLimbs(thing, footage);
    return hasHead(thing, footage) ? { ...thing, hands: withLimbs(thing, footage).hands } : thing;
  });
}
