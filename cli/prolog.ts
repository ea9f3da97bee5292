// Theories in Prolog, and what `--set allow=...` lets them reach.
import { spawnSync } from "node:child_process";
import { dirname, isAbsolute, join, parse } from "node:path";
import type { Access } from "../engine/prolog/access.ts";
import { loadJavaScriptLibrary } from "../engine/prolog/tau.ts";
import type { Theory } from "../engine/theory.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { theoryIn } from "../grammars/prolog/theory.ts";
import "./console.ts";
import { readFile } from "./files.ts";
import { nameIn } from "./names.ts";
import { printable } from "./printable.ts";

const permissions: Record<keyof Access, (file: string) => Access> = {
  files: (file) => ({
    files: (path) => readFile(isAbsolute(path) ? path : join(dirname(file), path), String),
  }),
  shell: () => ({
    shell(command) {
      const { status, stdout, stderr } = spawnSync(command, {
        shell: true,
        encoding: "utf8",
        stdio: ["ignore"],
      });
      print(`${stdout ?? ""}${stderr ?? ""}`);
      return status ?? 1;
    },
  }),
  javascript: () => ({ javascript: true }),
};

function print(text: string): void {
  process.stderr.write(text.replace(/[^\n\t]+/g, printable));
}

/** `allowed` is the user's own `--set allow`. The same option from anywhere else, such as a model file, is ignored. */
export async function prologReader(
  allowed: string = "",
): Promise<(text: string, file: string) => (options: Readonly<Record<string, string>>) => Theory<Meaning>> {
  const granted = (allowed.match(/[^\s,]+/g) ?? []).map(
    (name) => nameIn(permissions, "permission", name) as keyof Access,
  );
  if (granted.includes("javascript")) await loadJavaScriptLibrary();
  return (text, file) => (options) =>
    theoryIn(text, {
      file,
      name: parse(file).name,
      print,
      allow: Object.assign({}, ...granted.map((name) => permissions[name](file))),
      set: Object.fromEntries(Object.entries(options).filter(([name]) => name !== "allow")),
    });
}
