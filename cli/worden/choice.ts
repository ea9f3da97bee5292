// Whether a command is for Worden's theory, whose code is loaded only then.
import { readFile } from "../files.ts";
import { CommandError } from "../status.ts";

export function isWorden({ theory, model }: { readonly theory?: string; readonly model?: string }): boolean {
  if (theory !== undefined) return theory.toLowerCase() === "worden";
  return (
    model !== undefined &&
    (/\.ms$/i.test(model) || readFile(model, (text) => /"theory"\s*:\s*"worden"/i.test(text)))
  );
}

export const notOfUnknowns = (): CommandError =>
  new CommandError(
    "worden has m-scripts, not unknowns, so it runs only under learn, parse, generate, draw, evaluate and synthesize",
  );
