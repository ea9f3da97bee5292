// How a stick figure is drawn.
import { circleAbout, crossings } from "../geometry/curves.ts";
import { circle, type Figure, mapped, segment } from "../geometry/figure.ts";
import { cross, minus, plus, type Point, toward, turned } from "../geometry/point.ts";
import type { Drawing } from "./furniture.ts";

/** The left and then the right. */
export type Both = readonly [Point, Point];

export interface Pose {
  /** Midway between the feet, when both are down. */
  readonly x: number;
  /** 1 to the right, -1 to the left. */
  readonly facing: number;
  /** From 0, upright, to 1, reaching for the ground. */
  readonly bend: number;
  /** How far the hips are above where they would be. */
  readonly lift: number;
  readonly feet: Both;
  /** From the shoulder, with x forward. */
  readonly hands: Both;
}

export const sides = ["left", "right"] as const;
export const height = 7.8;
export const armLength = 3.5;
/** The distance between the feet of someone who stands, and the length of a step. */
export const stance = 2.7;

const legLength = 4;

export const idleHands: Both = [
  { x: 0.45, y: -3.35 },
  { x: -0.3, y: -3.4 },
];

export const carryingHands: Both = [
  { x: 1.5, y: -1.2 },
  { x: 2.1, y: -1.1 },
];

/** From a point of the upright trunk, measured from the hips with x forward, to the screen. */
function onTrunk({ x, facing, bend, lift }: Pose, point: Point): Point {
  const leaning = turned(point, { x: 0, y: 0 }, -bend);
  return { x: x + facing * (leaning.x - 0.8 * bend), y: leaning.y + 3.6 - 1.9 * bend + lift };
}

export const shoulderOf = (pose: Pose): Point => onTrunk(pose, { x: 0, y: 2.6 });

export function handOf(pose: Pose, side: number): Point {
  const { x, y } = pose.hands[side];
  return plus(shoulderOf(pose), { x: pose.facing * x, y });
}

/** Two bones of equal length from one point to another, bent to the left of that line if `side` is 1. */
function limb(from: Point, to: Point, length: number, side: number): [Figure, Figure] {
  const joints = crossings(circleAbout(from, length / 2), circleAbout(to, length / 2));
  const { x, y } =
    joints.find((joint) => side * cross(minus(to, from), minus(joint, from)) > 0) ?? toward(from, to, 0.5);
  return [segment(from, { x, y }), segment({ x, y }, to)];
}

function trunkOf(hasDress: boolean): Drawing {
  const head = { x: 0, y: 3.6 };
  const lips = turned({ x: 0.6, y: 3.6 }, head, -0.45);
  const [collar, back, front] = [
    { x: 0, y: 2.6 },
    { x: -0.9, y: -0.6 },
    { x: 0.9, y: -0.6 },
  ];
  return {
    torso: segment({ x: 0, y: 0 }, { x: 0, y: 3 }),
    head: circle(head, 0.6),
    eye: circle({ x: 0.25, y: 3.78 }, 0.1),
    mouth: segment(lips, plus(lips, { x: -0.35, y: 0 })),
    ...(hasDress && {
      dress1: segment(collar, back),
      dress2: segment(collar, front),
      hem: segment(back, front),
    }),
  };
}

export function drawPerson(pose: Pose, hasDress: boolean): Drawing {
  const trunk = Object.entries(trunkOf(hasDress)).map(([part, figure]) => [
    part,
    mapped(figure, (point) => onTrunk(pose, point)),
  ]);
  const limbs = sides.flatMap((name, side) => {
    const [thigh, calf] = limb(onTrunk(pose, { x: 0, y: 0 }), pose.feet[side], legLength, pose.facing);
    const [upper, fore] = limb(shoulderOf(pose), handOf(pose, side), armLength, -pose.facing);
    const parts = { thigh, calf, "upper-arm": upper, "fore-arm": fore };
    return Object.entries(parts).map(([part, figure]) => [`${name}-${part}`, figure]);
  });
  return Object.fromEntries([...trunk, ...limbs]);
}
