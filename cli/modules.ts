// Users' theories, learners and strategies in TypeScript or JavaScript.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readFile } from "./files.ts";
import { imported, placeOf, printPlace } from "./places.ts";
import { CommandError } from "./status.ts";

export const isModule = (path: string): boolean => /\.m?[jt]s$/i.test(path);

/** The default export of a user's file, with its programs compiled. */
export async function importDefault(path: string, kind: string): Promise<unknown> {
  readFile(path, () => {});
  await Promise.all([import("../compiler/register.ts"), import("./console.ts")]);
  // The user's line may lie under many of the engine's.
  Error.stackTraceLimit = 40;
  if (!imported.includes(path)) imported.push(path);
  const module = await import(pathToFileURL(resolve(path)).href);
  if (module.default === undefined)
    throw new CommandError(`${path}: it has no default export: write "export default" before the ${kind}`);
  return module.default;
}

/** The line of a user's file that an error came from, or else the files, if any was imported. */
export function placeIn(error: unknown): string | undefined {
  const place = placeOf(error);
  return place ? printPlace(place) : imported.join(" or ") || undefined;
}
