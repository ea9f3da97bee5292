// `node --import` this file to run the project's source. Its programs are replayed, unless COMPILE is set.
import { register } from "node:module";
import { fileURLToPath } from "node:url";

const at = (path) => new URL(`../../${path}`, import.meta.url);

register(at("dist/compiler/hooks.js"), {
  data: {
    entry: at("index.ts").href,
    compiles: Boolean(process.env.COMPILE),
    source: ["engine/", "grammars/", "learners/", "perception/"].map((folder) => fileURLToPath(at(folder))),
  },
});
process.setSourceMapsEnabled(true);
