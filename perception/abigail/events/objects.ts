// Objects and their parts (Siskind 1992, §8.2.2).
import { componentsOf, connectedTo, distinct, keyOf } from "../components.ts";
import {
  bottomOf,
  boxOf,
  distanceTo,
  endsOf,
  type Figure,
  isCircle,
  pointAt,
  reachOf,
} from "../geometry/figure.ts";
import { clearance, encloses } from "../geometry/meeting.ts";
import { distance, type Point } from "../geometry/point.ts";
import { markOf } from "../geometry/spin.ts";
import { pick } from "../imagination/scene.ts";
import type { Joint, Model } from "../models/models.ts";
import type { Footage, Frame } from "../movie.ts";
import { type Thing, thingOf } from "./things.ts";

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

/** A circle is at the top of it. That tells a person who keeps still from a chair, whose back is no arm, or a cart. */
function hasHead(figures: readonly number[], { frames: [first] }: Footage): boolean {
  const own = pick(first, figures);
  const { top, bottom } = boxOf(own);
  const isOnTop = (f: Figure): boolean =>
    boxOf([f]).top >= top - reachOf(f) && bottomOf(f) > bottom + reachOf(f);
  return own.filter(isCircle).some(isOnTop);
}

function withWheels(thing: Thing, footage: Footage): Thing {
  const { frames, tolerance } = footage;
  const { figures, isRound } = thing;
  const rims = figures.filter((f) => !isRound && markOf(f, figures, frames, tolerance) !== undefined);
  return { ...thing, wheels: rims.map((f) => thingOf([f], footage)) };
}

const isLimbed = (figures: readonly number[], joints: readonly Joint[]): boolean =>
  joints.some(({ f, hasTurned }) => hasTurned && figures.includes(f));

function objectOf(figures: readonly number[], joints: readonly Joint[], footage: Footage): Thing {
  const thing = thingOf(
    figures.toSorted((a, b) => a - b),
    footage,
  );
  if (isLimbed(figures, joints)) return withLimbs(thing, footage);
  return hasHead(figures, footage)
    ? { ...thing, hands: withLimbs(thing, footage).hands }
    : withWheels(thing, footage);
}

/** The joints at one point of the figure `near`, and all that hangs on it by them. */
interface Grasp {
  readonly near: number;
  readonly joints: readonly Joint[];
  readonly load: readonly number[];
}

function graspsOf(near: number, all: readonly Joint[], { frames: [first], tolerance }: Footage): Grasp[] {
  const pointOf = ({ f, place }: Joint): Point => pointAt(first[f], place);
  const own = all.filter(({ f, g }) => f === near || g === near);
  return endsOf(first[near]).map((end) => {
    const joints = own.filter((joint) => distance(pointOf(joint), end) <= 2 * tolerance);
    const others = all.filter((joint) => !joints.includes(joint));
    return {
      near,
      joints,
      load: distinct(joints.flatMap(({ f, g }) => connectedTo(f === near ? g : f, others))),
    };
  });
}

/** It has a ball or a rigid shape at the end of a hand, and its holder has a head and another hand that is bare. */
function isInHand({ near, joints, load }: Grasp, all: readonly Joint[], footage: Footage): boolean {
  const [first] = footage.frames;
  const others = all.filter((joint) => !joints.includes(joint));
  const isShape = load.length > 2 || load.some((f) => isCircle(first[f]));
  if (!isShape || load.includes(near) || isLimbed(load, others)) return false;
  const body = connectedTo(near, others);
  // Legs that keep still are a rigid shape too, but they are on the ground, or hang on the torso.
  if (!hasHead(body, footage) || boxOf(pick(first, load)).bottom <= footage.tolerance) return false;
  const holder = objectOf(body, others, footage);
  const bare = holder.hands.filter(({ root }) => root !== holder.root && !isCircle(first[root]));
  return bare.length > 1 && bare.some(({ root }) => root === near);
}

/** The joints by which a body holds another thing all through the movie. What two hands have may well be fists. */
function holdOf(body: readonly number[], lasting: readonly Joint[], footage: Footage): readonly Joint[] {
  // What hangs on a rigid thing, as a lamp's globe does, is a part of it.
  if (!isLimbed(body, lasting) || !body.some((f) => isCircle(footage.frames[0][f]))) return [];
  const joints = lasting.filter(({ f }) => body.includes(f));
  const grasps = body
    .flatMap((near) => graspsOf(near, joints, footage))
    .filter((grasp) => isInHand(grasp, joints, footage));
  const outermost = grasps.filter(({ load }) => !grasps.some(({ near }) => load.includes(near)));
  return outermost.length === 1 ? outermost[0].joints : [];
}

/** Each lasting joint once, as it was when it had turned, if it ever did. */
function lastingIn(models: readonly Model[]): Joint[] {
  const byPair = new Map<number, Joint>();
  for (const { joints } of models)
    for (const joint of joints) {
      const key = keyOf(joint.f, joint.g);
      if (joint.lasts && !byPair.get(key)?.hasTurned) byPair.set(key, joint);
    }
  return [...byPair.values()];
}

/** An object is a set of figures that lasting joints connect. It stays itself while it is attached to another. */
export function objectsIn(models: readonly Model[], footage: Footage): Thing[] {
  const [lasting, count] = [lastingIn(models), footage.frames[0].length];
  const holds = distinct(componentsOf(count, lasting)).flatMap((body) => holdOf(body, lasting, footage));
  const joints = lasting.filter((joint) => !holds.includes(joint));
  return distinct(componentsOf(count, joints)).map((figures) => objectOf(figures, joints, footage));
}
