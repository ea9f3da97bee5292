import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { create } from "ts-node";

const entry = new URL("../../index.ts", import.meta.url).href;
const compiler = create({
  skipProject: true,
  transpileOnly: true,
  compilerOptions: {
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    verbatimModuleSyntax: true,
    useDefineForClassFields: false,
  },
});

export function resolve(specifier, context, next) {
  return next(specifier === "ambling" ? entry : specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const path = fileURLToPath(url);
  return {
    format: "module",
    source: compiler.compile(await readFile(path, "utf8"), path),
    shortCircuit: true,
  };
}
