// The last step of `npm run build`: joins the library's modules into one file, which loads in a third of the time.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, relative, sep } from "node:path";
import { type GetManualChunk, rollup } from "rollup";

/** These stay a file each, since they name one another by URL and are loaded only when needed. */
const apart = ["cli", "compiler"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.split(sep).includes("browser"))
    .map((name) => join(folder, name.replace(/\.ts$/, ""))),
);

/** `index`, and the theories that have an entry of their own so that others need not load them. */
const published = readdirSync(".").flatMap((name) => (name.endsWith(".ts") ? name.slice(0, -3) : []));

/** The supervisor of a job needs the errors, and nothing else of the engine. */
const entries = [...published, join("engine", "errors"), ...apart];

const bundle = await rollup({
  input: Object.fromEntries(entries.map((name) => [name, join("dist", `${name}.js`)])),
  external: (specifier) =>
    !specifier.startsWith(".") && !specifier.startsWith("dist") && !isAbsolute(specifier),
  preserveEntrySignatures: "allow-extension",
  treeshake: false,
  onwarn: (warning, warn) =>
    /CIRCULAR_DEPENDENCY|THIS_IS_UNDEFINED/.test(warning.code!) ? undefined : warn(warning),
});

/** Rollup adds to a named chunk all that its modules import. */
const chunkOf: GetManualChunk = (id, { getModuleInfo }) => {
  const { isEntry, importers } = getModuleInfo(id)!;
  if (isEntry) return relative("dist", id).startsWith("engine") ? "engine/errors" : undefined;
  return importers.some((importer) => relative("dist", importer) === "index.js") ? "library" : undefined;
};

const { output } = await bundle.write({
  dir: "dist",
  chunkFileNames: "[name].js",
  manualChunks: chunkOf,
  hoistTransitiveImports: false,
  minifyInternalExports: false,
  paths: { immutable: "#immutable" },
});
const written = new Set(output.map(({ fileName }) => join(fileName)));
for (const id of bundle.watchFiles) if (!written.has(relative("dist", id))) rmSync(id);

// To import a CommonJS package, Node first scans all of it for names. That takes longer than running it.
const names = Object.keys(createRequire(import.meta.url)("immutable"));
writeFileSync(
  "dist/immutable.js",
  `import { createRequire } from "node:module";\nexport const { ${names.join(", ")} } = createRequire(import.meta.url)("immutable");\n`,
);
