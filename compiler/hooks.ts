// Node's module hooks for `ambling/register`. They run on a thread of their own.
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { create, type Service, TSError } from "ts-node";
import { transformer } from "./transformer.ts";

export interface HookOptions {
  /** The URL that "ambling" stands for, so that a file in any folder gets the engine that is running. */
  readonly entry: string;
  /** With false, types are removed and nothing is compiled. */
  readonly compiles: boolean;
  /** For running ambling from its source: the folders whose relative imports are of ambling itself. */
  readonly source?: readonly string[];
}

let options: HookOptions;
let service: Service;

export const initialize: InitializeHook<HookOptions> = (given) => {
  options = given;
  service = create({
    skipProject: true,
    transpileOnly: true,
    compilerOptions: {
      target: "es2022",
      module: "esnext",
      moduleResolution: "bundler",
      allowJs: true,
      useDefineForClassFields: given.source === undefined,
    },
    transformers: { before: given.compiles ? [transformer({ isLibrary })] : [] },
  });
};

function isLibrary(specifier: string, file: string): boolean {
  const isOurs = options.source?.some((folder) => file.startsWith(folder)) ?? false;
  return isOurs ? specifier.startsWith(".") : specifier === "ambling";
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier === "ambling") return next(options.entry, context);
  try {
    return await next(specifier, context);
  } catch (error) {
    // TypeScript files name one another as they will be once built, or with no extension.
    if (specifier === "immutable") return next(specifier, { ...context, parentURL: options.entry });
    if (!specifier.startsWith(".") || !/\.m?ts$/.test(context.parentURL ?? "")) throw error;
    return Promise.resolve(next(specifier.replace(/(\.(m?)js)?$/, ".$2ts"), context)).catch(() =>
      Promise.reject(error),
    );
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("file:")) return next(url, context);
  const path = fileURLToPath(url);
  const isScript = /\.m?js$/.test(path) && context.format === "module" && !path.includes("node_modules");
  if (!isScript && !/\.m?ts$/.test(path)) return next(url, context);
  const source = await readFile(path, "utf8");
  if (isScript && !/\bfrom\s*["']ambling["']/.test(source)) return next(url, context);
  try {
    return { format: "module", source: service.compile(source, path), shortCircuit: true };
  } catch (error) {
    if (!(error instanceof TSError)) throw error;
    const fault = new SyntaxError(error.diagnosticText.trim());
    throw Object.assign(fault, { stack: String(fault) });
  }
};
