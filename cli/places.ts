// Where in a user's files an error came from.
import { realpathSync } from "node:fs";
import type { Session } from "node:inspector";
import { createRequire, findSourceMap } from "node:module";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { thrownKey } from "../compiler/source.ts";

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** The files that this thread has imported, as the user named them. */
export const imported: string[] = [];

const require = createRequire(import.meta.url);

function isUsers({ path }: Place): boolean {
  const own = join(dirname(require.resolve("ambling/package.json")), "dist", sep);
  return !path.startsWith(own) && (!path.includes(`${sep}node_modules${sep}`) || /\.m?ts$/.test(path));
}

/** Reads "/folder/theory.ts:12", which may be a URL and may go on with a column. */
export function readPlace(text: string): Place | undefined {
  const [, name = "", line] = /^(.+?):(\d+)(:\d+)?$/.exec(text) ?? [];
  const path = name.startsWith("file:") ? fileURLToPath(name) : name;
  return isAbsolute(path) ? { path, line: Number(line) } : undefined;
}

/** With the file as the user named it, or else from the current folder. */
export function printPlace({ path, line }: Place): string {
  const nearby = relative(".", path);
  const named = imported.find((name) => realpathSync(name) === path);
  return `${named ?? (nearby.startsWith("..") ? path : nearby)}:${line}`;
}

/** The frames of a stack, innermost first. Node puts the place of a bad import above the message. */
function framesOf({ stack = "" }: Error): Place[] {
  const [first, ...others] = String(stack).split("\n");
  const frames = others.flatMap(
    (text) => /^ +at (?:async )?(?:[^/\\]*? \((.*)\)|(.*))$/.exec(text)?.slice(1) ?? [],
  );
  return [first, ...frames].flatMap((text) => (text && readPlace(text)) || []);
}

/** Whether a user's own line threw an error, and not ambling's code below it. */
export const isThrownByUser = (error: Error): boolean =>
  imported.length > 0 && framesOf(error).slice(0, 1).some(isUsers);

export function placeOf(error: unknown): Place | undefined {
  if (imported.length === 0) return undefined;
  if (!(error instanceof Error)) return readPlace(Reflect.get(globalThis, thrownKey) ?? "");
  const { waiting = [] } = error as { waiting?: readonly object[] };
  return framesOf(error).find(isUsers) ?? locate(waiting).find(isUsers);
}

/** Where some functions begin, or generators wait. Only V8's inspector can tell, which needs no port for that. */
function locate(code: readonly object[]): Place[] {
  if (code.length === 0 || !process.features.inspector) return [];
  const session: Session = new (require("node:inspector").Session)();
  const urls = new Map<string, string>();
  const places: Place[] = [];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.post("Debugger.enable");
  for (const item of code) {
    Object.assign(globalThis, { $amblingLocated: item });
    // A session on the same thread answers at once.
    session.post("Runtime.evaluate", { expression: "$amblingLocated" }, (_, { result: { objectId = "" } }) =>
      session.post("Runtime.getProperties", { objectId, ownProperties: true }, (_, found) => {
        const at = found?.internalProperties?.find(({ name }) => name.endsWith("Location]]"))?.value?.value;
        const entry = at && findSourceMap(urls.get(at.scriptId)!)?.findEntry(at.lineNumber, at.columnNumber);
        const place = entry && readPlace(`${entry.originalSource}:${entry.originalLine + 1}`);
        if (place) places.push(place);
      }),
    );
  }
  session.disconnect();
  return places;
}
