// One file to JavaScript, through ts-node.
import { createRequire, SourceMap } from "node:module";
import { parse } from "acorn";
import { create, type Service, TSError } from "ts-node";
import ts from "typescript";
import type { HookOptions } from "./hooks.ts";
import { field } from "./shapes.ts";
import type { Read } from "./siblings.ts";
import { faultAt, thrownKey } from "./source.ts";
import { type TransformerOptions, transformer } from "./transformer.ts";

let service: Service | undefined;

/** ts-node takes its transformers once, so they are given by way of this. */
let current: readonly ts.TransformerFactory<ts.SourceFile>[] = [];

const inTurn: ts.TransformerFactory<ts.SourceFile> = (context) => (file) =>
  current.reduce((sofar, factory) => factory(context)(sofar), file);

/** Throws a `SyntaxError` whose stack is the place in the file. */
export function transpile(
  path: string,
  text: string,
  { compiles, source }: Omit<HookOptions, "entry">,
  read: Read,
  report?: TransformerOptions["report"],
): string {
  service ??= create({
    skipProject: true,
    transpileOnly: true,
    // ts-node would look for TypeScript in the user's folder first, which may have another version.
    compiler: createRequire(import.meta.url).resolve("typescript"),
    compilerOptions: {
      target: "es2022",
      module: "esnext",
      moduleResolution: "bundler",
      allowJs: true,
      useDefineForClassFields: source === undefined,
    },
    transformers: { before: [inTurn] },
  });
  const isLibrary = (specifier: string, file: string): boolean =>
    source?.some((folder) => file.startsWith(folder)) ? specifier.startsWith(".") : specifier === "ambling";
  current = [
    ...(compiles ? [transformer({ isLibrary, read, report })] : []),
    ...(source === undefined ? [notingThrows] : []),
  ];
  try {
    return checked(service.compile(text, path), path);
  } catch (error) {
    if (!(error instanceof TSError)) throw error;
    const [{ start = 0, messageText }] = error.diagnostics;
    const message = ts.flattenDiagnosticMessageText(messageText, " ");
    throw faultAt(new SyntaxError(message), path, text.slice(0, start).split("\n").length);
  }
}

/** Some syntax errors, such as a name that is declared twice, are left to Node, which would not say where. */
function checked(code: string, path: string): string {
  try {
    parse(code, { ecmaVersion: "latest", sourceType: "module" });
    return code;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
    const map = JSON.parse(Buffer.from(code.slice(code.lastIndexOf(",") + 1), "base64").toString());
    const { originalLine = 0 } = new SourceMap(map).findEntry(loc.line - 1, loc.column) as {
      originalLine?: number;
    };
    const reason = /'yield'/.test(message)
      ? "yield* works only directly inside a function*: for a callback, use ambling's map or a for loop"
      : message.replace(/ \(\d+:\d+\)$/, "");
    throw faultAt(new SyntaxError(reason), path, originalLine + 1);
  }
}

/** A thrown string has no stack, so each `throw` of what is not a new error notes its place first. */
const notingThrows: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const { factory } = context;
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isThrowStatement(node) || ts.isNewExpression(node.expression) || node.pos < 0) return node;
    const { line } = file.getLineAndCharacterOfPosition(node.end);
    const note = factory.createAssignment(
      field(factory.createIdentifier("globalThis"), thrownKey),
      factory.createStringLiteral(`${file.fileName}:${line + 1}`),
    );
    return factory.updateThrowStatement(node, factory.createComma(note, node.expression));
  };
  return visit(file) as ts.SourceFile;
};
