import { parse } from "node:path";
import type { Theory } from "../engine/theory.ts";
import { thesisGrammars } from "../grammars/context-free/thesis.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { readFile } from "./files.ts";
import { nameIn } from "./names.ts";

const loadContextFree = async (): Promise<(source: string, name: string) => Theory<Meaning>> =>
  (await import("../grammars/context-free/theory.ts")).contextFree;

const theories: Record<string, () => Promise<Theory<Meaning>>> = {
  davra: async () => (await import("../grammars/davra/davra.ts")).davra,
  ...Object.fromEntries(
    Object.entries(thesisGrammars).map(([name, source]) => [
      name,
      async () => (await loadContextFree())(source, name),
    ]),
  ),
  submeanings: async () => (await import("../grammars/submeanings.ts")).submeanings,
};

/** The theory that `--theory` names: a built-in one, or a grammar file. */
export async function loadTheory(nameOrPath: string): Promise<Theory<Meaning>> {
  const { name, ext } = parse(nameOrPath);
  if (ext.toLowerCase() !== ".cfg")
    return theories[nameIn(theories, "theory", nameOrPath, ", or give a .cfg file")]();
  const contextFree = await loadContextFree();
  return readFile(nameOrPath, (source) => contextFree(source, name));
}
