// What a user's module gives as its theory. Nothing has checked its types.
import { ProgramError } from "../engine/errors.ts";
import { Request } from "../engine/program.ts";
import { defineTheory, type Theory, type TheoryDefinition } from "../engine/theory.ts";
import { Unknown } from "../engine/unknowns/unknown.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { CommandError } from "./status.ts";

const shape = "a theory is an object with a name and the functions unknownsOf and explain";
const optionalFunctions = ["check", "treeOf", "readValue", "trace"] as const;

function kindOf(value: unknown): string | undefined {
  if (value instanceof Promise) return "a promise (await it at the top of the file)";
  if (value instanceof Request || Symbol.iterator in Object(value))
    return Array.isArray(value) ? "an array" : typeof value === "string" ? "a string" : "a program";
  if (value === undefined || value === null) return String(value);
  return typeof value === "object" ? undefined : `a ${typeof value}`;
}

/** The theory, ready for any learner whether or not it has been through `defineTheory`. `what` starts each message. */
export function checked(value: unknown, what: string): Theory<Meaning> {
  const kind = kindOf(value);
  if (kind !== undefined) throw new CommandError(`${what} is ${kind}, but ${shape}`);
  const definition = withMethods(value as object) as unknown as TheoryDefinition<Meaning>;
  const fault = (message: string): CommandError => new CommandError(`${what} is not a theory: ${message}`);
  const missing = (["name", "unknownsOf", "explain"] as const).filter(
    (field) => definition[field] === undefined,
  );
  if (missing.length > 0) throw fault(`it has no ${missing.join(" and no ")}`);
  for (const field of optionalFunctions)
    if (!["undefined", "function"].includes(typeof definition[field]))
      throw fault(`${field} must be a function`);
  const { unknownsOf, withoutMeanings } = definition;
  let theory;
  try {
    theory = defineTheory(definition);
  } catch (error) {
    throw error instanceof ProgramError ? fault(error.message) : error;
  }
  return {
    ...theory,
    withoutMeanings:
      withoutMeanings &&
      (withoutMeanings === value ? theory : checked(withoutMeanings, `${what}'s withoutMeanings`)),
    unknownsOf(word) {
      const unknowns = unknownsOf(word);
      if (Array.isArray(unknowns) && unknowns.every((unknown) => unknown instanceof Unknown)) return unknowns;
      throw fault(
        `unknownsOf(${JSON.stringify(word)}) must give an array of unknowns, such as [unknown("category", word)]`,
      );
    },
  };
}

/** An object's fields and its class's methods, which keep their `this`. Programs that need none stay as they were compiled. */
function withMethods(object: object): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (let level = object; level !== null && level !== Object.prototype; level = Object.getPrototypeOf(level))
    for (const name of Object.getOwnPropertyNames(level)) {
      if (name === "constructor") continue;
      const value: unknown = Reflect.get(object, name);
      fields[name] =
        typeof value === "function" && /\bthis\b/.test(String(value)) ? value.bind(object) : value;
    }
  return fields;
}
