// The movements that a person's actions are made of.
import { InputError } from "../../../engine/errors.ts";
import { length, minus, type Point, scaled, toward } from "../geometry/point.ts";
import type { Drawing } from "./furniture.ts";
import {
  armLength,
  type Both,
  drawPerson,
  handOf,
  height,
  idleHands,
  type Pose,
  shoulderOf,
  stance,
} from "./pose.ts";
import { gravity, type Prop } from "./prop.ts";
import type { Actor, Stage } from "./stage.ts";

const framesInStep = 16;

const replaced = (both: Both, side: number, point: Point): Both =>
  side === 0 ? [point, both[1]] : [both[0], point];

export class Puppet implements Actor {
  readonly name: string;
  pose: Pose;
  /** What the left hand has, and what the right has. */
  readonly held: (Prop | undefined)[] = [undefined, undefined];
  private readonly stage: Stage;
  private readonly hasDress: boolean;
  /** The frame in which it last stopped walking, unless it has turned since. */
  private halted = -Infinity;

  constructor(stage: Stage, name: string, x: number, facing: number, hasDress: boolean) {
    this.stage = stage;
    this.name = name;
    this.hasDress = hasDress;
    const footAt = (ahead: number): Point => ({ x: x + (facing * ahead * stance) / 2, y: 0 });
    this.pose = { x, facing, bend: 0, lift: 0, feet: [footAt(1), footAt(-1)], hands: idleHands };
  }

  draw(): Drawing {
    return drawPerson(this.pose, this.hasDress);
  }

  /** How far ahead of it some x is. */
  ahead(x: number): number {
    return (x - this.pose.x) * this.pose.facing;
  }

  /** It flips in one frame, with what it holds. */
  turn(): void {
    const { pose } = this;
    const mirrored = ({ x, y }: Point): Point => ({ x: 2 * pose.x - x, y });
    this.stage.film(1, () => {
      this.pose = { ...pose, facing: -pose.facing, feet: [mirrored(pose.feet[0]), mirrored(pose.feet[1])] };
      for (const prop of this.held) prop?.transform(mirrored);
    });
    this.halted = -Infinity;
  }

  /** Walks forward, and ends with its feet as far apart as they began. It rests first if it has just walked. */
  walk(distance: number): void {
    const { stage } = this;
    stage.film(Math.max(0, this.halted + framesInStep + 2 - stage.now));
    const start = stage.now + 1;
    const { x, facing } = this.pose;
    const strides = Math.max(1, Math.ceil(distance / stance - 1 - 1e-9));
    const last = distance - stance / 2;
    const footfalls = Array.from(
      { length: strides },
      (_, i) => last - ((distance - stance) * i) / strides,
    ).reverse();
    const rear = this.ahead(this.pose.feet[0].x) < 0 ? 0 : 1;
    [...(Math.abs(distance - stance) < 1e-9 ? [] : footfalls), last + stance].forEach((ahead, index) =>
      this.step((rear + index) % 2, x + facing * ahead),
    );
    stage.expect("walk", start, [this]);
    for (const prop of this.held) if (prop) stage.expect("carry", start, [this, prop]);
    this.halted = stage.now;
  }

  /** A foot lifts, swings to x and comes down. */
  private step(side: number, x: number): void {
    const { stage, pose } = this;
    const start = stage.now + 1;
    const from = pose.feet[side].x;
    const swing = (share: number, y: number): void =>
      this.adopt({
        x: pose.x + ((x - from) * share) / 2,
        feet: replaced(pose.feet, side, { x: from + (x - from) * share, y }),
      });
    stage.film(1, () => swing(0, 0.2));
    stage.film(framesInStep - 2, (share) => swing(share, 0.2 + 0.3 * Math.sin(Math.PI * share)));
    stage.film(1, () => swing(1, 0));
    stage.expect("step", start, [this]);
  }

  jump(): void {
    const { stage, pose } = this;
    const [speed, frames] = [0.36, 15];
    stage.film(6, (share) => this.adopt({ lift: -0.35 * Math.sin(Math.PI * share) }));
    const start = stage.now;
    stage.film(frames, (share) => {
      const y = share === 1 ? 0 : frames * share * (speed - (gravity * frames * share) / 2);
      this.adopt({
        lift: y,
        feet: [
          { ...pose.feet[0], y },
          { ...pose.feet[1], y },
        ],
      });
    });
    stage.expect("jump", start, [this]);
    stage.film(6);
  }

  /** Brings a hand to a point of the screen, bending no more than it must. */
  reach(side: number, target: Point): void {
    for (let bend = 0; bend <= 1; bend += 1 / 16) {
      const { x, y } = minus(target, shoulderOf({ ...this.pose, bend }));
      if (length({ x, y }) < armLength - 0.1)
        return this.moveHand(side, { x: x * this.pose.facing, y }, 8, bend);
    }
    throw new InputError(`${this.name} cannot reach (${target.x.toFixed(1)}, ${target.y.toFixed(1)})`);
  }

  /** Brings a hand to a point that is measured from the shoulder. The other, if it is empty, keeps off the ground. */
  moveHand(side: number, target: Point, frames: number, bend: number = 0): void {
    const { stage, pose } = this;
    const start = stage.now + 1;
    const other = 1 - side;
    const aside = this.held[other] ? pose.hands[other] : scaled(idleHands[other], 1 - 0.35 * bend);
    const goals = replaced([aside, aside], side, target);
    stage.film(frames, (share) =>
      this.adopt({
        bend: pose.bend + (bend - pose.bend) * share,
        hands: [toward(pose.hands[0], goals[0], share), toward(pose.hands[1], goals[1], share)],
      }),
    );
    this.held.forEach((prop, hand) => {
      if (prop && handOf(this.pose, hand).y - handOf(pose, hand).y > height / 10)
        stage.expect("raise", start, [this, prop]);
    });
  }

  hold(side: number, prop: Prop | undefined): void {
    if (this.held[side]) this.held[side].holder = undefined;
    this.held[side] = prop;
    if (prop) prop.holder = this;
  }

  /** What it holds goes with its hands. */
  private adopt(change: Partial<Pose>): void {
    const before = this.pose;
    this.pose = { ...before, ...change };
    this.held.forEach((prop, side) => prop?.shift(minus(handOf(this.pose, side), handOf(before, side))));
  }
}
