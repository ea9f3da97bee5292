// The joint and layer models, kept frame by frame (Siskind 1992, §8.2.1).
import { addTo } from "../../../engine/multimap.ts";
import { componentsOf, distinct, keyOf, neighboursOf, type Pair } from "../components.ts";
import { boxOf, directionOf, pointAt, reachOf } from "../geometry/figure.ts";
import { angleBetween, distance } from "../geometry/point.ts";
import { type Hinge, turnOf } from "../imagination/moves.ts";
import { type Foreground, pick, type Scene } from "../imagination/scene.ts";
import type { Footage } from "../movie.ts";
import { durationOf, inForce } from "../times.ts";
import { type Bond, type Brush, encountersIn, shortestBond } from "./encounters.ts";
import { type Candidate, cheapestJoints, cheapestLayers } from "./explanation.ts";
import { Layers } from "./layers.ts";

export interface Joint extends Hinge {
  /** Its figures are pinned together all through the movie, and so are parts of one object. */
  readonly lasts: boolean;
  /** It was seen to turn in this frame. */
  readonly turns: boolean;
  /** It has turned, and nothing has needed it to be rigid since. */
  readonly isFlexible: boolean;
}

/** What Abigail believes of one frame. */
export interface Model {
  readonly joints: readonly Joint[];
  /** The same-layer assertions. */
  readonly layers: readonly Pair[];
  /** The figures that touch and share a layer. */
  readonly contacts: readonly Pair[];
}

/** A joint is cheaper if it lasts, then if it is already believed, then if it travels, and then at ends. */
function priceOf({ lasts, travels, ends }: Bond, isBelieved: boolean): number {
  return (lasts ? 10 : isBelieved ? 15 : travels ? 20 : 25) + (2 - ends);
}

/**
 * The lasting bonds that need no search: a figure inset in a circle, and a corner where just two ends meet. Without
 * them, a spoke would be lying loose in its ball, an eye would fall out, and a box would be walls on a mat.
 */
function evidentAmong(bonds: readonly Bond[], { frames: [first], tolerance }: Footage): Bond[] {
  const corners = bonds
    .filter(({ lasts, start, ends }) => lasts && start === 0 && ends === 2)
    .map((bond) => ({ bond, point: pointAt(first[bond.f], bond.place) }));
  const plain = corners.filter((corner) =>
    corners.every((other) => other === corner || distance(other.point, corner.point) > 2 * tolerance),
  );
  return [...bonds.filter(({ lasts, isInset }) => lasts && isInset), ...plain.map(({ bond }) => bond)];
}

class Modeller {
  private readonly footage: Footage;
  private readonly count: number;
  private readonly layers: Layers;
  /** The lasting joints, which are kept once they are found. */
  private readonly kept: Set<number>;
  private joints = new Map<number, Joint>();

  constructor(footage: Footage, evident: readonly Bond[]) {
    this.footage = footage;
    this.count = footage.frames[0].length;
    this.layers = new Layers(this.count);
    this.kept = new Set(evident.map(({ f, g }) => keyOf(f, g)));
  }

  update(time: number, bonds: readonly Bond[], brushes: readonly Brush[]): Model {
    const { layers, footage } = this;
    for (const brush of brushes) if (brush.overlaps && brush.start === time) layers.part(brush);
    const touches = brushes.filter(({ overlaps }) => !overlaps);
    // A touch in a single frame may be a figure passing in front of another.
    const possible = touches.filter(
      (touch) => durationOf(touch) > 1 || footage.frames.length === 1 || layers.areShared(touch),
    );
    const joints = bonds.filter(({ f, g }) => this.kept.has(keyOf(f, g)));
    for (const lasts of [true, false]) {
      const found = this.jointsNeeded(
        time,
        joints,
        possible,
        bonds.filter((bond) => bond.lasts === lasts),
      );
      if (lasts) for (const { f, g } of found) this.kept.add(keyOf(f, g));
      joints.push(...found);
    }
    const scene = this.addLayersNeeded(time, joints, possible);
    const believed = joints.map((bond) => this.jointOf(bond, time, scene, joints));
    this.joints = new Map(believed.map((joint) => [keyOf(joint.f, joint.g), joint]));
    return {
      joints: believed,
      layers: layers.assertions,
      contacts: touches.filter((t) => layers.areShared(t)),
    };
  }

