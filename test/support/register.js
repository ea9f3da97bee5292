// `node --import` this file to run the project's TypeScript without building it.
import { register } from "node:module";

register("./hooks.js", import.meta.url);
process.setSourceMapsEnabled(true);
