import { InputError } from "../../../engine/errors.ts";
import { type Figure, mapped } from "../geometry/figure.ts";
import { type Frame, isSameFigure, mostFrames, type Movie } from "../movie.ts";
import type { MovieEvent } from "../watch.ts";

/** Something that is drawn. */
export interface Actor {
  readonly name: string;
  /** Its figures, each under the name of that part. */
  draw(): Readonly<Record<string, Figure>>;
}

/** Such as "x" and what was given for it. */
export function checkNumbers(what: string, values: Readonly<Record<string, unknown>>, least?: number): void {
  for (const [name, value] of Object.entries(values))
    if (typeof value !== "number" || !Number.isFinite(value) || value < (least ?? value))
      throw new InputError(
        `${what}: ${name} must be a number${least === undefined ? "" : ` of ${least} or more`}`,
      );
}

const rounded = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

/** Films its actors, and keeps a note of what they were told to do. */
export class Stage {
  readonly actors: Actor[] = [];
  readonly events: MovieEvent[] = [];
  private readonly frames: Frame[] = [];

  /** The latest frame. The first is taken when it is first needed. */
  get now(): number {
    if (this.frames.length === 0) this.shoot();
    return this.frames.length - 1;
  }

  admit<A extends Actor>(actor: A): A {
    const { name } = actor;
    if (typeof name !== "string" || !/^[^.]+$/.test(name) || name === "ground")
      throw new InputError(
        `${JSON.stringify(name)} cannot be a name: give a string without a dot, other than "ground"`,
      );
    if (this.actors.some((other) => other.name === name))
      throw new InputError(`two things are named "${name}"`);
    if (this.frames.length > 0)
      throw new InputError(`"${name}" comes too late: make every person and thing before the first action`);
    this.actors.push(actor);
    return actor;
  }

  /** Takes some frames. Before each, `change` is told what share of them will then be done. */
  film(count: number, change: (share: number) => void = () => {}): void {
    if (this.now + count >= mostFrames)
      throw new InputError(`the movie would have more than ${mostFrames.toLocaleString("en")} frames`);
    for (let done = 1; done <= count; done++) {
      change(done / count);
      this.shoot();
    }
  }

  /** Notes an event that ends with the latest frame. */
  expect(
    verb: string,
    start: number,
    objects: readonly Actor[],
    roles: Record<string, Actor | undefined> = {},
  ): void {
    this.events.push({
      verb,
      objects: objects.map(({ name }) => name),
      roles: Object.fromEntries(
        Object.entries(roles).map(([role, actor]) => [role, actor?.name ?? "ground"]),
      ),
      start,
      end: this.now,
    });
  }

  movie(): Movie {
    const frames = this.frames.length > 0 ? [...this.frames] : [this.picture()];
    const names = this.actors.flatMap((actor) =>
      Object.keys(actor.draw()).map((part) => `${actor.name}.${part}`),
    );
    return { frames, names };
  }

  private picture(): Figure[] {
    return this.actors
      .flatMap((actor) => Object.values(actor.draw()))
      .map((figure) => mapped(figure, ({ x, y }) => ({ x: rounded(x), y: rounded(y) })));
  }

  private shoot(): void {
    const last = this.frames.at(-1);
    this.frames.push(
      this.picture().map((figure, f) => (last && isSameFigure(figure, last[f]) ? last[f] : figure)),
    );
  }
}
