// Where `watch` gets its movie and its verbs.
import { existsSync } from "node:fs";
import { readMovie } from "../../corpus/abigail/movie-file.ts";
import type { Movie } from "../../perception/abigail/movie.ts";
import { lesson } from "../../perception/abigail/script/lesson.ts";
import { randomScript } from "../../perception/abigail/script/random.ts";
import { Script } from "../../perception/abigail/script/script.ts";
import { johnAndMary, shortWalk } from "../../perception/abigail/script/thesis.ts";
import type { Verbs } from "../../perception/abigail/verbs/verb.ts";
import { readFile } from "../files.ts";
import { importDefault, isModule } from "../modules.ts";
import { isFileName, nameIn } from "../names.ts";
import { CommandError } from "../status.ts";

const scripts: Record<string, (seed: number) => Script> = {
  "short-walk": shortWalk,
  "john-and-mary": johnAndMary,
  lesson,
  random: (seed) => randomScript(seed),
};

export async function movieOf(source: string, seed: number | undefined): Promise<Movie> {
  const isFile = isFileName(source) || (existsSync(source) && !Object.hasOwn(scripts, source));
  const name = isFile ? undefined : nameIn(scripts, "movie", source, ", or give a file");
  if (seed !== undefined && name !== "random")
    throw new CommandError('--seed is only for the movie "random"');
  if (name !== undefined) return scripts[name](seed ?? 0).movie();
  if (!isModule(source)) return readFile(source, readMovie);
  const exported = await importDefault(source, "script");
  if (exported instanceof Script) return exported.movie();
  if (Array.isArray((exported as Movie | null)?.frames)) return exported as Movie;
  throw new CommandError(`${source}: its default export must be a Script, or a movie with "frames"`);
}

export async function verbsIn(path: string): Promise<Verbs> {
  if (!isModule(path)) throw new CommandError(`${path}: verbs are in a .ts or .js file`);
  const exported = await importDefault(path, "verbs");
  const values =
    typeof exported === "object" && !Array.isArray(exported) ? Object.values(exported ?? {}) : [];
  if (values.length > 0 && values.every((verb) => typeof verb === "function")) return exported as Verbs;
  throw new CommandError(
    `${path}: its default export must have each verb under its name, as in { catch: catching }`,
  );
}
