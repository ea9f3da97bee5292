// From the joint and layer models of each frame to the primitives that hold in it (Siskind 1992, Figure 8.2).
import { componentsOf, distinct, keyOf, type Pair } from "../components.ts";
import { bottomOf } from "../geometry/figure.ts";
import { Memory } from "../imagination/memory.ts";
import type { Scene } from "../imagination/scene.ts";
import { type Model, sceneAt } from "../models/models.ts";
import type { Footage } from "../movie.ts";
import { collisionOf } from "./collisions.ts";
import { type EventGraph, graphFrom, type Primitive, Recorder } from "./graph.ts";
import { motionsOf, slips } from "./motion.ts";
import { type Finding, type Neighbours, supportIn } from "./support.ts";
import { ground, type Thing, thingOf } from "./things.ts";

/** A figure against a figure of another object, or without g against the ground. */
interface Touch {
  readonly f: number;
  readonly g?: number;
}

class Observer {
  readonly recorder = new Recorder();
  private readonly footage: Footage;
  private readonly models: readonly Model[];
  private readonly objects: readonly Thing[];
  /** For each figure, its object, and then the hand, foot or wheel that it is, if it is one. */
  private readonly owners: Thing[][] = [];
  private readonly figures: readonly Thing[];
  private readonly wholes = new Map<string, Thing>();
  /** Links that make each object one body from the first frame, before all its joints were needed. */
  private readonly cohesion: readonly Pair[];
  private readonly memory = new Memory<readonly Finding[]>();
  private touched = new Set<number>();

  constructor(footage: Footage, models: readonly Model[], objects: readonly Thing[]) {
    this.footage = footage;
    this.models = models;
    this.objects = objects;
    for (const object of objects) {
      for (const f of object.figures) this.owners[f] = [object];
      for (const part of [...object.hands, ...object.feet, ...object.wheels])
        this.owners[part.root].push(part);
    }
    this.figures = this.owners.map((_, f) => thingOf([f], footage));
    this.cohesion = objects.flatMap(({ figures, root }) => figures.map((f) => ({ f, g: root })));
  }

  observe(time: number): void {
    const { joints, contacts } = this.models[time];
    const attachments = joints.filter((joint) => this.areApart(joint));
    const scene = sceneAt(this.footage, time, [...this.cohesion, ...attachments], contacts);
    const motions = this.noteMotions(time);
    const touches: Touch[] = [
      ...contacts.filter((contact) => this.areApart(contact)),
      ...[...scene.figures.keys()]
        .filter((f) => bottomOf(scene.figures[f]) <= scene.tolerance)
        .map((f) => ({ f })),
    ];
    for (const touch of [...touches, ...attachments]) this.noteBetween(time, "CONTACTS", touch);
    for (const joint of attachments) this.noteBetween(time, "ATTACHED", joint);
    this.noteSlips(time, touches, motions);
    this.noteSupport(time, scene, touches, attachments, this.noteCollisions(time, motions));
    this.noteModel(time);
  }

  private areApart({ f, g }: Pair): boolean {
    return this.owners[f][0] !== this.owners[g][0];
  }

  private ownersOf(figure: number | undefined): Thing[] {
    return figure === undefined ? [ground] : this.owners[figure];
  }

  /** A relation between two figures holds of their objects, and of a part with the other object. */
  private noteBetween(time: number, primitive: Primitive, { f, g }: Touch): void {
    const [[mine, myLimb], [its, itsLimb]] = [this.ownersOf(f), this.ownersOf(g)];
    this.recorder.note(time, primitive, mine, its);
    if (myLimb) this.recorder.note(time, primitive, myLimb, its);
    if (itsLimb) this.recorder.note(time, primitive, mine, itsLimb);
  }

  private noteMotions(time: number): Map<Thing, Primitive[]> {
    const motions = new Map(this.objects.map((object) => [object, motionsOf(object, this.footage, time)]));
    for (const [object, own] of motions) {
      for (const primitive of own) this.recorder.note(time, primitive, object);
      for (const limb of [...object.hands, ...object.feet])
        if (motionsOf(limb, this.footage, time).includes("MOVING")) this.recorder.note(time, "MOVING", limb);
      for (const wheel of object.wheels)
        if (motionsOf(wheel, this.footage, time).includes("ROTATING"))
          this.recorder.note(time, "ROTATING", wheel);
    }
    return motions;
  }

