// What a model file keeps of a theory that is not built in.
import { createHash } from "node:crypto";
import { dirname, relative, sep } from "node:path";
import { type Origin, readHeading, type Source } from "../../corpus/model-file.ts";
import { readFile } from "../files.ts";
import { isModule } from "../modules.ts";
import { optionsIn } from "../theories.ts";

/** The arguments of a command that say which theory it runs. */
interface TheoryRequest {
  readonly theory: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly prior?: string;
}

/** Line endings do not count, since Git and editors change them. */
export function hashOf(text: string): string {
  return createHash("sha256").update(text.replace(/\r\n/g, "\n")).digest("hex");
}

/** The last argument of `writeModel`, for a model to be saved at `out`. Call it before any long work, as the file may be edited. */
export function originOf({ theory, set = {}, prior }: TheoryRequest, out: string): Origin {
  const source = sourceOf(theory, out);
  if (source === undefined) return {};
  const inherited = prior === undefined ? {} : readFile(prior, readHeading).options;
  const options = { ...inherited, ...optionsIn(set) };
  // What a Prolog theory may reach is for each user to say, and no reader of a model would heed it.
  if ("prolog" in source) delete options.allow;
  return { source, options };
}

function sourceOf(theory: string, out: string): Source | undefined {
  if (/\.pl$/i.test(theory)) return { prolog: readFile(theory, String) };
  if (!isModule(theory)) return undefined;
  return { path: relative(dirname(out), theory).replaceAll(sep, "/"), sha256: readFile(theory, hashOf) };
}
