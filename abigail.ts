// The entry "ambling/abigail": event perception, after Part II of Siskind's thesis.
export { circle, type Figure, segment } from "./perception/abigail/geometry/figure.ts";
export type { Point } from "./perception/abigail/geometry/point.ts";
export type { Movie } from "./perception/abigail/movie.ts";
export { describe, type Edge, type MovieEvent, watch, type Watched } from "./perception/abigail/watch.ts";

// Files
export { readMovie, writeMovie } from "./corpus/abigail/movie-file.ts";
export { narrate, readNarration, type Utterance } from "./corpus/abigail/narration.ts";

// Scripts
export type { Person } from "./perception/abigail/script/person.ts";
export type { Prop } from "./perception/abigail/script/prop.ts";
export { lesson } from "./perception/abigail/script/lesson.ts";
export { randomScript } from "./perception/abigail/script/random.ts";
export { score, type Score } from "./perception/abigail/script/score.ts";
export { Script } from "./perception/abigail/script/script.ts";
export { johnAndMary, shortWalk } from "./perception/abigail/script/thesis.ts";

// Verbs
export { anything, type Primitive, when } from "./perception/abigail/events/graph.ts";
export { type Seen, shiftOf } from "./perception/abigail/events/seen.ts";
export type { Thing } from "./perception/abigail/events/things.ts";
export {
  around,
  both,
  gaps,
  holdsAt,
  type Interval,
  sometime,
  throughout,
  type Times,
  union,
  without,
} from "./perception/abigail/times.ts";
export { holding, inFlight } from "./perception/abigail/verbs/states.ts";
export { next, type Occurrence, previous, type Verb } from "./perception/abigail/verbs/verb.ts";
export { verbs } from "./perception/abigail/verbs/verbs.ts";

// The imagination
export { freedomsIn, imagine, type Imagined, type World } from "./perception/abigail/imagination/imagine.ts";
