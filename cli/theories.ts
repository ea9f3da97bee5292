import { parse } from "node:path";
import { readOptions } from "../corpus/model-file.ts";
import type { Theory } from "../engine/theory.ts";
import { thesisGrammars } from "../grammars/context-free/thesis.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { readFile } from "./files.ts";
import { importDefault, isModule } from "./modules.ts";
import { nameIn } from "./names.ts";
import { CommandError } from "./status.ts";

const loadContextFree = async (): Promise<(source: string, name: string) => Theory<Meaning>> =>
  (await import("../grammars/context-free/theory.ts")).contextFree;

type Options = Readonly<Record<string, string>>;

/** A theory, or a function from options to one. */
type Source = Theory<Meaning> | ((options: Options) => Theory<Meaning>);

const theories: Record<string, () => Promise<Source>> = {
  davra: async () => (await import("../grammars/davra/davra.ts")).davra,
  ...Object.fromEntries(
    Object.entries(thesisGrammars).map(([name, source]) => [
      name,
      async () => (await loadContextFree())(source, name),
    ]),
  ),
  kenunia: async () => (await import("../grammars/kenunia/kenunia.ts")).kenunia,
  submeanings: async () => (await import("../grammars/submeanings.ts")).submeanings,
};

/** The theory that `--theory` names, with the options of `--set`, and for the rest those of a model file. */
export async function loadTheory(
  nameOrPath: string,
  set: Options = {},
  modelFile?: string,
): Promise<Theory<Meaning>> {
  const source = await sourceOf(nameOrPath);
  const options = Object.fromEntries(
    Object.entries(set).map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  if (typeof source !== "function") {
    const [name] = Object.keys(options);
    if (name === undefined) return source;
    throw new CommandError(`unknown option "${name}" for --set: ${source.name} has no options`);
  }
  const theory = source(options);
  return modelFile === undefined
    ? theory
    : readFile(modelFile, (text) => source({ ...readOptions(theory.name, text), ...options }));
}

async function sourceOf(nameOrPath: string): Promise<Source> {
  if (isModule(nameOrPath)) return (await importDefault(nameOrPath, "theory")) as Source;
  const { name, ext } = parse(nameOrPath);
  if (ext.toLowerCase() !== ".cfg")
    return theories[nameIn(theories, "theory", nameOrPath, ", or give a .cfg file")]();
  const contextFree = await loadContextFree();
  return readFile(nameOrPath, (source) => contextFree(source, name));
}
