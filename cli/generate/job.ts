import { generate } from "../../engine/generate.ts";
import { show } from "../../engine/show.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import { constant, type Meaning } from "../../grammars/meanings/meaning.ts";
import { statusOf } from "../parse/hearing.ts";
import { meaningIn } from "../parse/input.ts";
import type { ModelRequest } from "../parse/options.ts";
import {
  guessworkIn,
  openFor,
  openModel,
  rivalsNotes,
  someOf,
  type Speaker,
  weightsNotes,
} from "../parse/speaker.ts";
import { counted, numeral, printable } from "../printable.ts";
import { CommandError, type Result } from "../status.ts";
import { isWorden } from "../worden/choice.ts";

export interface GenerateRequest extends ModelRequest {
  readonly meaning: string;
  readonly limit: number;
}

/** The `generate` command. */
export async function job(request: GenerateRequest): Promise<Result> {
  if (isWorden(request)) return (await import("../worden/generate.ts")).say(request);
  const { steps, limit, json } = request;
  const meaning = meaningIn(request.meaning);
  const speaker = await openModel(request);
  const { path, theory, model, hasMeanings } = speaker;
  if (!hasMeanings) throw new CommandError(`${path} was learned without meanings, so it cannot express one`);
  if (theory.express === undefined)
    throw new CommandError(`${theory.name} has no express, so it cannot generate`);
  const { found, end } = generate(theory, model, meaning, { most: limit, limits: { steps } });
  const utterances = found.map(({ value }) => value.join(" "));
  const open = openFor(speaker, [...new Set(found.flatMap(({ value }) => value))]);
  const assumed = new Set(found.flatMap(({ assumptions }) => Array.from(assumptions.keys(), String)));
  const guesswork = guessworkIn(speaker, "express");
  const fields = {
    meaning: String(meaning),
    utterances,
    complete: end === "exhausted" && guesswork === undefined,
    guessed: guesswork && true,
    assumptions: assumed.size > 0 ? found.map(({ assumptions }) => printModel(assumptions)) : undefined,
    open: open.length > 0 ? open : undefined,
  };
  const notes = [
    found.length === 0 && end === "exhausted" && `no utterance has this meaning${unspoken(meaning, speaker)}`,
    found.length === 0 &&
      end === "limit" &&
      `no result: the search stopped at the limit of ${numeral(steps)} steps (--steps)`,
    found.length > 0 && end === "limit" && "there may be others: the search for them was cut short",
    end === "more" && `there are more than the ${counted(found.length, "utterance")} listed (--limit)`,
    assumed.size > 0 && `${path} leaves ${someOf([...assumed])} unset, so each value was tried`,
  ];
  return {
    status: statusOf({ found, end }),
    output: json ? `${JSON.stringify(fields)}\n` : utterances.map((line) => `${printable(line)}\n`).join(""),
    notes: [
      ...notes.filter((note) => note !== false).concat(guesswork ?? []),
      ...rivalsNotes(speaker, new Set(open)),
      ...weightsNotes(speaker),
    ],
  };
}

/** Names the parts of a meaning that occur nowhere in a model, which is the usual cause. */
function unspoken(meaning: Meaning, { model, heading: { weights } }: Speaker): string {
  const senses = weights?.counts.flatMap(([, , values]) => values.map(([text]) => text)) ?? [];
  const parts = new Set(meaning.args);
  for (const part of parts) for (const arg of part.args) parts.add(arg);
  const known = new Set(
    [...model.values(), ...senses].flatMap(
      (value) => show(value).match(/'(?:[^'\\]|\\.)*'|[^\s,()]+/g) ?? [],
    ),
  );
  const isKnown = (name: string): boolean =>
    known.has(name) || known.has(`${name}:0`) || known.has(`${name}:1`);
  const names = new Set(
    Array.from(parts, ({ name }) => String(constant(name))).filter((name) => !isKnown(name)),
  );
  return names.size === 0 ? "" : `: no word of the model mentions ${someOf([...names])}`;
}
