import { InputError } from "../../../engine/errors.ts";
import { type Box, boxOf, endsOf, type Figure, mapped, reachOf } from "../geometry/figure.ts";
import { plus, type Point, turned } from "../geometry/point.ts";
import type { Drawing } from "./furniture.ts";
import { type Actor, checkNumbers, type Stage } from "./stage.ts";

/** In units a frame, each frame. A person is about 8 units tall. */
export const gravity = 0.045;

/** The share of its speed that a ball keeps when it bounces. */
const springiness = 0.5;

/** A thing that does not move by itself, unless it is told to roll or slide. */
export class Prop implements Actor {
  readonly name: string;
  /** The person who has it, if any. */
  holder: Actor | undefined;
  private drawing: Drawing;
  private readonly stage: Stage;

  constructor(stage: Stage, name: string, drawing: Drawing) {
    this.stage = stage;
    this.name = name;
    this.drawing = drawing;
  }

  draw(): Drawing {
    return this.drawing;
  }

  get box(): Box {
    return boxOf(Object.values(this.drawing));
  }

  /** The middle of it, from left to right. */
  get x(): number {
    return (this.box.left + this.box.right) / 2;
  }

  /** The top of a table or the seat of a chair. */
  get surface(): Box | undefined {
    const figure: Figure | undefined = this.drawing.top ?? this.drawing.seat;
    return figure && boxOf([figure]);
  }

  /** The furniture that it rests on, or would land on. Furniture itself stands only on the ground. */
  get base(): Prop | undefined {
    const { x, box } = this;
    const isUnder = (other: Actor): other is Prop => {
      const surface = other instanceof Prop && other.holder === undefined && other.surface;
      return !!surface && surface.left < x && x < surface.right && surface.top <= box.bottom + 1e-6;
    };
    const [highest] = this.stage.actors.filter(isUnder).sort((a, b) => b.surface!.top - a.surface!.top);
    return this.surface ? undefined : highest;
  }

  /** Rolls a ball some way, to the right if that is more than 0. It falls if it comes to an edge. */
  roll(distance: number, { speed = 0.15 }: { speed?: number } = {}): void {
    if (this.drawing.circle === undefined) throw new InputError(`${this.name} cannot roll: only a ball can`);
    this.travel("roll", distance, speed, -1 / reachOf(this.drawing.circle));
  }

  /** The same without turning. */
  slide(distance: number, { speed = 0.15 }: { speed?: number } = {}): void {
    this.travel("slide", distance, speed, 0);
  }

  /** Where someone who is on one side of it takes hold: -1 is its left and 1 its right. */
  gripFrom(side: number): Point {
    const { circle } = this.drawing;
    if (circle) return turned({ x: circle.p.x, y: this.box.top }, circle.p, -side * 0.3);
    const ends = Object.values(this.drawing).flatMap(endsOf);
    return ends.sort((a, b) => Math.round(1e6 * (b.y - a.y)) || side * (b.x - a.x))[0];
  }

  transform(move: (point: Point) => Point): void {
    const moved = Object.entries(this.drawing).map(([part, figure]) => [part, mapped(figure, move)]);
    this.drawing = Object.fromEntries(moved);
  }

  shift(by: Point): void {
    this.transform((point) => plus(point, by));
  }

  /** Refuses to move it if it is held, or has something on it. */
  checkFree(): void {
    if (this.holder) throw new InputError(`${this.holder.name} is holding ${this.name}`);
    const load = this.stage.actors.find(
      (other) => other instanceof Prop && !other.holder && other.base === this,
    );
    if (load) throw new InputError(`${this.name} cannot be moved while ${load.name} is on it`);
  }

  /** Lets it fly until it is at rest. A ball bounces while it has the speed to. */
  fly(velocity: Point): void {
    const { stage } = this;
    let [rise, top] = [velocity.y, stage.now];
    for (let hasLanded = false; !hasLanded;) {
      rise -= gravity;
      if (rise >= 0) top = stage.now + 1;
      stage.film(1, () => {
        this.shift({ x: velocity.x, y: 0 });
        const height = this.box.bottom - (this.base?.surface!.top ?? 0);
        hasLanded = height + rise <= 0.02;
        this.shift({ x: 0, y: hasLanded ? -height : rise });
      });
    }
    if (stage.now > top + 1) stage.expect("fall", top + 1, [this]);
    if (this.drawing.circle === undefined || -rise * springiness < 4 * gravity) return;
    stage.expect("bounce", stage.now, [this], { on: this.base });
    this.fly({ x: velocity.x * springiness, y: -rise * springiness });
  }

  private travel(verb: string, distance: number, speed: number, spin: number): void {
    checkNumbers(verb, { distance });
    checkNumbers(verb, { speed }, 0.01);
    this.checkFree();
    const { stage, base } = this;
    const frames = Math.ceil(Math.abs(distance) / speed);
    const step = { x: distance / frames, y: 0 };
    const start = stage.now + 1;
    const { left = -Infinity, right = Infinity } = base?.surface ?? {};
    let done = 0;
    for (; done < frames && left < this.x + step.x && this.x + step.x < right; done++)
      stage.film(1, () => {
        const centre = { x: this.x, y: (this.box.bottom + this.box.top) / 2 };
        this.transform((point) => plus(turned(point, centre, spin * step.x), step));
      });
    if (done > 1) stage.expect(verb, start, [this], { on: base });
    if (done < frames) this.fly(step);
    stage.film(6);
  }
}
