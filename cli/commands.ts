// Each command is a folder. Its `command.ts` declares the arguments, and its `job.ts` does the work.
import type { Command } from "commander";
import type { Result } from "./status.ts";
import type { Reporter } from "./supervise.ts";

export const commands = [
  "learn",
  "parse",
  "generate",
  "why",
  "draw",
  "evaluate",
  "compare",
  "reproduce",
  "synthesize",
  "understand",
  "watch",
  "new",
  "compile",
];

export type Declaration = (command: Command) => Command;

type Job = (request: never, reporter: Reporter) => Result | Promise<Result>;

/** `operands` names the fields of the request that get the positional arguments. */
export function declarationOf(name: string): Promise<{ declare: Declaration; operands?: readonly string[] }> {
  return import(`./${name}/command.js`);
}

export async function jobOf(name: string): Promise<Job> {
  return (await import(`./${name}/job.js`)).job;
}
