import { type Random, seeded } from "../../../engine/random.ts";
import type { Person } from "./person.ts";
import type { Prop } from "./prop.ts";
import { Script } from "./script.ts";

class Director {
  readonly script = new Script();
  private readonly random: Random;
  private readonly furniture: readonly Prop[];
  private readonly things: readonly Prop[];
  private readonly people: readonly Person[];

  /** Everything is placed by chance, so things often stand in front of each other. */
  constructor(random: Random) {
    const { script } = this;
    this.random = random;
    const standing = (): { x: number; facing: "left" | "right" } => ({
      x: this.between(0, 32),
      facing: this.pick(["left", "right"] as const),
    });
    const size = { width: this.between(4, 8), height: this.between(2, 3) };
    const table = script.table("table", { x: this.between(8, 24), ...size });
    this.furniture = [
      table,
      ...this.some(["chair", "seat"], 0).map((name) => script.chair(name, standing())),
    ];
    this.things = this.some(["ball", "box", "globe"], 1).map((name) =>
      name === "box"
        ? script.box(name, { ...this.place(), width: this.between(0.8, 1.4), height: this.between(0.6, 1.2) })
        : script.ball(name, { ...this.place(), radius: this.between(0.3, 0.7) }),
    );
    this.people = this.some(["john", "mary", "bill"], 2).map((name) =>
      name === "mary" ? script.woman(name, standing()) : script.man(name, standing()),
    );
  }

  act(): void {
    const person = this.pick(this.people);
    const free = this.things.filter(({ holder }) => holder === undefined);
    const handling = this.pick([...person.holds.flatMap((thing) => this.uses(person, thing)), undefined]);
    if (handling) handling();
    else if (free.length > 0 && person.holds.length < 2 && this.random.below(3) > 0)
      person.pickUp(this.pick(free));
    else
      this.pick([
        ...this.movements(person),
        ...free.slice(0, 1).flatMap(() => this.pushes(this.pick(free))),
      ])();
  }

  private uses(person: Person, thing: Prop): (() => void)[] {
    const takers = this.people.filter((other) => other !== person && other.holds.length < 2);
    return [
      () => person.putDown(thing, this.place()),
      () => person.putDown(thing, this.place()),
      () => person.drop(thing),
      () => person.throw(thing, { forward: this.between(0.15, 0.5), up: this.between(0, 0.3) }),
      () => person.raise(thing),
      ...takers.map((taker) => () => person.give(thing, taker)),
    ];
  }

  private movements(person: Person): (() => void)[] {
    return [() => person.walkTo(this.between(0, 32)), () => person.jump(), () => person.turn()];
  }

  private pushes(thing: Prop): (() => void)[] {
    const distance = this.pick([-1, 1]) * this.between(1, 6);
    return [() => thing.slide(distance), ...(thing.name === "box" ? [] : [() => thing.roll(distance)])];
  }

  private place(): { on?: Prop; x: number } {
    const on = this.pick([...this.furniture, this.furniture[0], undefined]);
    const { left = 0, right = 32 } = on?.surface ?? {};
    return { on, x: this.between(left + 0.5, right - 0.5) };
  }

  private between(low: number, high: number): number {
    return low + (high - low) * this.random.fraction();
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.random.below(items.length)];
  }

  /** The first few of some names, and at least `least`. */
  private some(names: readonly string[], least: number): string[] {
    return names.slice(0, least + this.random.below(names.length - least + 1));
  }
}

/** A room with two or three people and some furniture and things, in which some actions are chosen by chance. */
export function randomScript(seed: number, actions: number = 16): Script {
  const director = new Director(seeded(seed));
  for (let done = 0; done < actions; done++) director.act();
  director.script.wait(4);
  return director.script;
}
