import { extname } from "node:path";
import { CommandError } from "./status.ts";

/** The key of `choices` that a user named, in any letter case. */
export function nameIn(choices: object, kind: string, name: string, orElse: string = ""): string {
  if (Object.hasOwn(choices, name.toLowerCase())) return name.toLowerCase();
  throw new CommandError(
    `unknown ${kind} "${name}": choose from ${Object.keys(choices).join(", ")}${orElse}`,
  );
}

/** A theory, a learner or a strategy is a file if its name has an extension. */
export const isFileName = (name: string): boolean => extname(name) !== "";
