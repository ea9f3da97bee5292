import { accessSync, constants, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/errors.ts";
import { CommandError } from "./status.ts";

const largestFileMb = 256;

/** Runs a file operation, and words its failure for the user. */
function withFile<T>(path: string, verb: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explained(error, path, verb);
  }
}

function explained(error: unknown, path: string, verb: string): unknown {
  if (error instanceof InputError)
    return new CommandError(`${path}${error.line ? `:${error.line}` : ""}: ${error.message}`);
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return new CommandError(`${path}: this is not UTF-8 text: save it as UTF-8`);
  return errno === undefined
    ? error
    : new CommandError(`${path}: cannot ${verb} it: ${getSystemErrorMap().get(errno)?.[1] ?? code}`);
}

/** Reads a UTF-8 file with `read`, whose errors get the file's name. */
export function readFile<T>(path: string, read: (text: string) => T): T {
  return withFile(path, "read", () => {
    if (statSync(path).size > largestFileMb * 2 ** 20)
      throw new InputError(`the file is larger than ${largestFileMb} MB`);
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    if (text.includes("\0")) throw new InputError("this is not UTF-8 text: save it as UTF-8");
    return read(text);
  });
}

/** Refuses, before any long work, an output that cannot be written or that is one of `others`. */
export function checkOutput(path: string, others: readonly string[]): void {
  withFile(path, "write", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (path === "" || existing?.isFile() === false)
      throw new InputError("cannot write it: it is not a plain file");
    accessSync(dirname(path), constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    const isSame = (other: string): boolean => {
      const stats = statSync(other, { throwIfNoEntry: false });
      return (
        resolve(other) === resolve(path) ||
        (existing !== undefined && stats?.ino === existing.ino && stats.dev === existing.dev)
      );
    };
    if (others.some(isSame))
      throw new InputError("writing it would replace another file of this command: choose another name");
  });
}

export function makeFolder(path: string): void {
  withFile(path, "make", () => mkdirSync(path, { recursive: true }));
}

/** Writes a file whole or not at all. */
export async function writeFile(path: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import("write-file-atomic");
  withFile(path, "write", () => writeAtomically.sync(path, text));
}
