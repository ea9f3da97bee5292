import { existsSync, lstatSync } from "node:fs";
import { join, parse } from "node:path";
import { checkOutput, makeFolder, readFile } from "../files.ts";
import { packaged } from "../packaged.ts";
import { printable, shellWord } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";

export interface NewRequest {
  readonly kind: keyof typeof starters;
  readonly file?: string;
  readonly json?: boolean;
}

/** For each kind: the example to copy, without its extension, a corpus for it, and how `learn` takes the copy. */
const starters = {
  theory: { source: "theories/starter", corpus: "starter.csv", options: "--theory" },
  learner: { source: "learners/forgetful", corpus: "short.csv", options: "--seed 1 --learner" },
  strategy: { source: "strategies/middle-out", corpus: "short.csv", options: "--learner blind --strategy" },
};

const example = (path: string): string => packaged(`examples/${path}`);

/** A broken link takes a name too. */
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The `new` command. */
export function job({ kind, file = `my-${kind}.ts`, json }: NewRequest): Result {
  const program = parse(file).ext === "" ? `${file}.ts` : file;
  const { dir, name, ext } = parse(program);
  const starter = starters[kind];
  const isProlog = kind === "theory" && ext.toLowerCase() === ".pl";
  if (!(/^\.m?ts$/i.test(ext) || isProlog) || /(^|[/\\])\.*$/.test(file))
    throw new CommandError(
      `${file}: name a .ts file${kind === "theory" ? ", or a .pl file for Prolog" : ""}`,
    );
  const corpus = join(dir, `${name}.csv`);
  const lines = example(`corpora/${starter.corpus}`);
  if (dir !== "") makeFolder(dir);
  for (const path of [program, corpus]) checkOutput(path, []);
  // A theory and its twin in the other language share a corpus, so long as no one has changed it.
  const isShared = existsSync(corpus) && readFile(corpus, String) === lines;
  const taken = (isShared ? [program] : [program, corpus]).find(isTaken);
  if (taken !== undefined)
    throw new CommandError(`${taken} exists already, so nothing was written: choose another name`);
  const text = example(`${starter.source}${isProlog ? ".pl" : ".ts"}`).replace(
    /name: "(starter|forgetful)"/,
    () => `name: ${JSON.stringify(name)}`,
  );
  const files = [{ path: program, text }, ...(isShared ? [] : [{ path: corpus, text: lines }])];
  const command = `ambling learn ${shellWord(corpus)} ${starter.options} ${shellWord(program)}`;
  const output = json
    ? JSON.stringify({ [kind]: program, corpus, command })
    : `Wrote ${printable(isShared ? program : `${program} and ${corpus}`)}. To learn with it:\n\n  ${printable(command)}\n`;
  return { status: Status.done, output: `${output}\n`, notes: [], files };
}
