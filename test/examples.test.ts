import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import test from "ava";

async function run(file) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--import=./test/support/register.js",
    file,
  ]);
  return stdout;
}

const expected = {
  "queens.ts": /^92 solutions/,
  "zebra.ts": /^The Norwegian drinks water, and the Japanese owns the zebra\.\n$/,
  // The 3rd and the 40th Catalan numbers.
  "left-recursion.ts":
    /^5 parses.*\n\[NP \[NP cats\] \[PP in \[NP \[NP boxes\] \[PP on .*\n.* 2622127042276492108820\.\n$/,
  "map-colouring.ts": /^(.*: 6 colourings.*\n){6}Two colours are not enough: NT borders SA/,
};

for (const name of readdirSync("examples").filter((name) => name.endsWith(".ts")))
  test.serial(`examples/${name}`, async (t) => t.regex(await run(`examples/${name}`), expected[name]));

// In the docs, a comment that starts with "// →" gives a line of output.
for (const page of ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  if (blocks.length > 0)
    test.serial(`the code in ${page} prints what it says`, async (t) => {
      const folder = mkdtempSync(join(tmpdir(), "ambling-"));
      t.teardown(() => rmSync(folder, { recursive: true }));
      blocks.forEach((code, index) => writeFileSync(join(folder, `${index}.ts`), code));
      writeFileSync(
        join(folder, "all.ts"),
        blocks.map((_, index) => `await import("./${index}.ts");`).join("\n"),
      );
      const lines = [...blocks.join("").matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
      t.is(await run(join(folder, "all.ts")), lines.join(""));
    });
}
