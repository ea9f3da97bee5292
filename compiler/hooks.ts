// Node's module hooks for `ambling/register`. They run on a thread of their own.
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { cached } from "./cache.ts";
import { faultAt, lineWith, readText } from "./source.ts";
import { spellingsOf } from "./specifiers.ts";

export interface HookOptions {
  /** The URL that "ambling" stands for, so that a file in any folder gets the engine that is running. */
  readonly entry: string;
  /** With false, types are removed and nothing is compiled. */
  readonly compiles: boolean;
  /** For running ambling from its source: the folders whose relative imports are of ambling itself. */
  readonly source?: readonly string[];
}

let options: HookOptions;

/** The URLs of the modules that were loaded here. */
const loaded = new Set<string | undefined>();

export const initialize: InitializeHook<HookOptions> = (given) => {
  options = given;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const [, part] = /^ambling(?:\/(?!register$)(\w+))?$/.exec(specifier) ?? [];
  if (specifier === "ambling" || part !== undefined)
    return next(options.entry.replace(/index(?=\.\w+$)/, part ?? "index"), context);
  // `next` writes the context that it is given into this one.
  const { parentURL } = context;
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier === "immutable") return next(specifier, { ...context, parentURL: options.entry });
    if (!loaded.has(parentURL)) throw error;
    for (const spelling of specifier.startsWith(".") ? spellingsOf(specifier).slice(1) : [])
      try {
        return await next(spelling, context);
      } catch {
        continue;
      }
    const { code, message } = error as NodeJS.ErrnoException;
    const path = fileURLToPath(parentURL!);
    const reason = /NOT_FOUND|DIR_IMPORT/.test(code ?? "")
      ? `cannot find "${specifier}" to import it`
      : message;
    throw Object.assign(faultAt(new Error(reason), path, lineWith(readText(path) ?? "", specifier)), {
      code,
    });
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("file:")) return next(url, context);
  const path = fileURLToPath(url);
  const isTyped = /\.m?ts$/i.test(path);
  const isData = /\.json$/i.test(path) && context.importAttributes.type === undefined;
  const isOwn = !/[\\/]node_modules[\\/]/.test(path) && !url.startsWith(new URL(".", options.entry).href);
  const text = isTyped || (isOwn && (isData || /\.m?js$/i.test(path))) ? readText(path) : undefined;
  // A script with imports or exports is a module, whatever the nearest package.json says.
  if (text === undefined || !(isTyped || isData || /^\s*(import\s*[\w{*"']|export\s)/m.test(text)))
    return next(url, context);
  loaded.add(url);
  const source = isData
    ? dataModule(text, path)
    : await cached(path, text, options, async (read) =>
        (await import("./transpile.ts")).transpile(path, text, options, read),
      );
  return { format: "module", source, shortCircuit: true };
};

/** TypeScript lets JSON be imported without saying so. */
function dataModule(text: string, path: string): string {
  try {
    JSON.parse(text);
  } catch (error) {
    const [, position = 0] = /at position (\d+)/.exec(String(error)) ?? [];
    throw faultAt(error as Error, path, text.slice(0, Number(position)).split("\n").length);
  }
  return `export default JSON.parse(${JSON.stringify(text)});`;
}
