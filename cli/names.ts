import { CommandError } from "./status.ts";

/** The key of `choices` that a user named, in any letter case. */
export function nameIn(choices: object, kind: string, name: string, orElse: string = ""): string {
  if (Object.hasOwn(choices, name.toLowerCase())) return name.toLowerCase();
  throw new CommandError(
    `unknown ${kind} "${name}": choose from ${Object.keys(choices).join(", ")}${orElse}`,
  );
}