  /** Bodies that no candidate links are explained apart. */
  private jointsNeeded(
    time: number,
    joints: readonly Pair[],
    contacts: readonly Pair[],
    bonds: readonly Bond[],
  ): Bond[] {
    const scene = sceneAt(this.footage, time, joints, contacts);
    const horizon = Math.min(time + shortestBond, this.footage.frames.length) - 1;
    const candidates = bonds.flatMap((bond): (Bond & Candidate)[] => {
      if (scene.bodies[bond.f] === scene.bodies[bond.g]) return [];
      const isBelieved = this.joints.has(keyOf(bond.f, bond.g));
      if (!isBelieved && !bond.lasts && bond.end < horizon) return [];
      return [{ ...bond, price: priceOf(bond, isBelieved), isCoincidence: !bond.lasts && !bond.travels }];
    });
    if (candidates.length === 0) return [];
    const islands = componentsOf(this.count, [...joints, ...candidates]);
    const stands = (body: Foreground): boolean => boxOf(pick(scene.figures, body)).bottom <= scene.tolerance;
    const byIsland = new Map<Foreground, (Bond & Candidate)[]>();
    for (const candidate of candidates) addTo(byIsland, islands[candidate.f], candidate);
    return [...byIsland.values()].flatMap((island) => cheapestJoints(scene, island, stands));
  }

  private addLayersNeeded(time: number, joints: readonly Pair[], possible: readonly Pair[]): Scene {
    const { layers } = this;
    const known = (): Scene =>
      sceneAt(
        this.footage,
        time,
        joints,
        possible.filter((pair) => layers.areShared(pair)),
      );
    let scene = known();
    const { bodies } = scene;
    const open = possible.filter((pair) => bodies[pair.f] !== bodies[pair.g] && !layers.areShared(pair));
    for (const body of distinct(open.flatMap(({ f, g }) => [bodies[f], bodies[g]]))) {
      const own = open.filter(({ f, g }) => bodies[f] === body || bodies[g] === body);
      const needed = cheapestLayers(scene, body, own);
      for (const pair of needed) layers.unite(pair);
      if (needed.length > 0) scene = known();
    }
    return scene;
  }

  /** A joint is demoted when it is seen to turn, and promoted again if it would turn in imagination. */
  private jointOf(bond: Bond, time: number, scene: Scene, joints: readonly Bond[]): Joint {
    const { f, g, place, lasts } = bond;
    const before = this.joints.get(keyOf(f, g));
    const turns = before !== undefined && this.hasTurned(bond, time);
    const isFlexible = (turns || before?.isFlexible === true) && turnOf(scene, bond, joints) === undefined;
    return before?.turns === turns && before.isFlexible === isFlexible
      ? before
      : { f, g, place, lasts, turns, isFlexible };
  }

  /** A flip leaves the size of an angle as it was. A circle's turning is not evidence, since it need not be drawn. */
  private hasTurned({ f, g }: Pair, time: number): boolean {
    const [before, now] = [time - 1, time].map((frame) => pick(this.footage.frames[frame], [f, g]));
    if (now.some(({ shape }) => shape === "circle") || (before[0] === now[0] && before[1] === now[1]))
      return false;
    const [was, is] = [before, now].map(([a, b]) => Math.abs(angleBetween(directionOf(a), directionOf(b))));
    return Math.abs(was - is) * Math.min(...now.map(reachOf)) > 2 * this.footage.tolerance;
  }
}

/** A frame as the imagination takes it. Only figures that touch can stop each other from starting to move. */
export function sceneAt(
  { frames, tolerance }: Footage,
  time: number,
  joints: readonly Pair[],
  contacts: readonly Pair[],
): Scene {
  const figures = frames[time];
  const barriers = neighboursOf(figures.length, contacts);
  return {
    figures,
    seen: figures,
    ground: 0,
    tolerance,
    barriers,
    bodies: componentsOf(figures.length, joints),
  };
}

/** The model of each frame in turn. */
export function* modelsOf(footage: Footage): Generator<Model> {
  const { bonds, brushes } = encountersIn(footage);
  const modeller = new Modeller(footage, evidentAmong(bonds, footage));
  const touching = inForce(brushes, footage.frames.length);
  let time = 0;
  for (const pinned of inForce(bonds, footage.frames.length))
    yield modeller.update(time++, pinned, touching.next().value);
}
