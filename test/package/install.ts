// Installs the package outside the checkout, from a tarball and from the last commit, and uses it.
// It needs the npm registry, so it is apart from `npm test`.
import { match, strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const sources = {
  "npm pack": (run, folder) =>
    join(folder, run("npm", "pack", "--silent", resolve(".")).trim().split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(".")}`,
};

for (const [name, source] of Object.entries(sources)) {
  const folder = mkdtempSync(join(tmpdir(), "ambling-"));
  const run = (file, ...args) => execFileSync(file, args, { cwd: folder, encoding: "utf8" });
  try {
    writeFileSync(join(folder, "package.json"), '{"type": "module", "private": true}');
    run("npm", "install", "--silent", source(run, folder));
    match(
      run("npx", "--no", "ambling", "learn", "node_modules/ambling/examples/corpora/english.jsonl"),
      /^9 models/,
    );
    match(run("npx", "--no", "ambling", "understand", "the dog ran"), /trajectory/);
    match(run("npx", "--no", "ambling", "parse", "--theory", "worden", "Fred left"), /move\.leave/);
    run(
      "npx",
      "--no",
      "ambling",
      "watch",
      "node_modules/ambling/examples/abigail/bounce.jsonl",
      "--html",
      "movie.html",
    );
    for (const entry of ["abigail", "understand", "worden"])
      run(process.execPath, "--input-type=module", "--eval", `import "ambling/${entry}"`);
    copyFileSync("test/package/consumer.ts", join(folder, "consumer.ts"));
    run(
      process.execPath,
      resolve("node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "consumer.ts",
    );
    strictEqual(run(process.execPath, "consumer.js"), "4 4\n");
    strictEqual(run(process.execPath, "--import", "ambling/register", "consumer.ts"), "4 4\n");
    match(run("npx", "--no", "ambling", "compile", "consumer.ts"), /^consumer.ts: [1-9]\d* of/);
    console.log(`Installed from ${name}: the command, the library, its types and the compiler work.`);
  } catch (error) {
    console.error(error.stdout ?? "");
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
