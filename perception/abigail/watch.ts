import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { type Fact, ofModels, type Primitive } from "./events/graph.ts";
import { perceive } from "./events/seen.ts";
import { meaningsOf } from "./meanings.ts";
import { checkMovie, defaultFps, footageOf, type Movie } from "./movie.ts";
import { Names } from "./names.ts";
import { picturesOf } from "./pictures.ts";
import type { Interval } from "./times.ts";
import { occurrencesIn, type Verbs } from "./verbs/verb.ts";
import { verbs } from "./verbs/verbs.ts";

/** Something that happens in a movie, with its things by name. */
export interface MovieEvent extends Interval {
  readonly verb: string;
  /** Its subject, and then any object. */
  readonly objects: readonly string[];
  readonly roles: Readonly<Record<string, string>>;
}

/** An edge of the event graph. */
export interface Edge extends Interval {
  readonly primitive: Primitive;
  readonly things: readonly string[];
  /** In the notation of Appendix C. */
  readonly text: string;
}

export interface Watched {
  /** With their figures, by their places in the movie. */
  readonly objects: readonly { readonly name: string; readonly figures: readonly number[] }[];
  /** By their start, and then their end. */
  readonly events: readonly (MovieEvent & { readonly meanings: readonly Meaning[] })[];
  readonly graph: readonly Edge[];
  /** The joints and layers, as edges between single figures. */
  readonly models: readonly Edge[];
  /** The frames in which the search for those stopped at its bound, and took an explanation that may not be the cheapest. */
  readonly cutShort: readonly Interval[];
}

/** Each rest and each path is a place of its own. */
function edgesOf(facts: readonly Fact[], names: Names): Edge[] {
  let places = 0;
  return facts.map(({ primitive, things, start, end }) => {
    const place = primitive === "PLACE" || primitive === "TRANSLATING" ? [`PLACE-${places++}`] : [];
    const words = [primitive, ...things.map((thing) => names.bracketed(thing)), ...place];
    const text = `[${start},${end}](${words.join(" ")})`;
    return { primitive, things: things.map((thing) => names.of(thing)), start, end, text };
  });
}

/** Perceives the objects and events of a movie. `verbs` adds to the built-in ones, or replaces those of the same name. */
export function watch(movie: Movie, options: { readonly verbs?: Verbs } = {}): Watched {
  checkMovie(movie);
  const { pictures, hold, framesOf } = picturesOf(movie.frames);
  const { order, ...footage } = footageOf({ ...movie, frames: pictures });
  const seen = perceive(footage, (movie.fps ?? defaultFps) / hold);
  const names = new Names(
    seen.objects,
    order.map((place) => movie.names?.[place]),
  );
  const nameOf = names.of.bind(names);
  const edges = edgesOf(
    seen.facts.map((fact) => ({ ...fact, ...framesOf(fact) })),
    names,
  );
  return {
    objects: seen.objects.map((object) => ({
      name: nameOf(object),
      figures: object.figures.map((f) => order[f]).sort((a, b) => a - b),
    })),
    events: occurrencesIn(seen, { ...verbs, ...options.verbs }).map((occurrence) => {
      const { verb, objects, roles = {} } = occurrence;
      return {
        verb,
        objects: objects.map(nameOf),
        roles: Object.fromEntries(Object.entries(roles).map(([role, thing]) => [role, nameOf(thing)])),
        ...framesOf(occurrence),
        meanings: meaningsOf(seen, verb, occurrence, nameOf),
      };
    }),
    graph: edges.filter(({ primitive }) => !ofModels.includes(primitive)),
    models: edges.filter(({ primitive }) => ofModels.includes(primitive)),
    cutShort: seen.cutShort.map(framesOf),
  };
}

/** Such as "give john ball to mary". */
export const describe = ({ verb, objects, roles }: MovieEvent): string =>
  [verb, ...objects, ...Object.entries(roles).flat()].join(" ");
