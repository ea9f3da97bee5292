// Files of results: JSON Lines, in which each line says all there is to know of its run, so `cat` can join them.
import { appendFileSync, existsSync, statSync, truncateSync } from "node:fs";
import { InputError } from "../../engine/errors.ts";
import { readFile } from "../files.ts";
import { CommandError } from "../status.ts";
import { figureNames, outcomes, type RunRecord, type Sweep } from "./record.ts";
import { differenceOf } from "./setting.ts";

/** Every line starts so. It cannot occur inside one, where a quote would be escaped. */
const opening = '{"run":1,';

export interface Results {
  readonly path: string;
  readonly records: readonly RunRecord[];
  /** The lines that an interruption cut short. */
  readonly broken: number;
  /** What follows the last line break, and the size of the file. */
  readonly tail: string;
  readonly size: number;
}

/** In ASCII, so that a line that is cut anywhere is still text. */
function lineOf(record: RunRecord): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify({ run: 1, ...record }).replace(/[^ -~]/g, escaped)}\n`;
}

const isCount = (value: unknown): boolean => typeof value === "number" && value >= 0 && value < Infinity;
const isText = (value: unknown): boolean => typeof value === "string";

function isRecord(record: RunRecord & { run: unknown }): boolean {
  const {
    run,
    learner,
    strategy = "",
    source = "",
    message = "",
    models = "",
    seed = 0,
    curve = [],
  } = record;
  const { sweep, allowed } = record;
  const counts = [seed, record.order, sweep?.lines, sweep?.runs, allowed?.seconds, allowed?.megabytes];
  const isPoint = (point: unknown): boolean =>
    Array.isArray(point) &&
    isCount(point[0]) &&
    [1, 2].every((at) => point[at] === null || isCount(point[at]));
  return (
    run === 1 &&
    Object.hasOwn(outcomes, record.outcome) &&
    [learner, strategy, source, message, models, sweep?.corpus, sweep?.theory].every(isText) &&
    [...counts, ...figureNames.map((name) => (name in record ? record[name] : 0))].every(isCount) &&
    sweep.digests instanceof Object &&
    Array.isArray(curve) &&
    curve.every(isPoint)
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isCutShort = (text: string): boolean =>
  opening.startsWith(text.slice(0, opening.length)) && parsed(text) === undefined;

/** Refuses a file that holds anything but runs of one sweep, which is `expected` if that is given. */
export function readResults(path: string, expected?: Pick<Sweep, "digests">): Results {
  const size = existsSync(path) ? statSync(path).size : 0;
  return readFile(path, (text) => {
    const lines = text.split("\n");
    const records: RunRecord[] = [];
    let broken = 0;
    for (const [index, line] of lines.entries())
      // Where files were joined, a line may run on from one that was cut short.
      for (const piece of line.split(/(?=\{"run":1,)/).flatMap((piece) => piece.trim() || [])) {
        const fields = parsed(piece) as (RunRecord & { run?: unknown }) | undefined;
        if (fields === undefined && isCutShort(piece)) broken++;
        else if (!fields || !isRecord({ run: undefined, ...fields }))
          throw new InputError(
            "this is not a result of ambling compare, so the file was left as it is",
            index + 1,
          );
        else {
          const difference = differenceOf(fields.sweep, expected ?? records[0]?.sweep ?? fields.sweep);
          if (difference !== undefined)
            throw new InputError(
              `this run is from a sweep with another ${difference}, so the file was left as it is: name another`,
              index + 1,
            );
          delete fields.run;
          records.push(fields);
        }
      }
    return { path, records, broken, tail: lines.at(-1)!, size };
  });
}

/** Gives a function that adds a run to a file, whole and at once. */
export function appenderTo(path: string, earlier: Results | undefined): (record: RunRecord) => void {
  const writing = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw new CommandError(`${path}: cannot write it: ${(error as Error).message}`);
    }
  };
  writing(() => {
    const { tail = "", size = 0 } = earlier ?? {};
    // Another shard may share the file. If it has written meanwhile, the broken line stays, and is skipped when read.
    const canCut =
      tail !== "" && isCutShort(tail) && !tail.includes(opening, 1) && statSync(path).size === size;
    if (canCut) truncateSync(path, size - Buffer.byteLength(tail));
    appendFileSync(path, tail === "" || canCut ? "" : "\n");
  });
  return (record) => writing(() => appendFileSync(path, lineOf(record)));
}
