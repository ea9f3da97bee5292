import { existsSync, lstatSync } from "node:fs";
import { join, parse } from "node:path";
import { checkOutput, makeFolder, readFile } from "../files.ts";
import { packaged } from "../packaged.ts";
import { printable } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";

export interface NewRequest {
  readonly file: string;
  readonly json?: boolean;
}

const starters: Record<string, string> = { ".ts": "starter.ts", ".mts": "starter.ts", ".pl": "starter.pl" };

const example = (path: string): string => packaged(`examples/${path}`);

/** A path as one argument of a shell. */
function quoted(path: string): string {
  const plain = path.replace(/^-/, "./-");
  return /^[\p{L}\p{N}_./-]+$/u.test(plain) ? plain : `'${plain.replaceAll("'", "'\\''")}'`;
}

/** A broken link takes a name too. */
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The `new` command. */
export function job({ file, json }: NewRequest): Result {
  const theory = parse(file).ext === "" ? `${file}.ts` : file;
  const { dir, name, ext } = parse(theory);
  const starter = starters[ext.toLowerCase()];
  if (starter === undefined || /(^|[/\\])\.*$/.test(file))
    throw new CommandError(`${file}: name a .ts file, or a .pl file for Prolog`);
  const corpus = join(dir, `${name}.csv`);
  const lines = example("corpora/starter.csv");
  if (dir !== "") makeFolder(dir);
  for (const path of [theory, corpus]) checkOutput(path, []);
  // A theory and its twin in the other language share a corpus, so long as no one has changed it.
  const isShared = existsSync(corpus) && readFile(corpus, String) === lines;
  const taken = (isShared ? [theory] : [theory, corpus]).find(isTaken);
  if (taken !== undefined)
    throw new CommandError(`${taken} exists already, so nothing was written: choose another name`);
  const text = example(`theories/${starter}`).replace(
    'name: "starter"',
    () => `name: ${JSON.stringify(name)}`,
  );
  const files = [{ path: theory, text }, ...(isShared ? [] : [{ path: corpus, text: lines }])];
  const command = `ambling learn ${quoted(corpus)} --theory ${quoted(theory)}`;
  const output = json
    ? JSON.stringify({ theory, corpus, command })
    : `Wrote ${printable(isShared ? theory : `${theory} and ${corpus}`)}. To learn with it:\n\n  ${printable(command)}\n`;
  return { status: Status.done, output: `${output}\n`, notes: [], files };
}
