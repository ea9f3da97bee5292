// The actions of Figure 6.3, and some more.
import { InputError } from "../../../engine/errors.ts";
import { length, minus, plus, scaled } from "../geometry/point.ts";
import { carryingHands, handOf, idleHands, sides, stance } from "./pose.ts";
import { Prop } from "./prop.ts";
import type { Puppet } from "./puppet.ts";
import { checkNumbers, type Stage } from "./stage.ts";

export interface HandOptions {
  /** By default, the left if it is empty. */
  readonly hand?: (typeof sides)[number];
}

/** How far from a thing, and from a person, someone stops. */
const distances = { thing: 1.5, person: 3.6 };

/** Whoever is to handle something first turns to it, and walks to it if it is out of reach. */
export class Person {
  private readonly stage: Stage;
  private readonly puppet: Puppet;

  constructor(stage: Stage, puppet: Puppet) {
    this.stage = stage;
    this.puppet = puppet;
  }

  get name(): string {
    return this.puppet.name;
  }

  get x(): number {
    return this.puppet.pose.x;
  }

  /** What is in its hands. */
  get holds(): Prop[] {
    return this.puppet.held.filter((prop) => prop !== undefined);
  }

  turn(): void {
    this.puppet.turn();
  }

  /** Takes some steps forward. */
  walk(steps: number): void {
    checkNumbers("walk", { steps }, 0.1);
    this.puppet.walk(steps * stance);
  }

  /** Walks to an x, or to within reach of a thing or a person. */
  walkTo(target: number | Prop | Person): void {
    const x = typeof target === "number" ? target : target?.x;
    checkNumbers("walkTo", { x });
    const short =
      typeof target === "number" ? 0 : target instanceof Person ? distances.person : distances.thing;
    this.approach(x, short);
  }

  jump(): void {
    this.puppet.jump();
  }

  pickUp(thing: Prop, options: HandOptions = {}): void {
    const { stage, puppet } = this;
    if (!(thing instanceof Prop)) throw new InputError(`${this.name} can pick up only a thing of the script`);
    thing.checkFree();
    const side = this.emptyHand(options);
    const [grip, from] = [thing.gripFrom(this.x < thing.x ? -1 : 1), thing.base];
    this.approach(grip.x, distances.thing);
    puppet.reach(side, grip);
    stage.film(2);
    const start = stage.now;
    puppet.hold(side, thing);
    const carrying = carryingHands[side];
    puppet.moveHand(
      side,
      { ...carrying, y: Math.max(carrying.y, Math.min(puppet.pose.hands[side].y + 0.5, 2.5)) },
      8,
    );
    stage.expect("pick-up", start, [puppet, thing], { from });
    stage.film(2);
  }

  /** Puts a thing on a table or a chair, by default in the middle, or on the ground, by default just ahead. */
  putDown(thing: Prop, { on, x }: { readonly on?: Prop; readonly x?: number } = {}): void {
    const { stage, puppet } = this;
    const side = this.handWith(thing);
    const place = x ?? on?.x ?? this.x + puppet.pose.facing * distances.thing;
    checkNumbers("putDown", { x: place });
    const level = levelOn(on, thing, place);
    this.approach(place, distances.thing);
    const start = stage.now + 1;
    puppet.reach(side, plus(handOf(puppet.pose, side), { x: place - thing.x, y: level - thing.box.bottom }));
    stage.film(2);
    stage.expect("put", start, [puppet, thing], { on });
    puppet.hold(side, undefined);
    puppet.moveHand(side, idleHands[side], 8);
  }

