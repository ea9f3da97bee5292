// `reproduce --export`: an experiment as files to change, and the commands that run them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeFolder, readFile } from "../files.ts";
import { shellWord } from "../printable.ts";
import { CommandError, type Result } from "../status.ts";
import type { Experiment } from "./experiment.ts";

/** An experiment's files. One that is there already, and has been edited, is never replaced. */
export function exported(experiment: Experiment, folder: string): NonNullable<Result["files"]> {
  const files = Object.entries(experiment.files()).map(([file, text]) => ({
    path: join(folder, file),
    text,
    note: `wrote ${join(folder, file)}`,
  }));
  const edited = files.find(({ path, text }) => existsSync(path) && readFile(path, (old) => old !== text));
  if (edited)
    throw new CommandError(
      `${edited.path} is there already, with other content: move it, or export to another folder`,
    );
  makeFolder(folder);
  return files;
}

/** For each of its traces, the command that gives it from the exported files. */
export function commandsFor(experiment: Experiment, folder: string): string[] {
  const files = experiment.files();
  const at = (file: string): string => shellWord(join(folder, file));
  return experiment.traces.map(({ theory: { name }, corpora, learner, prior }) => {
    const source = [`${name}.ts`, `${name}.cfg`].find((file) => Object.hasOwn(files, file));
    return [
      `ambling learn ${corpora.map(at).join(" ")} --theory ${source === undefined ? name : at(source)}`,
      ...(prior ? [`--prior ${at("prior.json")}`] : []),
      ...(learner ? [`--learner ${learner}`] : []),
      "--trace",
    ].join(" ");
  });
}
