import { resolve } from "node:path";
import { readText } from "../../compiler/source.ts";
import type { Outcome } from "../../compiler/transformer.ts";
import { transpile } from "../../compiler/transpile.ts";
import { InputError } from "../../engine/errors.ts";
import { messageOf } from "../faults.ts";
import { readFile } from "../files.ts";
import { isModule } from "../modules.ts";
import { counted, numeral, printable } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import { table } from "../table.ts";

export interface CompileRequest {
  readonly files: readonly string[];
  readonly json?: boolean;
}

interface Listing {
  readonly file: string;
  readonly outcomes: readonly Outcome[];
}

const longestSource = 10_000_000;

/** The `compile` command. */
export function job({ files, json }: CompileRequest): Result {
  const listings = files.map((file) => ({ file, outcomes: outcomesIn(file) }));
  const output = json
    ? JSON.stringify({ functions: listings.flatMap(asJson) })
    : listings.map(asText).join("\n\n");
  return { status: Status.done, output: `${output}\n`, notes: [] };
}

function outcomesIn(file: string): Outcome[] {
  const outcomes: Outcome[] = [];
  readFile(file, (text) => {
    if (!isModule(file)) throw new CommandError(`${file}: only .ts, .mts, .js and .mjs files are compiled`);
    if (text.length > longestSource)
      throw new InputError(`it has more than ${numeral(longestSource)} characters`);
    try {
      transpile(resolve(file), text, { compiles: true }, readText, (outcome) => outcomes.push(outcome));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new InputError(messageOf(error), Number(/(\d+):1$/.exec(error.stack!)?.[1]));
    }
  });
  return outcomes.sort((a, b) => a.line - b.line);
}

function asJson({ file, outcomes }: Listing): object[] {
  return outcomes.map(({ name, line, obstacle, presumes }) => ({
    file,
    line,
    name,
    compiled: obstacle === undefined,
    ...(obstacle ? { reason: obstacle.reason, reasonLine: obstacle.line } : { presumes }),
  }));
}

function asText({ file, outcomes }: Listing): string {
  if (outcomes.length === 0)
    return `${printable(file)}: nothing to compile: it has no function* body, or it does not import from "ambling".`;
  const compiled = outcomes.filter(({ obstacle }) => obstacle === undefined).length;
  const rows = outcomes.map(({ name, line, obstacle, presumes }) => [
    String(line),
    name,
    obstacle
      ? `replayed: at line ${obstacle.line}, ${obstacle.reason}`
      : `compiled${presumes.length > 0 ? `, if nondet or tabled made ${presumes.join(" and ")}` : ""}`,
  ]);
  const summary = `${printable(file)}: ${numeral(compiled)} of ${counted(outcomes.length, "function")} compiled.`;
  return `${summary}\n\n${table([["line", "function", "result"], ["----", "--------", "------"], ...rows])}`;
}
