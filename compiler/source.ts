import { readFileSync } from "node:fs";

/** The text of a file, without its byte order mark. Undefined if it cannot be read. */
export function readText(path: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return undefined;
  }
}

/** The first line that has a word in quotes. */
export function lineWith(text: string, quoted: string): number {
  const hasIt = (line: string): boolean => line.includes(`"${quoted}"`) || line.includes(`'${quoted}'`);
  return Math.max(0, text.split("\n").findIndex(hasIt)) + 1;
}

/** An error about a user's file, whose stack is that place alone. */
export function faultAt(error: Error, path: string, line: number): Error {
  return Object.assign(error, { stack: `${String(error)}\n    at ${path}:${line}:1` });
}

/** The key in `globalThis` of the place of the latest `throw` whose value may have no stack. */
export const thrownKey = "$amblingThrown";
