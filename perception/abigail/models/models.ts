// The joint and layer models, kept frame by frame (Siskind 1992, §8.2.1).
import { addTo } from "../../../engine/multimap.ts";
import { componentsOf, distinct, keyOf, keysOf, neighboursOf, type Pair } from "../components.ts";
import { directionOf, reachOf } from "../geometry/figure.ts";
import { angleBetween } from "../geometry/point.ts";
import { type Hinge, turnOf } from "../imagination/moves.ts";
import { type Foreground, pick, type Scene, stands } from "../imagination/scene.ts";
import type { Footage } from "../movie.ts";
import { inForce } from "../times.ts";
import { type Bond, type Brush, encountersIn, shortestBond } from "./encounters.ts";
import { evidentAmong, isLong, type Touch, touchesAt } from "./evidence.ts";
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

/** A joint is cheaper if it lasts, then if it travels, and then at the ends of its figures. */
const priceOf = ({ lasts, travels, ends }: Bond): number => (lasts ? 10 : travels ? 20 : 25) + (2 - ends);

const leans = ({ isAtRest, isCrossed }: Touch): boolean => isAtRest && !isCrossed;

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
    this.kept = keysOf(evident);
  }

  update(time: number, bonds: readonly Bond[], brushes: readonly Brush[]): Model {
    const { layers, footage } = this;
    for (const brush of brushes) if (brush.overlaps && brush.start === time) layers.part(brush);
    const touches = touchesAt(footage, time, bonds, brushes);
    const possible = touches.filter(
      (touch) => layers.areShared(touch) || (touch.isCrossed ? touch.isAtRest : !touch.isFleeting),
    );
    const horizon = Math.min(time + shortestBond, footage.frames.length) - 1;
    const steady = bonds.filter(
      (bond) =>
        bond.lasts ||
        this.isBelieved(bond) ||
        (bond.end >= horizon && (bond.travels || isLong(bond, footage))),
    );
    const parts = this.lastingJoints(time, steady, possible);
    const joints = [...parts, ...this.attachments(time, parts, steady, possible)];
    const scene = this.addLayersNeeded(time, joints, possible);
    const believed = joints.map((bond) => this.jointOf(bond, time, scene, joints));
    this.joints = new Map(believed.map((joint) => [keyOf(joint.f, joint.g), joint]));
    const contacts = touches.filter((touch) => layers.areShared(touch));
    return { joints: believed, layers: layers.assertions, contacts };
  }

  private isBelieved({ f, g }: Pair): boolean {
    return this.joints.has(keyOf(f, g));
  }

  /** The joints within objects. */
  private lastingJoints(time: number, bonds: readonly Bond[], possible: readonly Touch[]): Bond[] {
    const lasting = bonds.filter(({ lasts }) => lasts);
    const known = lasting.filter(({ f, g }) => this.kept.has(keyOf(f, g)));
    const bearing = possible.filter(({ isPoised, isCrossed }) => !isPoised && !isCrossed);
    const found = this.jointsNeeded(sceneAt(this.footage, time, known, bearing), known, lasting);
    for (const { f, g } of found) this.kept.add(keyOf(f, g));
    return [...known, ...found];
  }

  /**
   * The joints between objects. They are sought anew in each frame, so that each lasts only while it is needed. What
   * is held is let go only if it has come to rest on something other than its holder.
   */
  private attachments(
    time: number,
    parts: readonly Bond[],
    bonds: readonly Bond[],
    possible: readonly Touch[],
  ): Bond[] {
    const passing = bonds.filter(({ lasts }) => !lasts);
    const grasps = passing.filter((bond) => bond.travels && this.isBelieved(bond));
    const wholes = componentsOf(this.count, [...parts, ...grasps]);
    const held = new Set(grasps.map(({ f }) => wholes[f]));
    const isGrasp = ({ f, g }: Pair): boolean => wholes[f] === wholes[g];
    const bearing = possible.filter(
      (touch) =>
        !(held.has(wholes[touch.f]) || held.has(wholes[touch.g])) || (leans(touch) && !isGrasp(touch)),
    );
    return this.jointsNeeded(sceneAt(this.footage, time, parts, bearing), parts, passing);
  }

  /** Bodies that no candidate links are explained apart. */
  private jointsNeeded(scene: Scene, joints: readonly Pair[], bonds: readonly Bond[]): Bond[] {
    const candidates = bonds
      .filter(({ f, g }) => scene.bodies[f] !== scene.bodies[g])
      .map((bond) => ({
        ...bond,
        price: priceOf(bond),
        isBelieved: this.isBelieved(bond),
        isCoincidence: !bond.lasts && !bond.travels,
      }));
    if (candidates.length === 0) return [];
    const islands = componentsOf(this.count, [...joints, ...candidates]);
    const byIsland = new Map<Foreground, (Bond & Candidate)[]>();
    for (const candidate of candidates) addTo(byIsland, islands[candidate.f], candidate);
    return [...byIsland.values()].flatMap((island) => cheapestJoints(scene, island));
  }

  /** What stands on the ground leans only on what it stays against, and not on all that it brushes past. */
  private addLayersNeeded(time: number, joints: readonly Pair[], possible: readonly Touch[]): Scene {
    const { layers } = this;
    const isShared = (pair: Pair): boolean => layers.areShared(pair);
    let scene = sceneAt(this.footage, time, joints, possible.filter(isShared));
    const { bodies } = scene;
    const open = possible.filter((pair) => bodies[pair.f] !== bodies[pair.g] && !isShared(pair));
    for (const body of distinct(open.flatMap(({ f, g }) => [bodies[f], bodies[g]]))) {
      const own = open.filter(({ f, g }) => bodies[f] === body || bodies[g] === body);
      const needed = cheapestLayers(scene, body, stands(scene, body) ? own.filter(leans) : own);
      for (const pair of needed) layers.unite(pair);
      if (needed.length > 0) scene = sceneAt(this.footage, time, joints, possible.filter(isShared));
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
