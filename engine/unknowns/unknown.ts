import { hash } from "immutable";
import { ProgramError } from "../errors.ts";
import { same } from "../keys.ts";
import { show } from "../show.ts";
import { inspect } from "../structure.ts";

/** Something that a language model decides, such as `category(john)` or `head`. It holds no state. */
export class Unknown<T = unknown> {
  readonly name: string;
  readonly subject: unknown;
  /** The values that it may take, in order; undefined if it may take any. */
  readonly domain: readonly T[] | undefined;
  /** Reads a value in a model file, for an unknown that has no domain. */
  readonly read: ((text: string) => T) | undefined;

  constructor(name: string, subject: unknown, domain: readonly T[] | undefined, read?: (text: string) => T) {
    this.name = name;
    this.subject = subject;
    this.domain = domain;
    this.read = read;
  }

  equals(other: unknown): boolean {
    return other instanceof Unknown && this.name === other.name && same(this.subject, other.subject);
  }

  hashCode(): number {
    return hash(this.toString());
  }

  toString(): string {
    return this.subject === undefined ? this.name : `${this.name}(${show(this.subject)})`;
  }

  [inspect](): string {
    return String(this);
  }
}

/** Names an unknown. Two with the same name and subject are the same unknown. */
export function unknown<const T = unknown>(
  name: string,
  subject?: unknown,
  domain?: readonly T[],
): Unknown<T> {
  if (typeof name !== "string" || (domain !== undefined && !Array.isArray(domain)))
    throw new ProgramError("unknown needs a name, then optionally a subject and an array of values");
  return new Unknown(name, subject, domain);
}
