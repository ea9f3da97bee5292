import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const command = "dist/cli/main.js";

/** Runs the built command. */
export function ambling(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [command, ...args], { maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    ),
  );
}

/** Gives a function that names a file in a folder of the test's own, and writes it if given its content. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "ambling-"));
  t.teardown(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export const read = (path) => readFileSync(path, "utf8");
