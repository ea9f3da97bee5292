// `node --import ambling/register` and `ambling compile`, on files outside the project.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import test from "ava";
import { ambling, scratch } from "../support/command.ts";

/** A folder in which ambling is installed, with a temporary folder of its own. */
function project(t) {
  const file = scratch(t);
  for (const folder of ["node_modules", "tmp"]) mkdirSync(file(folder));
  symlinkSync(resolve("."), file("node_modules/ambling"), "junction");
  const env = { ...process.env, TMPDIR: file("tmp"), AMBLING_NO_CACHE: "" };
  const run = (name) =>
    spawnSync(process.execPath, ["--import", "ambling/register", name], {
      cwd: file(""),
      env,
      encoding: "utf8",
    });
  return { file, run };
}

test.serial("a stack trace has the user's lines, in compiled code", (t) => {
  const { file, run } = project(t);
  file(
    "main.ts",
    `import { between, nondet, search } from "ambling";
    interface Unused {
      readonly field: string;
    }
    function check(n: number): number {
      if (n > 3) throw new Error("too large");
      return n;
    }
    const sum = nondet(function* () {
      const a = yield* between(1, 2);
      for (const b of [1, 2])
        yield* between(1,
          check(a + b));
    });
    console.log([...search(sum())]);`,
  );
  const { status, stderr } = run("main.ts");
  t.is(status, 1);
  t.regex(stderr, /Error: too large\n +at check \(.*main\.ts:6:\d+\)\n.*main\.ts:13:/);
  t.notRegex(stderr, /Generator\.next|Replayer/);
});

test.serial("a forgotten yield* is reported with its file and line", (t) => {
  const { file, run } = project(t);
  file(
    "main.mts",
    `import { fail, nondet, search } from "ambling";\n[...search(nondet(function* () {\nfail();\n})())];`,
  );
  t.regex(run("main.mts").stderr, /ProgramError: .*main\.mts:3: .*yield\*/);
});

const sized = `import { between, nondet, search } from "ambling";
  import { size } from "./size.ts";
  const sizes = nondet(function* () { const xs = [0]; yield* between(1, 3); return size(xs); });
  console.log([...search(sizes())].join());`;

test.serial("a file is compiled again when it or a file that it imports has changed", (t) => {
  const { file, run } = project(t);
  file("main.ts", sized);
  file("size.ts", "export const size = (xs: number[]) => xs.length;");
  t.is(run("main.ts").stdout, "1,1,1\n");
  const [cache] = readdirSync(file("tmp"));
  const entries = readdirSync(file(`tmp/${cache}`));
  t.is(entries.length, 2);
  file("size.ts", "export const size = (xs: number[]) => xs.push(0);");
  t.is(run("main.ts").stdout, "2,2,2\n");
  file("main.ts", sized.replace("1, 3", "1, 2"));
  t.is(run("main.ts").stdout, "2,2\n");
  for (const entry of entries) file(`tmp/${cache}/${entry}`, "{ cut sh");
  t.is(run("main.ts").stdout, "2,2\n");
});

test.serial("a cache that others may write to is not used", (t) => {
  const { file, run } = project(t);
  const cache = file(`tmp/ambling-cache-${process.getuid()}`);
  mkdirSync(cache);
  chmodSync(cache, 0o777);
  file("main.ts", "console.log(1 as number);");
  t.is(run("main.ts").stdout, "1\n");
  t.deepEqual(readdirSync(cache), []);
});

const mixed = `import { between, nondet } from "ambling";
import { elsewhere } from "some-package";
export const plain = nondet(function* () { return yield* elsewhere(); });
export const growing = nondet(function* () {
  const xs = [];
  xs.push(yield* between(1, 2));
});
throw new Error("it was run");`;

test.serial("compile lists each function, and runs nothing", async (t) => {
  const path = scratch(t)("mixed.ts", `\ufeff${mixed.replaceAll("\n", "\r\n")}`);
  const [text, json] = await Promise.all([ambling("compile", path), ambling("compile", path, "--json")]);
  t.deepEqual([text.status, text.stderr], [0, ""]);
  t.regex(text.stdout, /1 of 2 functions compiled[^]*4 +growing +replayed: at line 6, it changes xs/);
  const reason = "it changes xs, which may have been made before a choice";
  t.deepEqual(JSON.parse(json.stdout).functions, [
    { file: path, line: 3, name: "plain", compiled: true, presumes: ["elsewhere"] },
    { file: path, line: 4, name: "growing", compiled: false, reason, reasonLine: 6 },
  ]);
});

test.serial("compile refuses bad input in one line", async (t) => {
  const file = scratch(t);
  const cases = [
    [file("bad.ts", "\nconst x = ;"), /bad.ts:2: Expression expected/],
    [file("absent.ts"), /absent.ts: cannot read it/],
    [file("corpus.csv", "a,b"), /only .ts/],
  ];
  for (const [path, message] of cases) {
    const { status, stderr } = await ambling("compile", path);
    t.is(status, 2);
    t.regex(stderr, message);
    t.regex(stderr, /^ambling: .*\n$/);
  }
});
