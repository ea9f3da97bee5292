// How well a script's events are perceived when nothing but geometry is left of it.
import { seeded, shuffled } from "../../../engine/random.ts";
import type { Movie } from "../movie.ts";
import { describe, type MovieEvent, watch } from "../watch.ts";
import type { Script } from "./script.ts";

export interface Score {
  readonly found: readonly MovieEvent[];
  readonly missed: readonly MovieEvent[];
  readonly spurious: readonly MovieEvent[];
}

/** The movie with its figures in another order, under names that say nothing. `order` has their old places. */
export function disguised(movie: Movie, seed: number): Movie & { readonly order: readonly number[] } {
  const order = shuffled([...movie.frames[0].keys()], seeded(seed));
  const frames = movie.frames.map((frame) => order.map((place) => frame[place]));
  return { ...movie, frames, names: order.map((_, place) => `f${place}`), order };
}

/** The events of a disguised movie, with each object called by the true names of all its figures. */
export function watchDisguised(movie: Movie, seed: number): MovieEvent[] {
  const { order, ...hidden } = disguised(movie, seed);
  const { objects, events } = watch(hidden);
  const ownerOf = (place: number): string => movie.names![place]!.split(".")[0];
  const trueNames = new Map(
    objects.map(({ name, figures }) => {
      const owners = figures.map((place) => ownerOf(order[place]));
      const isWhole =
        owners.every((owner) => owner === owners[0]) &&
        order.filter((place) => ownerOf(place) === owners[0]).length === owners.length;
      return [name, isWhole ? owners[0] : name];
    }),
  );
  const rename = (name: string): string => trueNames.get(name) ?? name;
  return events.map(({ verb, objects, roles, start, end }) => ({
    verb,
    objects: objects.map(rename),
    roles: Object.fromEntries(Object.entries(roles).map(([role, name]) => [role, rename(name)])),
    start,
    end,
  }));
}

/** An event matches one of the script's, once, if it has the same verb, objects and roles, and they overlap in time. */
export function score(script: Pick<Script, "events" | "movie">, seed: number): Score {
  const missed = [...script.events];
  const found: MovieEvent[] = [];
  const spurious: MovieEvent[] = [];
  for (const event of watchDisguised(script.movie(), seed)) {
    const place = missed.findIndex(
      (other) => other.start <= event.end && event.start <= other.end && describe(other) === describe(event),
    );
    if (place >= 0) missed.splice(place, 1);
    (place >= 0 ? found : spurious).push(event);
  }
  return { found, missed, spurious };
}
