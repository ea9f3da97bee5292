import { ProgramError } from "../errors.ts";
import { Keys } from "../keys.ts";
import { addTo } from "../multimap.ts";
import { show } from "../show.ts";
import { snapshot } from "../structure.ts";
import { Spelling } from "./model.ts";
import { Unknown } from "./unknown.ts";

/** The claim that an unknown has a value. Interned by its slot. */
export class Proposition {
  readonly slot: Slot;
  /** Its place among the slot's propositions, which for a domain is the written order. */
  readonly index: number;
  readonly value: unknown;
  /** True just when the slot has a list of possible values and this is not in it. */
  excluded = false;
  private printed: string | undefined = undefined;

  constructor(slot: Slot, index: number, value: unknown) {
    this.slot = slot;
    this.index = index;
    this.value = value;
  }

  /** The value as it is printed. */
  get text(): string {
    return (this.printed ??= show(this.value));
  }
}

/** Some values of one slot, in the order that lists of possible values and diagrams keep. */
export function inOrder(values: ReadonlySet<Proposition>): Proposition[] {
  return [...values].sort((a, b) => a.index - b.index);
}

/** An interned unknown, and what one run knows of it apart from any branch. */
export class Slot {
  readonly id: number;
  unknown: Unknown;
  readonly propositions: Proposition[] = [];
  /** The values that remain, by index; undefined while any value would do. Only the solver narrows it. */
  possible: readonly Proposition[] | undefined = undefined;
  /** The value that a prior sets. */
  given: Proposition | undefined = undefined;
  /** The one value that `Registry.supposing` leaves for now. */
  supposed: Proposition | undefined = undefined;
  /** Whether `guess` has offered it only some values, for want of a prior. */
  isGuessed = false;
  private readonly byKey = new Map<unknown, Proposition>();
  private readonly keys: Keys;

  constructor(id: number, unknown: Unknown, keys: Keys) {
    this.id = id;
    this.unknown = unknown;
    this.keys = keys;
    if (unknown.domain !== undefined) this.adopt(unknown);
  }

  /** Takes the domain of an unknown with the same name and subject. */
  adopt(unknown: Unknown): void {
    this.unknown = unknown;
    if (this.given !== undefined) return;
    const domain = new Set(unknown.domain!.map((value) => this.find(value) ?? this.add(value)));
    this.restrict([...domain]);
  }

  find(value: unknown): Proposition | undefined {
    const found = this.byKey.get(this.keys.of(value));
    const { given } = this;
    return (
      found ?? (given?.value instanceof Spelling && given.value.text === show(value) ? given : undefined)
    );
  }

  /** The proposition that the unknown has this value, if that is still possible. */
  propose(value: unknown): Proposition | undefined {
    const found = this.find(value);
    if (this.supposed !== undefined) return found === this.supposed ? found : undefined;
    if (found !== undefined) return found.excluded ? undefined : found;
    return this.possible === undefined ? this.add(snapshot(value)) : undefined;
  }

  /** Sets the values that remain. */
  restrict(possible: readonly Proposition[] | undefined): void {
    for (const proposition of this.possible ?? this.propositions) proposition.excluded = true;
    for (const proposition of possible ?? this.propositions) proposition.excluded = false;
    this.possible = possible;
  }

  private add(value: unknown): Proposition {
    const proposition = new Proposition(this, this.propositions.length, value);
    this.propositions.push(proposition);
    this.byKey.set(this.keys.of(value), proposition);
    return proposition;
  }
}

/** The unknowns of one search or one run of a learner. */
export class Registry {
  readonly slots: Slot[] = [];
  /** Set once all of a theory's unknowns are in: its name, for the error about any other. */
  sealedFor: string | undefined;
  /** A subject has few unknowns, so they are told apart by a scan. */
  private readonly bySubject = new Map<unknown, Slot[]>();
  private readonly withoutSubject = new Map<string, Slot>();
  private readonly keys = new Keys();

  constructor(prior?: Iterable<readonly [Unknown, unknown]>) {
    for (const [unknown, value] of prior ?? []) {
      const slot = this.slotOf(unknown);
      slot.given = slot.propose(value);
      if (slot.given === undefined)
        throw new ProgramError(`${show(value)} is not in the domain of ${unknown}`);
      slot.restrict([slot.given]);
    }
  }

  slotOf(unknown: Unknown): Slot {
    const slot = this.find(unknown) ?? this.add(unknown);
    if (unknown.domain !== undefined && slot.unknown.domain === undefined && this.sealedFor === undefined)
      slot.adopt(unknown);
    return slot;
  }

  /** Calls `then` while each proposition is the only value of its slot. It costs nothing per other value. */
  supposing<T>(propositions: readonly Proposition[], then: () => T): T {
    const before = propositions.map(({ slot }) => slot.possible);
    for (const proposition of propositions) {
      proposition.slot.supposed = proposition;
      proposition.slot.possible = [proposition];
    }
    try {
      return then();
    } finally {
      propositions.forEach(({ slot }, index) => {
        slot.supposed = undefined;
        slot.possible = before[index];
      });
    }
  }

  private find(unknown: Unknown): Slot | undefined {
    if (unknown?.subject === undefined) return this.withoutSubject.get(unknown?.name);
    const slots = this.bySubject.get(this.keys.of(unknown.subject));
    if (slots !== undefined) for (const slot of slots) if (slot.unknown.name === unknown.name) return slot;
    return undefined;
  }

  private add(unknown: Unknown): Slot {
    if (!(unknown instanceof Unknown))
      throw new ProgramError(`${show(unknown)} is not an unknown: make one with unknown()`);
    if (this.sealedFor !== undefined)
      throw new ProgramError(
        `${this.sealedFor} uses ${unknown}, which is not among its parameters or unknownsOf any word`,
      );
    const slot = new Slot(this.slots.length, unknown, this.keys);
    this.slots.push(slot);
    const key = this.keys.of(unknown.subject);
    if (key === undefined) this.withoutSubject.set(unknown.name, slot);
    else addTo(this.bySubject, key, slot);
    return slot;
  }
}