  /** `hand` is the one that takes it. */
  give(thing: Prop, to: Person, options: HandOptions = {}): void {
    const { stage, puppet } = this;
    const side = this.handWith(thing);
    if (!(to instanceof Person) || to === this)
      throw new InputError(`${this.name} can give only to another person`);
    const taking = to.emptyHand(options);
    this.approach(to.x, distances.person);
    if (puppet.ahead(to.x) < 0) this.turn();
    if (to.puppet.ahead(this.x) < 0) to.turn();
    const grip = thing.gripFrom(puppet.pose.facing);
    if (Math.abs(grip.x - to.x) > 2 * distances.thing) to.approach(grip.x, distances.thing);
    to.puppet.reach(taking, grip);
    const start = stage.now;
    stage.film(2);
    puppet.hold(side, undefined);
    to.puppet.hold(taking, thing);
    puppet.moveHand(side, idleHands[side], 8);
    stage.expect("give", start, [puppet, thing], { to: to.puppet });
    to.puppet.moveHand(taking, carryingHands[taking], 6);
    stage.film(2);
  }

  /** Lifts what it holds over its head, and brings it down again. */
  raise(thing: Prop): void {
    const { puppet } = this;
    const side = this.handWith(thing);
    const carrying = puppet.pose.hands[side];
    puppet.moveHand(side, { x: 1.5, y: 2.9 }, 12);
    this.stage.film(4);
    puppet.moveHand(side, carrying, 12);
  }

  drop(thing: Prop): void {
    this.handWith(thing);
    this.stage.film(2);
    this.release("drop", thing, 0, 0);
  }

  /** The speeds are in units a frame. */
  throw(
    thing: Prop,
    { forward = 0.3, up = 0.12 }: { readonly forward?: number; readonly up?: number } = {},
  ): void {
    const { puppet } = this;
    const side = this.handWith(thing);
    checkNumbers("throw", { forward, up }, 0);
    const speed = length({ x: forward, y: up });
    if (speed < 0.1 || speed > 1.2) throw new InputError("throw: the speed must be from 0.1 to 1.2");
    const frames = Math.floor(1.3 / speed);
    const end = puppet.pose.hands[side];
    puppet.moveHand(side, minus(end, scaled({ x: forward, y: up }, frames)), 6);
    puppet.moveHand(side, end, frames);
    this.release("throw", thing, forward, up);
  }

  private release(verb: string, thing: Prop, forward: number, up: number): void {
    const { stage, puppet } = this;
    const side = this.handWith(thing);
    const start = stage.now;
    puppet.hold(side, undefined);
    thing.fly({ x: forward * puppet.pose.facing, y: up });
    stage.expect(verb, start, [puppet, thing]);
    puppet.moveHand(side, idleHands[side], 8);
  }

  private approach(x: number, short: number): void {
    const { puppet } = this;
    if (puppet.ahead(x) < -0.5 * short) puppet.turn();
    const distance = puppet.ahead(x) - short;
    if (distance > (short > 0 ? 0.6 : 0.25)) puppet.walk(distance);
  }

  private handWith(thing: Prop): number {
    const side = thing === undefined ? -1 : this.puppet.held.indexOf(thing);
    if (side < 0) throw new InputError(`${this.name} is not holding ${thing?.name ?? "that"}`);
    return side;
  }

  private emptyHand({ hand }: HandOptions): number {
    if (hand !== undefined && !sides.includes(hand)) throw new InputError('a hand is "left" or "right"');
    const side = this.puppet.held.findIndex((prop, side) => !prop && (hand ?? sides[side]) === sides[side]);
    if (side < 0)
      throw new InputError(`${this.name} has no empty ${hand === undefined ? "" : `${hand} `}hand`);
    return side;
  }
}

/** The height at which a thing would rest at some x, on some furniture or else on the ground. */
export function levelOn(on: Prop | undefined, thing: Prop, x: number): number {
  if (on === undefined) return 0;
  const { surface } = on;
  if (surface === undefined || thing.surface !== undefined)
    throw new InputError(
      `${thing.name} cannot be on ${on.name}: only a ball or a box goes on a table or a chair`,
    );
  if (on.holder) throw new InputError(`${on.holder.name} is holding ${on.name}`);
  if (x <= surface.left || x >= surface.right)
    throw new InputError(`${thing.name} cannot be on ${on.name} at x = ${x}, which is past its edge`);
  return surface.top;
}
