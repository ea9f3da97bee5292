// What things are called in print. Names come from the movie, after perception is over (Siskind 1992, §8.2.2, note 14).
import { distinct } from "./components.ts";
import type { Thing } from "./events/things.ts";

/** A figure's name, such as "john.head", is its object's and then its own. */
function partsOf(name: string): { owner: string; part?: string } {
  const dot = name.indexOf(".");
  return dot > 0 ? { owner: name.slice(0, dot), part: name.slice(dot + 1) } : { owner: name };
}

/** More owners than this make no name. */
const mostOwners = 3;

export class Names {
  private readonly names: readonly (string | undefined)[];
  private readonly labels = new Map<Thing, string>();
  private readonly objectOf: Thing[] = [];

  /** `names` has each figure's, in the order of the footage. */
  constructor(objects: readonly Thing[], names: readonly (string | undefined)[]) {
    this.names = names;
    const taken = new Set(["ground"]);
    objects.forEach((object, index) => {
      const wanted = this.labelFor(object) ?? `object${index + 1}`;
      let label = wanted;
      for (let copy = 2; taken.has(label); copy++) label = `${wanted}${copy}`;
      taken.add(label);
      this.labels.set(object, label);
      for (const f of object.figures) this.objectOf[f] = object;
    });
  }

  private labelFor({ figures }: Thing): string | undefined {
    const own = figures.map((f) => this.names[f]).filter((name) => name !== undefined);
    const owners = distinct(own.map((name) => partsOf(name).owner)).sort();
    if (own.length === 0 || owners.length > mostOwners) return undefined;
    const isWhole = (owner: string): boolean =>
      this.names.every(
        (name, f) => name === undefined || partsOf(name).owner !== owner || figures.includes(f),
      );
    if (own.length === 1 && !isWhole(owners[0])) return own[0];
    return owners.map((owner) => (isWhole(owner) ? owner : `${owner}-part`)).join("+");
  }

  private partOf(f: number): string {
    const name = this.names[f];
    return name === undefined
      ? `figure${this.objectOf[f].figures.indexOf(f) + 1}`
      : (partsOf(name).part ?? name);
  }

  /** The labels of the objects that a thing is made of, or else of the object that it is one figure of. */
  private describe({ figures }: Thing): { labels: string[]; part?: string } {
    const objects = distinct(figures.map((f) => this.objectOf[f]));
    const labels =
      figures.length === 0 ? ["ground"] : objects.map((object) => this.labels.get(object)!).sort();
    return figures.length < objects[0]?.figures.length
      ? { labels, part: this.partOf(figures[0]) }
      : { labels };
  }

  /** Such as "john", "john.left-calf" or "ball+john". */
  of(thing: Thing): string {
    const { labels, part } = this.describe(thing);
    return part === undefined ? labels.join("+") : `${labels[0]}.${part}`;
  }

  /** The same as Appendix C has them: [JOHN], [(LEFT-CALF JOHN)] or [BALL JOHN]. */
  bracketed(thing: Thing): string {
    const { labels, part } = this.describe(thing);
    return `[${part === undefined ? labels.join(" ") : `(${part} ${labels[0]})`}]`.toUpperCase();
  }
}
