import { dirname, resolve } from "node:path";
import ts from "typescript";
import { spellingsOf } from "./specifiers.ts";

/** Gives the text of a file, or undefined if there is none. */
export type Read = (path: string) => string | undefined;

/** A file, and those that it imports by a relative path, however indirectly. Nothing else is read. */
export function programOf(
  file: ts.SourceFile,
  isLibrary: (specifier: string, file: string) => boolean,
  read: Read,
): ts.Program {
  const options = { noLib: true, allowJs: true, allowImportingTsExtensions: true, noEmit: true, types: [] };
  const files = new Map([[resolve(file.fileName), file]]);
  const open = (path: string): boolean => {
    const text = files.has(path) || !/\.m?[jt]s$/.test(path) ? undefined : read(path);
    if (text !== undefined) files.set(path, ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
    return files.has(path);
  };
  const find = (specifier: string, from: string): ts.ResolvedModuleFull | undefined => {
    if (!specifier.startsWith(".") || isLibrary(specifier, from)) return undefined;
    const path = spellingsOf(specifier)
      .map((spelling) => resolve(dirname(from), spelling))
      .find(open);
    return path === undefined ? undefined : { resolvedFileName: path, extension: ts.Extension.Ts };
  };
  return ts.createProgram([file.fileName], options, {
    ...ts.createCompilerHost(options),
    getSourceFile: (path) => files.get(resolve(path)),
    resolveModuleNameLiterals: (specifiers, from) =>
      specifiers.map(({ text }) => ({ resolvedModule: find(text, from) })),
  });
}
