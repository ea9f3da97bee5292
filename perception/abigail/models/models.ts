// The joint and layer models, kept frame by frame (Siskind 1992, §8.2.1).
import { addTo } from "../../../engine/multimap.ts";
import { componentsOf, distinct, keyOf, keysOf, neighboursOf, type Pair } from "../components.ts";
import { directionOf, isCircle, reachOf } from "../geometry/figure.ts";
import { angleBetween } from "../geometry/point.ts";
import { Memory } from "../imagination/memory.ts";
import { type Hinge, turnOf } from "../imagination/moves.ts";
import { type Foreground, pick, type Scene, stands } from "../imagination/scene.ts";
import type { Footage } from "../movie.ts";
import { inForce } from "../times.ts";
import { type Bond, type Brush, encountersIn, shortestBond } from "./encounters.ts";
import { evidentAmong, isLong, priceOf, type Touch, touchesAt } from "./evidence.ts";
import { type Candidate, cheapestJoints, cheapestLayers, type Explanation } from "./explanation.ts";
import { Layers } from "./layers.ts";
import { spareSupports } from "./spare.ts";
import { axlesAmong } from "./wheels.ts";

export interface Joint extends Hinge {
  /** Its figures are pinned together all through the movie, and so are parts of one object. */
  readonly lasts: boolean;
  /** The size of its angle when it was made or last seen to turn. */
  readonly angle: number;
  readonly hasTurned: boolean;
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
  /** A search for it stopped at its bound, so there may be a cheaper model. */
  readonly isCutShort: boolean;
}

const leans = ({ isAtRest, isCrossed }: Touch): boolean => isAtRest && !isCrossed;

class Modeller {
  private readonly footage: Footage;
  private readonly count: number;
  private readonly layers: Layers;
  /** The lasting joints, which are kept once they are found. */
  private readonly kept: Set<number>;
  private joints = new Map<number, Joint>();
  private readonly ofParts = new Memory<Explanation<Bond>>();
  private readonly ofAttachments = new Memory<Explanation<Bond>>();
  private readonly ofLayers = new Memory<Explanation<Pair>>();
  private isCutShort = false;

  constructor(footage: Footage, evident: readonly Bond[]) {
    this.footage = footage;
    this.count = footage.frames[0].length;
    this.layers = new Layers(this.count);
    this.kept = keysOf(evident);
  }

  update(time: number, bonds: readonly Bond[], brushes: readonly Brush[]): Model {
    const { layers, footage } = this;
    this.isCutShort = false;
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
    if (time === 0)
      for (const pair of spareSupports(scene, bonds, possible.filter(leans))) layers.unite(pair);
    const believed = joints.map((bond) => this.jointOf(bond, scene, joints));
    this.joints = new Map(believed.map((joint) => [keyOf(joint.f, joint.g), joint]));
    const contacts = brushes.filter((brush) => !brush.overlaps && layers.areShared(brush));
    return { joints: believed, layers: layers.assertions, contacts, isCutShort: this.isCutShort };
  }

  private adopt<T>({ needed, isCutShort }: Explanation<T>): readonly T[] {
    this.isCutShort ||= isCutShort;
    return needed;
  }

  private isBelieved({ f, g }: Pair): boolean {
    return this.joints.has(keyOf(f, g));
  }

  /** The joints within objects. */
  private lastingJoints(time: number, bonds: readonly Bond[], possible: readonly Touch[]): Bond[] {
    const lasting = bonds.filter(({ lasts }) => lasts);
    const known = lasting.filter(({ f, g }) => this.kept.has(keyOf(f, g)));
    const bearing = possible.filter(({ isPoised, isCrossed }) => !isPoised && !isCrossed);
    const found = this.jointsNeeded(
      sceneAt(this.footage, time, known, bearing),
      known,
      lasting,
      this.ofParts,
    );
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
    if (passing.length === 0) return [];
    const grasps = passing.filter((bond) => bond.travels && this.isBelieved(bond));
    const wholes = componentsOf(this.count, [...parts, ...grasps]);
    const held = new Set(grasps.map(({ f }) => wholes[f]));
    const isGrasp = ({ f, g }: Pair): boolean => wholes[f] === wholes[g];
    const bearing = possible.filter(
      (touch) =>
        !(held.has(wholes[touch.f]) || held.has(wholes[touch.g])) || (leans(touch) && !isGrasp(touch)),
    );
    return this.jointsNeeded(sceneAt(this.footage, time, parts, bearing), parts, passing, this.ofAttachments);
  }

  /** Bodies that no candidate links are explained apart. */
  private jointsNeeded(
    scene: Scene,
    joints: readonly Pair[],
    bonds: readonly Bond[],
    memory: Memory<Explanation<Bond>>,
  ): Bond[] {
    const open = bonds.filter(({ f, g }) => scene.bodies[f] !== scene.bodies[g]);
    if (open.length === 0) return [];
    const islands = componentsOf(this.count, [...joints, ...open]);
    const byIsland = new Map<Foreground, Bond[]>();
    for (const bond of open) addTo(byIsland, islands[bond.f], bond);
    const candidateOf = (bond: Bond): Bond & Candidate => ({
      ...bond,
      price: priceOf(bond, scene.figures),
      isBelieved: this.isBelieved(bond),
      isCoincidence: !bond.lasts && !bond.travels,
    });
    const explanations = [...byIsland].map(([island, own]) =>
      memory.recall(scene, island, [...own, ...own.map((bond) => this.isBelieved(bond))], () =>
        cheapestJoints(scene, own.map(candidateOf)),
      ),
    );
    return explanations.flatMap((explanation) => this.adopt(explanation));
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
      const offered = stands(scene, body) ? own.filter(leans) : own;
      const given = offered.flatMap(({ f, g }) => [scene.figures[f], scene.figures[g]]);
      const needed = this.adopt(
        this.ofLayers.recall(scene, body, given, () => cheapestLayers(scene, body, offered)),
      );
      for (const pair of needed) layers.unite(pair);
      if (needed.length > 0) scene = sceneAt(this.footage, time, joints, possible.filter(isShared));
    }
    return scene;
  }

  /** A joint is demoted when it is seen to turn, and promoted again if it would turn in imagination. */
  private jointOf(bond: Bond, scene: Scene, joints: readonly Bond[]): Joint {
    const { f, g, place, lasts } = bond;
    const before = this.joints.get(keyOf(f, g));
    const [a, b] = pick(scene.figures, [f, g]);
    // A flip leaves the size of an angle as it was. A circle's turning is not evidence, since it need not be drawn.
    const angle = isCircle(a) || isCircle(b) ? 0 : Math.abs(angleBetween(directionOf(a), directionOf(b)));
    if (before === undefined) return { f, g, place, lasts, angle, hasTurned: false, isFlexible: false };
    const turns = Math.abs(angle - before.angle) * Math.min(reachOf(a), reachOf(b)) > 2 * scene.tolerance;
    const isFlexible = (turns || before.isFlexible) && turnOf(scene, bond, joints) === undefined;
    if (turns) return { ...before, angle, hasTurned: true, isFlexible };
    return before.isFlexible === isFlexible ? before : { ...before, isFlexible };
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
  const modeller = new Modeller(footage, [...evidentAmong(bonds, footage), ...axlesAmong(bonds, footage)]);
  const touching = inForce(brushes, footage.frames.length);
  let time = 0;
  for (const pinned of inForce(bonds, footage.frames.length))
    yield modeller.update(time++, pinned, touching.next().value);
}
