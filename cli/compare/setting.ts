// The theory and the files that every run of a sweep has.
import { statSync } from "node:fs";
import { basename } from "node:path";
import { readModel } from "../../corpus/model-file.ts";
import { show } from "../../engine/show.ts";
import { type Theory, theoryFor, unknownsIn } from "../../engine/theory.ts";
import { type Model, printModel } from "../../engine/unknowns/model.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { checkCorpus, readLines, type SourceLine } from "../corpora.ts";
import { readFile } from "../files.ts";
import { withImports } from "../modules.ts";
import { isFileName } from "../names.ts";
import { packaged } from "../packaged.ts";
import { hashOf } from "../parse/origin.ts";
import { CommandError } from "../status.ts";
import { loadTheory } from "../theories.ts";
import type { Sweep } from "./record.ts";
import { type CompareRequest, defaults } from "./request.ts";
import type { Truth } from "./score.ts";

export interface Setting {
  readonly theory: Theory<Meaning>;
  readonly corpus: readonly SourceLine[];
  readonly prior: Model | undefined;
  readonly truth: Truth | undefined;
  readonly sweep: Omit<Sweep, "runs">;
}

const digest = (value: unknown): string => hashOf(JSON.stringify(value)).slice(0, 16);

export function digestOfFiles(paths: readonly string[]): string {
  return digest(paths.flatMap(withImports).map((path) => readFile(path, hashOf)));
}

export async function settingOf(request: CompareRequest): Promise<Setting> {
  const { corpora, theory: name = defaults.theory, passes = defaults.passes } = request;
  for (const path of [...corpora, request.prior, request.model]) refusePipe(path);
  const general = await loadTheory(name, request.set, request.prior);
  const [prior, model] = [request.prior, request.model].map((path) =>
    path === undefined ? undefined : readFile(path, (text) => readModel(general, text)),
  );
  const corpus = corpora.flatMap((file) => readLines(file));
  checkCorpus(general, corpus);
  const theory = theoryFor(general, corpus);
  const truth = model && truthOf(model.deleteAll(prior?.keys() ?? []), theory, corpus);
  if (truth?.size === 0)
    throw new CommandError(`${request.model}: it sets no unknown that is to be learned from this corpus`);
  const sorted = (flat: object = {}): string => digest(Object.entries(flat).sort());
  const digests = {
    corpus: digestOfFiles(corpora),
    theory: isFileName(name) ? digestOfFiles([name]) : theory.name,
    "--set": sorted(isFileName(name) ? request.set : theory.options),
    "--prior": sorted(prior && printModel(prior)),
    "--model": sorted(model && printModel(model)),
    "--passes": String(passes),
    "--steps": String(request.steps ?? ""),
    "version of ambling": JSON.parse(packaged("package.json")).version,
  };
  const sweep = {
    corpus: corpora.map((path) => basename(path)).join(", "),
    lines: corpus.length,
    theory: theory.name,
    prior: request.prior && basename(request.prior),
    digests,
  };
  return { theory: general, corpus, prior, truth, sweep };
}

function refusePipe(path: string | undefined): void {
  try {
    if (path === undefined || !statSync(path).isFIFO()) return;
  } catch {
    // Reading it will say what is wrong.
    return;
  }
  throw new CommandError(`${path}: each worker must read it, so it cannot be a pipe: save it to a file`);
}

function truthOf(model: Model, theory: Theory<Meaning>, corpus: readonly SourceLine[]): Truth {
  const words = corpus.flatMap(({ words }) => words);
  return new Map(
    unknownsIn(theory, words)
      .filter((unknown) => model.has(unknown))
      .map((unknown) => [String(unknown), { value: show(model.get(unknown)), domain: unknown.domain }]),
  );
}

/** The first thing in which two sweeps differ, if they do. */
export function differenceOf(a: Pick<Sweep, "digests">, b: Pick<Sweep, "digests">): string | undefined {
  return Object.keys({ ...a.digests, ...b.digests }).find((name) => a.digests[name] !== b.digests[name]);
}
