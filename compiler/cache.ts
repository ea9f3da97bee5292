// Loading TypeScript takes longer than most commands do, so what it made of each file is kept on disk.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Read } from "./siblings.ts";
import { readText } from "./source.ts";

interface Entry {
  /** A digest of the file and of the compiler. */
  readonly stamp: string;
  /** The other files that the compiler looked for, each with a digest. */
  readonly others: readonly (readonly [string, string])[];
  readonly code: string;
}

const digest = (...parts: readonly unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex");

const here = fileURLToPath(new URL(".", import.meta.url));
const compiler = digest(
  readText(createRequire(import.meta.url).resolve("typescript/package.json")),
  readdirSync(here).flatMap((name) => (name.endsWith(".js") ? [readText(join(here, name))] : [])),
);

/** Undefined unless only this user can write there, since what it holds is run. */
const folder = ((): string | undefined => {
  if (process.env.AMBLING_NO_CACHE) return undefined;
  const user = process.getuid?.();
  const path = join(tmpdir(), `ambling-cache-${user ?? "user"}`);
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const stats = lstatSync(path);
    return stats.isDirectory() && (user === undefined || (stats.uid === user && (stats.mode & 0o77) === 0))
      ? path
      : undefined;
  } catch {
    return undefined;
  }
})();

/** What `make` gives, or gave before for the same texts. A cache that cannot be used is passed over. */
export async function cached(
  path: string,
  text: string,
  settings: object,
  make: (read: Read) => Promise<string>,
): Promise<string> {
  if (folder === undefined) return make(readText);
  const [file, stamp] = [join(folder, digest(path, settings)), digest(compiler, text)];
  const known = entryIn(file);
  if (known?.stamp === stamp && known.others.every(([other, was]) => digest(readText(other)) === was))
    return known.code;
  const others: [string, string][] = [];
  const code = await make((other) => {
    const found = readText(other);
    others.push([other, digest(found)]);
    return found;
  });
  const { default: writeAtomically } = await import("write-file-atomic");
  const entry: Entry = { stamp, others, code };
  await writeAtomically(file, JSON.stringify(entry), { fsync: false }).catch(() => {});
  return code;
}

function entryIn(file: string): Entry | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
