// Users' theories, learners and strategies in TypeScript or JavaScript.
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readText } from "../compiler/source.ts";
import { spellingsOf } from "../compiler/specifiers.ts";
import { readFile } from "./files.ts";
import { imported, placeOf, printPlace } from "./places.ts";
import { CommandError } from "./status.ts";

const relativeImport = /\b(?:from|import)\s*\(?\s*["'](\.[^"'\n]*)["']/g;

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

/** A file, and if it is a module, those that it imports by relative paths, however indirectly. */
export function withImports(path: string): string[] {
  const files = new Set([resolve(path)]);
  for (const file of files)
    for (const [, specifier] of isModule(file) ? (readText(file) ?? "").matchAll(relativeImport) : []) {
      const found = spellingsOf(specifier)
        .map((spelling) => resolve(dirname(file), spelling))
        .find((candidate) => readText(candidate) !== undefined);
      if (found !== undefined) files.add(found);
    }
  return [path, ...[...files].slice(1)];
}

/** The line of a user's file that an error came from, or else the files, if any was imported. */
export function placeIn(error: unknown): string | undefined {
  const place = placeOf(error);
  return place ? printPlace(place) : imported.join(" or ") || undefined;
}
