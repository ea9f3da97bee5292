// The imagination capacity, I(F, J, L) (Siskind 1992, chapter 9).
import { InputError } from "../../../engine/errors.ts";
import { componentsOf, distinct, type Pair } from "../components.ts";
import { type Figure, mapped, placeOn } from "../geometry/figure.ts";
import { meetingPoints } from "../geometry/meeting.ts";
import { defaultTolerance, unitOf } from "../geometry/scale.ts";
import { scaled } from "../geometry/point.ts";
import { type Freedom, freedoms, freedomsOf, type Hinge, type Move, moveOfBody, turnOf } from "./moves.ts";
import type { Scene } from "./scene.ts";

/** A picture with a joint model and a layer model. Figures are given by their places in `figures`. */
export interface World {
  readonly figures: readonly Figure[];
  /** Each is where its two figures meet, and is rigid unless it is `flexible`. */
  readonly joints?: readonly (Pair & { readonly flexible?: boolean })[];
  /** The figures of each layer. A figure that is on none meets only the ground. */
  readonly layers?: readonly (readonly number[])[];
  readonly ground?: number;
  readonly tolerance?: number;
}

/** One step of the imagined future. */
export interface Imagined {
  readonly kind: Move["kind"];
  readonly moved: readonly number[];
  /** All the figures, after the step. */
  readonly figures: readonly Figure[];
  /** The same at a share of the way through the step, from 0 to 1. */
  partWay(share: number): Figure[];
}

/** The scene of a world, in units of the size of its figures. */
function sceneOf({ figures, joints = [], layers = [], ground = 0, tolerance }: World, unit: number): Scene {
  const resized = figures.map((figure) => mapped(figure, (point) => scaled(point, 1 / unit)));
  return {
    figures: resized,
    seen: resized,
    ground: ground / unit,
    tolerance: tolerance === undefined ? defaultTolerance : tolerance / unit,
    barriers: figures.map((_, f) => layers.find((layer) => layer.includes(f)) ?? []),
    bodies: componentsOf(figures.length, joints),
  };
}

function hingeOf({ figures, tolerance }: Scene, { f, g }: Pair): Hinge {
  const [point] = meetingPoints(figures[f], figures[g], tolerance);
  if (point === undefined)
    throw new InputError(`figures ${f} and ${g} have a flexible joint but do not meet`);
  return { f, g, place: placeOn(figures[f], point) };
}

function nextMove(scene: Scene, rigid: readonly Pair[], hinges: readonly Hinge[]): Move | undefined {
  for (const kind of freedoms)
    for (const body of distinct(scene.bodies)) {
      const move = moveOfBody(scene, kind, body);
      if (move) return move;
    }
  for (const hinge of hinges) {
    const move = turnOf(scene, hinge, [...rigid, ...hinges]);
    if (move) return move;
  }
  return undefined;
}

function after({ figures }: Scene, { foreground, motion, amount }: Move, share: number): Figure[] {
  return figures.map((figure, f) =>
    foreground.includes(f) ? mapped(figure, (point) => motion.carry(point, share * amount)) : figure,
  );
}

/** The steps by which a world comes to rest. Each takes some figures as far as they will go, in one analytic move. */
export function* imagine(world: World): Generator<Imagined> {
  const unit = unitOf(world.figures);
  let scene = sceneOf(world, unit);
  const { joints = [] } = world;
  const rigid = joints.filter(({ flexible }) => !flexible);
  const hinges = joints.filter(({ flexible }) => flexible).map((joint) => hingeOf(scene, joint));
  for (;;) {
    const before = scene;
    const move = nextMove(before, rigid, hinges);
    if (move === undefined) return;
    const partWay = (share: number): Figure[] =>
      after(before, move, share).map((figure) => mapped(figure, (point) => scaled(point, unit)));
    yield { kind: move.kind, moved: move.foreground, figures: partWay(1), partWay };
    scene = { ...before, figures: after(before, move, 1) };
  }
}

/** How the object that has some figure can move while all else is held still. It is supported if it cannot. */
export function freedomsIn(world: World, figure: number): Freedom[] {
  const scene = sceneOf(world, unitOf(world.figures));
  return freedomsOf(scene, scene.bodies[figure]);
}
