import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "ambling-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** The path of a file, given from the root of the repository. */
export function projectFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Writes a file that lasts until the benchmark ends, and gives its path. */
export function scratchFile(name: string, text: string = ""): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}
