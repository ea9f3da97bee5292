// Support, by counterfactual simulation (Siskind 1992, §8.2.2).
import { distinct } from "../components.ts";
import { centreOfMass, type Figure, totalMass } from "../geometry/figure.ts";
import { type Freedom, freedoms, freedomsOf, isFreeTo, moveOfBody } from "../imagination/moves.ts";
import { type Foreground, pick, type Scene } from "../imagination/scene.ts";
import type { Primitive } from "./graph.ts";
import { ground, type Thing } from "./things.ts";

/** For each thing, those that it is in contact with, the ground among them, and whether it is attached to each. */
export type Neighbours = ReadonlyMap<Thing, ReadonlyMap<Thing, boolean>>;

/** A primitive, and the things that it holds of. */
export type Finding = readonly [Primitive, Thing, Thing?];

const freeTo: Record<Freedom, Primitive> = {
  fall: "FREE-TO-FALL",
  slide: "FREE-TO-SLIDE",
  topple: "FREE-TO-TOPPLE",
};

/** Far enough down for anything to fall. */
const abyss = -1000;

/**
 * The bodies that move in imagination, and those that would once these had gone. What moves is taken out of the
 * picture and not followed down, so a table is still supported when someone who topples could knock it over.
 */
function unsupportedAmong(scene: Scene, bodies: readonly Foreground[]): Set<Foreground> {
  const gone = new Set<Foreground>();
  for (let doubtful = bodies, left = scene; doubtful.length > 0;) {
    const moved = doubtful.flatMap((body) => {
      for (const kind of freedoms) {
        const move = moveOfBody(left, kind, body);
        if (move) return move.foreground;
      }
      return [];
    });
    for (const f of moved) gone.add(scene.bodies[f]);
    const remains = (f: number): boolean => !gone.has(scene.bodies[f]);
    doubtful = distinct(moved.flatMap((f) => scene.barriers[f].filter(remains).map((g) => scene.bodies[g])));
    if (doubtful.length > 0)
      left = { ...scene, barriers: scene.barriers.map((list) => list.filter(remains)) };
  }
  return gone;
}

/** How many contacts lie between each thing and the ground. One with no chain of them is left out. */
function depthsOf(neighbours: Neighbours): Map<Thing, number> {
  const depths = new Map([[ground, 0]]);
  for (const [thing, depth] of depths)
    for (const other of neighbours.get(thing)?.keys() ?? [])
      if (!depths.has(other)) depths.set(other, depth + 1);
  return depths;
}

/** The picture with only some of a thing's neighbours left in it. */
function among(scene: Scene, thing: Thing, kept: readonly Thing[]): Scene {
  const barriers = [...scene.barriers];
  for (const f of thing.figures)
    barriers[f] = barriers[f].filter((g) => kept.some(({ figures }) => figures.includes(g)));
  return { ...scene, barriers, ground: kept.includes(ground) ? scene.ground : abyss };
}

/**
 * A supports B if B stays while its neighbours are held still, and moves once A is gone. Where no one support is
 * needed (Figure 8.15), the ground counts, or else each that alone would keep B from falling straight down.
 */
function supportersOf(
  scene: Scene,
  thing: Thing,
  below: readonly Thing[],
  holders: readonly Thing[],
): Thing[] {
  const isHeldBy = (kept: readonly Thing[]): boolean => kept.some((other) => holders.includes(other));
  const stays = (kept: readonly Thing[]): boolean =>
    isHeldBy(kept) || freedomsOf(among(scene, thing, kept), thing.figures).length === 0;
  if (below.length === 0 || !stays(below)) return [];
  return below.filter(
    (other) =>
      !stays(below.filter((rest) => rest !== other)) ||
      isHeldBy([other]) ||
      ((other === ground || !below.includes(ground)) &&
        !isFreeTo(among(scene, thing, [other]), "fall", thing.figures)),
  );
}

/** Each supporter, with what it supports. Nothing is supported by what is farther from the ground, as a held ball is. */
function supportsIn(scene: Scene, neighbours: Neighbours): [Thing, Thing][] {
  const depths = depthsOf(neighbours);
  const figuresOf = (thing: Thing): Figure[] => pick(scene.figures, thing.figures);
  // Of two that are as near to the ground, the heavier holds the other, or the lower bears it.
  const maySupport = (other: Thing, thing: Thing, isAttached: boolean): boolean => {
    if (depths.get(other) !== depths.get(thing)) return depths.get(other)! < depths.get(thing)!;
    if (isAttached) return totalMass(figuresOf(other)) > totalMass(figuresOf(thing));
    return depths.has(thing) || centreOfMass(figuresOf(other)).y < centreOfMass(figuresOf(thing)).y;
  };
  return [...neighbours].flatMap(([thing, own]) => {
    if (thing === ground) return [];
    const below = [...own.keys()].filter((other) => maySupport(other, thing, own.get(other)!));
    const holders = below.filter((other) => own.get(other));
    return supportersOf(scene, thing, below, holders).map((other): [Thing, Thing] => [other, thing]);
  });
}

/** Which of some things are supported, how the others can move, and what supports what. */
export function supportIn(scene: Scene, neighbours: Neighbours): Finding[] {
  const things = [...neighbours.keys()].filter((thing) => thing !== ground);
  const bodies = distinct(things.map(({ root }) => scene.bodies[root]));
  const unsupported = unsupportedAmong(scene, bodies);
  const states = new Map<Foreground, Primitive[]>(
    bodies.map((body) => [
      body,
      unsupported.has(body) ? freedomsOf(scene, body).map((kind) => freeTo[kind]) : ["SUPPORTED"],
    ]),
  );
  return [
    ...things.flatMap((thing) =>
      states.get(scene.bodies[thing.root])!.map((state): Finding => [state, thing]),
    ),
    ...supportsIn(scene, neighbours).map((pair): Finding => ["SUPPORTS", ...pair]),
  ];
}
