import { CommandError } from "./status.ts";

/** The sentences that a command's arguments give. Bare words make one, and each in quotes is its own. */
export function sentencesIn(args: readonly string[]): readonly string[] {
  const quoted = args.filter((arg) => /\s/.test(arg.trim()));
  if (quoted.length === args.length) return args;
  if (quoted.length === 0) return [args.join(" ")];
  throw new CommandError("these could be one sentence or several: put each whole sentence in quotes");
}