  /** Two things slide against each other if they slip at every contact that has lasted from the frame before. */
  private noteSlips(time: number, touches: readonly Touch[], motions: ReadonlyMap<Thing, Primitive[]>): void {
    const keyFor = ({ f, g = f }: Touch): number => keyOf(f, g);
    const objectsOf = ({ f, g }: Touch): Thing[] => [this.ownersOf(f)[0], this.ownersOf(g)[0]];
    const lasting = touches.filter(
      (touch) =>
        this.touched.has(keyFor(touch)) &&
        !objectsOf(touch).some((object) => motions.get(object)?.includes("FLIPPING")),
    );
    const slipping = lasting.filter(({ f, g }) => slips(this.footage, time, f, g));
    for (const touch of slipping) {
      const pair = objectsOf(touch);
      const grips = (other: Touch): boolean =>
        !slipping.includes(other) && objectsOf(other).every((object) => pair.includes(object));
      if (!lasting.some(grips)) this.recorder.note(time, "SLIDE-AGAINST", pair[0], pair[1]);
    }
    this.touched = new Set(touches.map(keyFor));
  }

  /** Things that touch, directly or not, are imagined together. A thing that was struck is not falling freely. */
  private noteSupport(
    time: number,
    scene: Scene,
    touches: readonly Touch[],
    attachments: readonly Pair[],
    struck: readonly Thing[],
  ): void {
    const links = touches.filter((touch): touch is Pair => touch.g !== undefined);
    const islands = componentsOf(scene.figures.length, [...this.cohesion, ...attachments, ...links]);
    for (const island of distinct(islands)) {
      const isOn = ({ f }: Touch): boolean => islands[f] === island;
      const findings = this.memory.recall(scene, island, [], () =>
        supportIn(scene, this.neighboursBy(touches.filter(isOn), attachments.filter(isOn), island)),
      );
      for (const [primitive, thing, other] of findings)
        if (!primitive.startsWith("FREE") || !struck.includes(thing))
          this.recorder.note(time, primitive, thing, other);
    }
    for (const body of distinct(attachments.map(({ f }) => scene.bodies[f])))
      this.recorder.note(time, "IN-EXISTENCE", this.wholeOf(body));
  }

  private neighboursBy(
    touches: readonly Touch[],
    attachments: readonly Touch[],
    island: readonly number[],
  ): Neighbours {
    const things = [ground, ...island.map((f) => this.owners[f][0])];
    const neighbours = new Map(distinct(things).map((thing) => [thing, new Map<Thing, boolean>()]));
    for (const touch of [...touches, ...attachments]) {
      const [[a], [b]] = [this.ownersOf(touch.f), this.ownersOf(touch.g)];
      neighbours.get(a)!.set(b, attachments.includes(touch));
      neighbours.get(b)!.set(a, attachments.includes(touch));
    }
    return neighbours;
  }

  /** Gives the things that were struck from below. */
  private noteCollisions(time: number, motions: ReadonlyMap<Thing, Primitive[]>): Thing[] {
    const held = this.models
      .slice(Math.max(0, time - 1), time + 2)
      .flatMap(({ joints }) => joints.filter((joint) => this.areApart(joint)))
      .flatMap(({ f, g }) => [this.owners[f][0], this.owners[g][0]]);
    return this.objects.filter((object) => {
      if (!motions.get(object)!.includes("MOVING") || object.feet.length > 0 || held.includes(object))
        return false;
      const obstacle = collisionOf(object, this.footage, time);
      if (obstacle === undefined) return false;
      const [other] = this.ownersOf(obstacle.figure);
      this.recorder.note(time, "COLLIDES", object, other);
      this.recorder.note(time, "CONTACTS", object, other);
      return obstacle.normal.y > 0.1;
    });
  }

  /** Attached objects make up a larger one, which is the same thing whenever they are attached again. */
  private wholeOf(body: readonly number[]): Thing {
    const figures = body.toSorted((a, b) => a - b);
    const key = figures.join();
    if (!this.wholes.has(key)) this.wholes.set(key, thingOf(figures, this.footage));
    return this.wholes.get(key)!;
  }

  private noteModel(time: number): void {
    const { joints, layers } = this.models[time];
    const note = (primitive: Primitive, { f, g }: Pair): void =>
      this.recorder.note(time, primitive, this.figures[f], this.figures[g]);
    for (const joint of joints) note("JOINED", joint);
    for (const joint of joints) if (joint.isFlexible) note("FLEXIBLE", joint);
    for (const pair of layers) note("SAME-LAYER", pair);
  }
}

export function graphOf(footage: Footage, models: readonly Model[], objects: readonly Thing[]): EventGraph {
  const observer = new Observer(footage, models, objects);
  for (const time of models.keys()) observer.observe(time);
  return graphFrom(observer.recorder);
}
