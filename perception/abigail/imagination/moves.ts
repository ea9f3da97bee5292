// What can move under gravity, and how far (Siskind 1992, §9.1 and §9.3.1).
import { connectedTo, distinct, type Pair } from "../components.ts";
import {
  anchorsOf,
  bottomOf,
  centreOfMass,
  directionOf,
  type Figure,
  girthOf,
  isCircle,
  pointAt,
} from "../geometry/figure.ts";
import { clearance, meetingPoints, rimOf } from "../geometry/meeting.ts";
import { type Point, scaled, unit } from "../geometry/point.ts";
import { barrierLimit } from "./barrier.ts";
import { downward, type Motion, rotationsAbout, Translation } from "./motion.ts";
import { type Foreground, pick, type Scene, sideOf } from "./scene.ts";

/** The three ways of Figure 7.1 in which a thing may lack support. */
export const freedoms = ["fall", "slide", "topple"] as const;
export type Freedom = (typeof freedoms)[number];

export interface Move {
  readonly kind: Freedom | "turn";
  readonly foreground: Foreground;
  readonly motion: Motion;
  readonly amount: number;
}

/** Two figures that are pinned together at `place`, which is in f's own coordinates. */
export interface Hinge extends Pair {
  readonly place: Point;
}

/** How far a foreground can move, if its energy is left aside. With a limit of 0, `barrier` is what is in the way. */
function roomFor(
  scene: Scene,
  foreground: Foreground,
  motion: Motion,
  most: number,
): { amount: number; barrier?: number } {
  const { figures, ground, tolerance } = scene;
  let amount = most;
  for (const f of foreground)
    for (const point of anchorsOf(figures[f]))
      amount = Math.min(amount, motion.landing(point, ground + girthOf(figures[f]), tolerance));
  if (amount === 0) return { amount };
  for (const f of foreground)
    for (const g of scene.barriers[f]) {
      if (foreground.includes(g)) continue;
      amount = barrierLimit(figures[f], figures[g], motion, amount, sideOf(scene, f, g), tolerance);
      if (amount === 0) return { amount, barrier: g };
    }
  return { amount };
}

/**
 * The first of some motions that lowers a foreground, taken as far as it will go. With `pushes`, the bodies that are
 * in its way go with it, if together they are still lowered.
 */
function firstMove(
  scene: Scene,
  kind: Move["kind"],
  foreground: Foreground,
  motions: readonly Motion[],
  pushes: boolean,
): Move | undefined {
  if (motions.length === 0) return undefined;
  const centre = centreOfMass(pick(scene.figures, foreground));
  for (const motion of motions) {
    const most = motion.descent(centre, scene.tolerance);
    if (most === 0) continue;
    const { amount, barrier } = roomFor(scene, foreground, motion, most);
    // A smaller drop only closes a gap that is not there. This is also why every imagination ends.
    if (centre.y - motion.carry(centre, amount).y > scene.tolerance)
      return { kind, foreground, motion, amount };
    if (!pushes || barrier === undefined || scene.bodies[barrier].some((f) => foreground.includes(f)))
      continue;
    const move = firstMove(scene, kind, [...foreground, ...scene.bodies[barrier]], [motion], pushes);
    if (move) return move;
  }
  return undefined;
}

/** The figures of the foreground and of the background that touch, two by two. */
function contactsOf({ figures, barriers, tolerance }: Scene, foreground: Foreground): [Figure, Figure][] {
  const contacts: [Figure, Figure][] = [];
  for (const f of foreground)
    for (const g of barriers[f])
      if (!foreground.includes(g) && clearance(figures[f], figures[g]) <= tolerance)
        contacts.push([figures[f], figures[g]]);
  return contacts;
}

/** Figure 9.2: down each slope that is touched. */
function slides(scene: Scene, foreground: Foreground): Motion[] {
  return distinct(contactsOf(scene, foreground).flat())
    .filter((figure) => !isCircle(figure))
    .map(directionOf)
    .filter(({ x, y }) => Math.min(Math.abs(x), Math.abs(y)) > scene.tolerance)
    .map((slope) => new Translation(scaled(unit(slope), -Math.sign(slope.y))));
}

