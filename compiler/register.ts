// `node --import ambling/register FILE` runs a TypeScript file with its programs compiled.
import { register } from "node:module";
import { setFlagsFromString } from "node:v8";
import type { HookOptions } from "./hooks.ts";

register<HookOptions>("./hooks.js", import.meta.url, {
  data: { entry: new URL("../index.js", import.meta.url).href, compiles: true },
});
process.setSourceMapsEnabled(true);
// If a search's first answers are kept, V8 may conclude that all its objects live long, which triples the time.
setFlagsFromString("--no-allocation-site-pretenuring");
