// The tool that makes movies (Siskind 1992, §6.1).
import { InputError } from "../../../engine/errors.ts";
import type { Movie } from "../movie.ts";
import type { MovieEvent } from "../watch.ts";
import { ball, box, chair, type Drawing, table } from "./furniture.ts";
import { levelOn, Person } from "./person.ts";
import { Prop } from "./prop.ts";
import { Puppet } from "./puppet.ts";
import { checkNumbers, Stage } from "./stage.ts";

/** By default it is at 0 and faces right. */
interface Standing {
  readonly x?: number;
  readonly facing?: "left" | "right";
}

/** By default it is on the ground, and in the middle of what it is on. */
interface Lying {
  readonly x?: number;
  readonly on?: Prop;
}

interface Sized {
  readonly width?: number;
  readonly height?: number;
}

function senseOf({ facing = "right" }: Standing): number {
  if (facing !== "left" && facing !== "right") throw new InputError('facing is "left" or "right"');
  return facing === "left" ? -1 : 1;
}

/** Make the people and things first. Each action then adds its frames to the movie. */
export class Script {
  private readonly stage = new Stage();

  man(name: string, options: Standing = {}): Person {
    return this.person(name, options, false);
  }

  woman(name: string, options: Standing = {}): Person {
    return this.person(name, options, true);
  }

  table(name: string, { x, width = 6, height = 2.5 }: Sized & { readonly x?: number } = {}): Prop {
    checkNumbers(name, { width, height }, 0.2);
    return this.prop(name, table(width, height), { x });
  }

  chair(name: string, options: Standing = {}): Prop {
    return this.prop(name, chair(senseOf(options)), { x: options.x });
  }

  box(name: string, { width = 1.2, height = 1, ...place }: Lying & Sized = {}): Prop {
    checkNumbers(name, { width, height }, 0.2);
    return this.prop(name, box(width, height), place);
  }

  ball(name: string, { radius = 0.5, ...place }: Lying & { readonly radius?: number } = {}): Prop {
    checkNumbers(name, { radius }, 0.1);
    return this.prop(name, ball(radius), place);
  }

  /** Lets some frames pass. */
  wait(frames: number): void {
    checkNumbers("wait", { frames }, 0);
    this.stage.film(Math.round(frames));
  }

  movie(): Movie {
    return this.stage.movie();
  }

  /** What the actions should be seen as, by their start. Perception never reads this. */
  get events(): MovieEvent[] {
    return this.stage.events.toSorted((a, b) => a.start - b.start || a.end - b.end);
  }

  private person(name: string, options: Standing, hasDress: boolean): Person {
    const { stage } = this;
    const { x = 0 } = options;
    checkNumbers(name, { x });
    return new Person(stage, stage.admit(new Puppet(stage, name, x, senseOf(options), hasDress)));
  }

  private prop(name: string, drawing: Drawing, { on, x = on?.x ?? 0 }: Lying): Prop {
    checkNumbers(name, { x });
    const prop = new Prop(this.stage, name, drawing);
    prop.shift({ x, y: levelOn(on, prop, x) });
    return this.stage.admit(prop);
  }
}
