export { drawing } from "./trees/drawing.ts";
