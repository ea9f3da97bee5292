import { parse } from "node:path";
import { readOptions } from "../corpus/model-file.ts";
import type { Theory } from "../engine/theory.ts";
import { thesisGrammars } from "../grammars/context-free/thesis.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { checked } from "./exported-theory.ts";
import { readFile } from "./files.ts";
import { importDefault, isModule } from "./modules.ts";
import { nameIn } from "./names.ts";
import { CommandError } from "./status.ts";
import { notOfUnknowns } from "./worden/choice.ts";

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
  phrasal: async () => (await import("../grammars/phrasal/phrasal.ts")).phrasal,
  referent: async () => (await import("../grammars/referent.ts")).referent,
  submeanings: async () => (await import("../grammars/submeanings.ts")).submeanings,
  worden: () => Promise.reject(notOfUnknowns()),
};

/** The kinds of file whose text is a whole theory, so that a model file can carry it. */
const readers: Record<string, (set: Options) => Promise<(text: string, fileName: string) => Source>> = {
  async ".cfg"() {
    const contextFree = await loadContextFree();
    return (text, fileName) => contextFree(text, parse(fileName).name);
  },
  ".pl": async (set) => (await import("./prolog.ts")).prologReader(set.allow),
};

const extensionOf = (path: string): string => parse(path).ext.toLowerCase();

/** Whether `theoryFromText` can read a file with this name. */
export const isTheoryText = (path: string): boolean => Object.hasOwn(readers, extensionOf(path));

/** The theory that `--theory` names, with the options of `--set`, and for the rest those of a model file. */
export async function loadTheory(
  nameOrPath: string,
  set: Options = {},
  modelFile?: string,
): Promise<Theory<Meaning>> {
  const options = optionsIn(set);
  return configured(await sourceOf(nameOrPath, options), options, modelFile);
}

/**
 * As `loadTheory`, for a file whose text is at hand. `fileName`, such as "english.cfg", gives the kind and the
 * theory's name, and is not opened. A fault in a grammar is an `InputError` with its line, and one in Prolog a
 * `ProgramError` that names the file and the line.
 * `set` is trusted as the user's own, so it must never hold the options of a model file.
 */
export async function theoryFromText(
  text: string,
  fileName: string,
  set: Options = {},
  modelFile?: string,
): Promise<Theory<Meaning>> {
  if (!isTheoryText(fileName))
    throw new CommandError(
      `${fileName}: only the text of a ${Object.keys(readers).join(" or ")} file is a theory`,
    );
  const options = optionsIn(set);
  return configured((await readers[extensionOf(fileName)](options))(text, fileName), options, modelFile);
}

export function optionsIn(set: Options): Options {
  return Object.fromEntries(Object.entries(set).map(([name, value]) => [name.trim().toLowerCase(), value]));
}

function configured(source: Source, options: Options, modelFile: string | undefined): Theory<Meaning> {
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

async function sourceOf(nameOrPath: string, set: Options): Promise<Source> {
  if (isModule(nameOrPath)) {
    const exported = await importDefault(nameOrPath, "theory");
    if (typeof exported !== "function") return checked(exported, `${nameOrPath}: its default export`);
    return (options) =>
      checked(exported(options), `${nameOrPath}: the result of the function that it exports`);
  }
  if (!isTheoryText(nameOrPath))
    return theories[nameIn(theories, "theory", nameOrPath, ", or give a .ts, .pl or .cfg file")]();
  const read = await readers[extensionOf(nameOrPath)](set);
  return readFile(nameOrPath, (text) => read(text, nameOrPath));
}
