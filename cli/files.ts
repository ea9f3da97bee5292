import { accessSync, closeSync, constants, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/errors.ts";
import { CommandError } from "./status.ts";

const largestFileMb = 256;

export const notText = 'this is not UTF-8 text: save it as UTF-8 text, or from a spreadsheet as "CSV UTF-8"';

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
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return new CommandError(`${path}: ${notText}`);
  return errno === undefined
    ? error
    : new CommandError(`${path}: cannot ${verb} it: ${getSystemErrorMap().get(errno)?.[1] ?? code}`);
}

function checkSize(bytes: number): void {
  if (bytes > largestFileMb * 2 ** 20) throw new InputError(`the file is larger than ${largestFileMb} MB`);
}

/** A pipe does not say how long it is, so its bytes are counted as they come. */
function bytesOf(path: string): Buffer {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError("cannot read it: it is a folder, not a file");
  checkSize(stats.size);
  const file = openSync(path, "r");
  try {
    let [bytes, length] = [Buffer.allocUnsafe(stats.size + 2 ** 16), 0];
    for (let more; (more = readSync(file, bytes, length, bytes.length - length, null)) > 0;) {
      checkSize((length += more));
      if (length === bytes.length) bytes = Buffer.concat([bytes], 2 * length);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function textOf(bytes: Buffer): string {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  if (text.includes("\0")) throw new InputError(notText);
  return text;
}

/** Reads a UTF-8 file with `read`, whose errors get the file's name. */
export function readFile<T>(path: string, read: (text: string) => T): T {
  return withFile(path, "read", () => read(textOf(bytesOf(path))));
}

/** The first bytes of a plain file, unchecked. A pipe gives none, since they could not be read again. */
export function readOpening(path: string): string {
  return withFile(path, "read", () => {
    if (!statSync(path).isFile()) return "";
    const [bytes, file] = [Buffer.alloc(1024), openSync(path, "r")];
    try {
      return bytes.toString("utf8", 0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  });
}

/** As `readFile`, for all of standard input. */
export async function readStandardInput<T>(read: (text: string) => T): Promise<T> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin) {
      checkSize((length += chunk.length));
      chunks.push(chunk);
    }
    return read(textOf(Buffer.concat(chunks)));
  } catch (error) {
    throw explained(error, "standard input", "read");
  }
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
