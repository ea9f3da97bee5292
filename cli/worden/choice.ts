// Whether a command is for Worden's theory, whose code is loaded only then.
import { readFile, readOpening } from "../files.ts";
import { CommandError } from "../status.ts";

const theoryIn = (text: string): string | undefined => /"theory"\s*:\s*"([^"]*)"/i.exec(text)?.[1];

/** A model as it is written names its theory at the top, so only one that was rearranged is read whole. */
const theoryOf = (model: string): string | undefined =>
  /\.ms$/i.test(model) ? "worden" : (theoryIn(readOpening(model)) ?? readFile(model, theoryIn));

export function isWorden({ theory, model }: { readonly theory?: string; readonly model?: string }): boolean {
  return (theory ?? (model === undefined ? undefined : theoryOf(model)))?.toLowerCase() === "worden";
}

export const notOfUnknowns = (): CommandError =>
  new CommandError(
    "worden has m-scripts, not unknowns, so it runs only under learn, parse, generate, draw, evaluate and synthesize",
  );
