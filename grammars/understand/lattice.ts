import { List, OrderedMap } from "immutable";
import type { Thread } from "./thread.ts";

/** The thread that an example had at one node of a pattern. */
export interface Instance {
  readonly path: string;
  readonly isPositive: boolean;
}

/** A class that is on some instance's thread. One that covers no negative thread covers a positive one. */
interface Class {
  readonly coversPositive: boolean;
  readonly coversNegative: boolean;
  /** Whether a positive thread ends here. */
  readonly isKnown: boolean;
  /** Under the next type of a path, with its space. */
  readonly below: OrderedMap<string, Class>;
}

const unseen: Class = { coversPositive: false, coversNegative: false, isKnown: false, below: OrderedMap() };

const typeAt = (path: string, at: number): string => path.slice(at, path.indexOf(" ", at) + 1);

function withInstance(node: Class, instance: Instance, at: number): Class {
  const { path, isPositive } = instance;
  const type = typeAt(path, at);
  return {
    coversPositive: node.coversPositive || isPositive,
    coversNegative: node.coversNegative || !isPositive,
    isKnown: node.isKnown || (isPositive && !type),
    below: type
      ? node.below.update(type, unseen, (next) => withInstance(next, instance, at + type.length))
      : node.below,
  };
}

/**
 * The threads that one node of a pattern accepts: those under the most general class, on some positive thread, that
 * covers no negative thread. It never changes; learning makes another.
 */
export class Lattice {
  /** Whether there is a class above `thing`, `action` and `derived`. */
  readonly isOpen: boolean;
  /** All that it has been taught, in order. */
  readonly instances: List<Instance>;
  private readonly top: Class;
  /** Every rule asks about every link of a sentence, and there are few kinds of link. */
  private readonly answers = new Map<string, boolean>();

  constructor(isOpen: boolean, instances: List<Instance> = List(), top: Class = unseen) {
    this.isOpen = isOpen;
    this.instances = instances;
    this.top = top;
  }

  static of(thread: Thread, isOpen: boolean = false): Lattice {
    return new Lattice(isOpen).withPositive(thread);
  }

  /** The most general classes that it accepts, as prefixes of paths. The empty one accepts everything. */
  get classes(): string[] {
    const under = (node: Class, path: string): string[] =>
      this.isClean(node) ? [path] : [...node.below].flatMap(([type, next]) => under(next, path + type));
    return under(this.top, "");
  }

  accepts({ path }: Pick<Thread, "path">): boolean {
    return this.descend(path, (node) => this.isClean(node)).node !== undefined;
  }

  /** Whether a positive example had this very thread. */
  knows({ path }: Pick<Thread, "path">): boolean {
    let isKnown = this.answers.get(path);
    if (isKnown === undefined) {
      isKnown = this.descend(path, (_, at) => at === path.length).node?.isKnown ?? false;
      this.answers.set(path, isKnown);
    }
    return isKnown;
  }

  /** Whether a thread would be accepted if there had been no negative examples. */
  onceAccepted(thread: Thread): boolean {
    return this.isOpen || this.likeness(thread) > 0;
  }

  /** The most types that a thread shares with a positive one. */
  likeness({ path }: Thread): number {
    return this.descend(path, (node) => !node.coversPositive).depth - 1;
  }

  /** The class outside which an instance would change nothing. None if it would change nothing at all. */
  classChangedBy(instance: Instance): string | undefined {
    if (this.accepts(instance) === instance.isPositive) return undefined;
    return classesOn(instance.path)[this.descend(instance.path, (node) => this.isClean(node)).depth];
  }

  withPositive({ path }: Pick<Thread, "path">): Lattice {
    return this.knows({ path }) ? this : this.with({ path, isPositive: true });
  }

  withNegative({ path }: Thread): Lattice {
    return this.with({ path, isPositive: false });
  }

  with(instance: Instance): Lattice {
    return new Lattice(this.isOpen, this.instances.push(instance), withInstance(this.top, instance, 0));
  }

  private isClean(node: Class): boolean {
    return !node.coversNegative && (this.isOpen || node !== this.top);
  }

  /** Goes down a path to the first class that passes a test, or else one step past the classes that there are. */
  private descend(
    path: string,
    isGoal: (node: Class, at: number) => boolean,
  ): { node: Class | undefined; depth: number } {
    let [node, depth]: [Class | undefined, number] = [this.top, 0];
    for (let at = 0; node && !isGoal(node, at); depth++) {
      const type = typeAt(path, at);
      node = node.below.get(type);
      at += type.length;
    }
    return { node, depth };
  }
}

/** The prefixes of a path, from the empty one to the whole. */
export function classesOn(path: string): string[] {
  const classes = [""];
  for (let end = path.indexOf(" "); end >= 0; end = path.indexOf(" ", end + 1))
    classes.push(path.slice(0, end + 1));
  return classes;
}
