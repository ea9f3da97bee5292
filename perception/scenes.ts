// The inference component of Maimra (Siskind 1990, §4.3 and §5): from states to descriptions.
import { InputError } from "../engine/errors.ts";
import { between, either, ensure, oneOf } from "../engine/operators/choice.ts";
import { nondet } from "../engine/operators/procedure.ts";
import type { Body } from "../engine/program.ts";
import { type Meaning, term } from "../grammars/meanings/meaning.ts";

/** A state that is seen to hold, or seen not to. */
export interface Sighting {
  readonly state: Meaning;
  readonly holds: boolean;
}

/** All the states that hold at one time. */
export type Scene = ReadonlySet<Meaning>;

/** The frame axioms: a state holds from when it is seen until it is seen not to. */
export function scenesOf(sightings: readonly (readonly Sighting[])[]): Scene[] {
  const current = new Set<Meaning>();
  return sightings.map((seen, index) => {
    for (const { state, holds } of seen) {
      if (!["BE", "ORIENT"].includes(state.name) || state.args.length !== 2)
        throw new InputError(
          `scene ${index + 1}: ${state} is not a state, which is BE(thing, place) or ORIENT(thing, path)`,
        );
      if (holds) current.add(state);
    }
    const asserted = new Set(seen.filter(({ holds }) => holds).map(({ state }) => state));
    for (const { state, holds } of seen) {
      if (!holds && asserted.has(state))
        throw new InputError(`scene ${index + 1} says both that ${state} holds and that it does not`);
      if (!holds) current.delete(state);
    }
    return new Set(current);
  });
}

const throughout = (scenes: readonly Scene[], state: Meaning): boolean =>
  scenes.every((scene) => scene.has(state));
const nowhere = (scenes: readonly Scene[], state: Meaning): boolean =>
  !scenes.some((scene) => scene.has(state));

/** A state of this kind, and of this thing if one is given, that holds in every scene. */
const lasting = nondet(function* (scenes: readonly Scene[], kind: string, thing?: Meaning): Body<Meaning> {
  const candidates = [...scenes[0]].filter(
    ({ name, args }) => name === kind && (thing ?? args[0]) === args[0],
  );
  return yield* oneOf(candidates.filter((state) => throughout(scenes, state)));
});

function paths(from: Meaning, to: Meaning): Meaning[] {
  return [term("PATH", term("FROM", from), term("TO", to)), term("FROM", from), term("TO", to)];
}

/** Rules 1 to 4: a thing is at one place and not at another, and then the other way round. */
const go = nondet(function* (scenes: readonly Scene[]): Body<Meaning> {
  const change = yield* between(1, scenes.length - 1);
  const [earlier, later] = [scenes.slice(0, change), scenes.slice(change)];
  const start = yield* lasting(earlier, "BE");
  yield* ensure(nowhere(later, start), "it leaves");
  const end = yield* lasting(later, "BE", start.args[0]);
  yield* ensure(nowhere(earlier, end), "it arrives");
  return term("GO", start.args[0], yield* oneOf([...paths(start.args[1], end.args[1]), term("PATH")]));
});

/** Rules 5 and 6: it is at one place for two scenes or more. */
const stay = nondet(function* (scenes: readonly Scene[]): Body<Meaning> {
  yield* ensure(scenes.length >= 2, "staying takes time");
  const [thing, place] = (yield* lasting(scenes, "BE")).args;
  return term("STAY", thing, yield* oneOf([place, term("PATH")]));
});

/** Rules 7 to 9: it is at two places at once, as a road is. */
const extend = nondet(function* (scenes: readonly Scene[]): Body<Meaning> {
  const [thing, from] = (yield* lasting(scenes, "BE")).args;
  const [, to] = (yield* lasting(scenes, "BE", thing)).args;
  yield* ensure(from !== to, "the places differ");
  return term("GO_EXT", thing, yield* oneOf(paths(from, to)));
});

/** An orientation, and that along each end of its path. */
function entailed(state: Meaning): Meaning[] {
  const [thing, path] = state.args;
  const isWhole = path.name === "PATH" && path.args.map(({ name }) => name).join() === "FROM,TO";
  return [state, ...(isWhole ? path.args.map((end) => term("ORIENT", thing, end)) : [])];
}

/** Rules 11 to 13: it points along a path, or away from or toward one end of it. */
const orient = nondet(function* (scenes: readonly Scene[]): Body<Meaning> {
  const orientations = scenes.map(
    (scene) => new Set([...scene].filter(({ name }) => name === "ORIENT").flatMap(entailed)),
  );
  return yield* lasting(orientations, "ORIENT");
});

/** An event or a state that describes the whole of a run of scenes, by the rules of the paper's Figure 7. */
export const description = nondet(
  (scenes: readonly Scene[]) =>
    either(go(scenes), stay(scenes), extend(scenes), lasting(scenes, "BE"), orient(scenes)),
  "description",
);
