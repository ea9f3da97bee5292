// Users' theories, learners and strategies in TypeScript or JavaScript.
import { relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readFile } from "./files.ts";
import { CommandError } from "./status.ts";

/** The files that this process has imported, as the user named them. */
const imported: string[] = [];

export const isModule = (path: string): boolean => /\.m?[jt]s$/i.test(path);

/** The default export of a user's file, with its programs compiled. */
export async function importDefault(path: string, kind: string): Promise<unknown> {
  readFile(path, () => {});
  await import("../compiler/register.ts");
  imported.push(path);
  const module = await import(pathToFileURL(resolve(path)).href);
  if (module.default === undefined)
    throw new CommandError(`${path}: it has no default export: write "export default" before the ${kind}`);
  return module.default;
}

/** The line of a user's file that an error came from, or else the file, if any was imported. */
export function placeIn(error: unknown): string | undefined {
  const stack = (error instanceof Error && error.stack) || "";
  for (const path of imported) {
    const [, line] = /^:(\d+)/.exec(stack.split(resolve(path))[1] ?? "") ?? [];
    if (line !== undefined) return `${relative(".", path)}:${line}`;
  }
  return imported[0];
}
