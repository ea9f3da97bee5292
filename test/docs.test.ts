// The manual against the package: every export is described, and every link leads somewhere.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import test from "ava";
import ts from "typescript";
import { read } from "./support/command.ts";

const entries = { index: "library", abigail: "abigail", understand: "understand", worden: "worden" };

function exportsOf(file) {
  const { statements } = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest);
  return statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
}

const proseOf = (page) => read(page).replace(/```.*?```/gs, "");

for (const [entry, page] of Object.entries(entries))
  test(`docs/${page}.md describes all that ${entry}.ts exports`, (t) => {
    const described = new Set(
      proseOf(`docs/${page}.md`)
        .match(/`[^`]*`/g)
        .join(" ")
        .match(/\w+/g),
    );
    const names = exportsOf(`${entry}.ts`);
    t.not(names.length, 0);
    t.deepEqual(
      names.filter((name) => !described.has(name)),
      [],
    );
  });

const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .replace(/\]\(.*?\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file of the package, and to a heading in it", (t) => {
  const packed = ["README.md", ...JSON.parse(read("package.json")).files];
  const pages = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
  const broken = ["README.md", "CHANGELOG.md", ...pages].flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`[^`]*`/g, "")
        .matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g),
    ].flatMap(([link, path, anchor]) => {
      const file = path === "" ? page : join(dirname(page), path);
      const isThere = existsSync(file) && packed.some((part) => `${file}/`.startsWith(`${part}/`));
      return isThere && (anchor === undefined || anchorsOf(file).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  t.deepEqual(broken, []);
});
