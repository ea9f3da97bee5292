import { existsSync } from "node:fs";
import { counted } from "../printable.ts";
import { deservesMore, keyOf, type RunRecord, type Sweep } from "./record.ts";
import type { CompareRequest } from "./request.ts";
import { appenderTo, readResults, type Results } from "./results.ts";

const wasStarved = (record: RunRecord): boolean =>
  deservesMore(record, { seconds: Infinity, megabytes: Infinity });

/** The runs that are known: those of `--out` and `--merge`, and each new one, which `--out` gets at once. */
export class Ledger {
  /** In the order that they were written. */
  readonly records = new Map<string, RunRecord>();
  readonly notes: string[] = [];
  private readonly append: ((record: RunRecord) => void) | undefined;

  /** Nothing is written until every file is seen to be of the same sweep. */
  constructor({ out, merge = [] }: CompareRequest, sweep?: Sweep) {
    const files: Results[] = [];
    const isResumed = out !== undefined && existsSync(out);
    for (const path of isResumed ? [out, ...merge] : merge) {
      files.push(readResults(path, sweep));
      sweep ??= files.at(-1)!.records[0]?.sweep;
    }
    for (const { path, broken } of files)
      if (broken > 0) this.notes.push(`${path}: passed over ${counted(broken, "half-written line")}`);
    const own = isResumed ? files.shift() : undefined;
    for (const record of own?.records ?? []) this.add(record);
    if (out !== undefined) this.append = appenderTo(out, own);
    for (const record of files.flatMap(({ records }) => records)) this.add(record);
  }

  /** Of two tries at one run, the first stands, unless it wanted time or memory that the second had. */
  add(record: RunRecord): void {
    const known = this.records.get(keyOf(record));
    if (
      known !== undefined &&
      !(wasStarved(known) && (!wasStarved(record) || deservesMore(known, record.allowed)))
    )
      return;
    this.append?.(record);
    this.records.set(keyOf(record), record);
  }
}