/** Figure 9.3: about each end or centre that is in contact. A ball that only spins where it lies has not fallen. */
function topples(scene: Scene, foreground: Foreground): Motion[] {
  const { ground, tolerance } = scene;
  const own = pick(scene.figures, foreground);
  const rim = rimOf(own, tolerance);
  const onGround = (rim ? [] : own)
    .filter((figure) => bottomOf(figure) <= ground + tolerance)
    .flatMap((figure) => anchorsOf(figure).filter(({ y }) => y - girthOf(figure) <= ground + tolerance));
  const onOthers = contactsOf(scene, foreground).flatMap(([f, g]) => [
    ...meetingPoints(f, g, tolerance),
    ...[f, g].filter((figure) => isCircle(figure) && figure !== rim).map(({ p }) => p),
  ]);
  return [...onGround, ...onOthers].flatMap(rotationsAbout);
}

const motionsFor: Record<Freedom, (scene: Scene, foreground: Foreground) => Motion[]> = {
  fall: () => [downward],
  slide: slides,
  topple: topples,
};

const moveOf = (scene: Scene, kind: Freedom, foreground: Foreground, pushes: boolean): Move | undefined =>
  firstMove(scene, kind, foreground, motionsFor[kind](scene, foreground), pushes);

export const isFreeTo = (scene: Scene, kind: Freedom, foreground: Foreground): boolean =>
  moveOf(scene, kind, foreground, false) !== undefined;

/** The ways in which a foreground can move while all else is held still. What can fall straight down just falls. */
export function freedomsOf(scene: Scene, foreground: Foreground): Freedom[] {
  if (isFreeTo(scene, "fall", foreground)) return ["fall"];
  return freedoms.filter((kind) => kind !== "fall" && isFreeTo(scene, kind, foreground));
}

/** A body with all that rests on it, directly or not. */
function loaded(scene: Scene, body: Foreground): Foreground {
  const cluster = new Set(body);
  const depth = 100 * scene.tolerance;
  const restsOn = (g: number, f: number): boolean =>
    barrierLimit(
      scene.figures[g],
      scene.figures[f],
      downward,
      depth,
      sideOf(scene, g, f),
      scene.tolerance,
    ) === 0;
  for (const f of cluster)
    for (const g of scene.barriers[f])
      if (!cluster.has(g) && scene.bodies[g] !== scene.bodies[f] && restsOn(g, f))
        for (const figure of scene.bodies[g]) cluster.add(figure);
  return [...cluster];
}

/** A move of a body, alone or in a cluster with what it carries and what it pushes. */
export function moveOfBody(scene: Scene, kind: Freedom, body: Foreground): Move | undefined {
  const alone = moveOf(scene, kind, body, true);
  if (alone) return alone;
  const cluster = loaded(scene, body);
  return cluster.length > body.length ? moveOf(scene, kind, cluster, true) : undefined;
}

/** A move of one side of a flexible joint. A joint in a closed loop cannot turn (§9.4). */
export function turnOf(scene: Scene, joint: Hinge, joints: readonly Pair[]): Move | undefined {
  const others = joints.filter((other) => other !== joint && scene.bodies[other.f] === scene.bodies[joint.f]);
  const near = connectedTo(joint.f, others);
  if (near.includes(joint.g)) return undefined;
  const sides = [near, scene.bodies[joint.f].filter((f) => !near.includes(f))].sort(
    (a, b) => a.length - b.length,
  );
  const turns = rotationsAbout(pointAt(scene.figures[joint.f], joint.place));
  const turn = (foreground: Foreground): Move | undefined =>
    foreground.includes(joint.f) === foreground.includes(joint.g)
      ? undefined
      : firstMove(scene, "turn", foreground, turns, true);
  return turn(sides[0]) ?? turn(sides[1]) ?? turn(loaded(scene, sides[0])) ?? turn(loaded(scene, sides[1]));
}
