// The options that `parse`, `generate` and `why` share.
import type { Command } from "commander";
import { count, positive, setting } from "../options.ts";
import type { TreeFormat } from "../trees/formats.ts";

export interface ModelRequest {
  readonly model?: string;
  readonly theory?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly steps: number;
  readonly json?: boolean;
}

export interface ParseRequest extends ModelRequest {
  readonly utterance: readonly string[];
  readonly corpus?: readonly string[];
  readonly meaning?: readonly string[];
  readonly tree?: TreeFormat | "none";
  readonly trees?: number;
  readonly limit: number;
}

export function treeFormatOf({ json, trees, tree }: ParseRequest): TreeFormat | undefined {
  const format = tree ?? (json && trees === undefined ? "none" : json ? "brackets" : "drawing");
  return format === "none" ? undefined : format;
}

export const modelHelp = "a model file, as learn --out writes it; --theory worden needs none for English";

export const withModelOptions = (command: Command): Command =>
  command
    .option("--theory <NAME|FILE>", "use this theory, whatever the model names")
    .option("--set <OPTION=VALUE>", "an option of the theory; may be repeated", setting)
    .option("--steps <N>", "the most steps of search for one utterance or meaning", count, 10_000_000)
    .option("--timeout <SECONDS>", "stop after this long", positive)
    .option("--memory <MB>", "stop if the heap grows past this", positive);

/** Gathers each use of an option. */
export const each = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];
