import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { readFile } from "./files.ts";

const root = dirname(createRequire(import.meta.url).resolve("ambling/package.json"));

/** The text of a file of this package. */
export function packaged(path: string): string {
  return readFile(join(root, path), (text) => text);
}

/** The names of the files in a folder of this package. */
export const packagedNames = (folder: string): string[] => readdirSync(join(root, folder)).sort();
