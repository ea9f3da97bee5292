// What `understand` prints, as JSON and as text.
import { isNegating } from "../../grammars/understand/negation.ts";
import type { RuleText } from "../../grammars/understand/rule-text.ts";
import type { Root } from "../../grammars/understand/root.ts";
import { collapseDerived, type Structure, withThreads } from "../../grammars/understand/structure.ts";
import type { Ranking } from "../../grammars/understand/interpret.ts";
import type { Universe } from "../../grammars/understand/universe.ts";
import { counted, printable } from "../printable.ts";
import type { UnderstandRequest } from "./request.ts";

export interface Understood {
  readonly sentence: string;
  /** None if an `error` came first. */
  readonly chosen?: Universe;
  readonly isExhaustive?: boolean;
  /** Whether the result needs a rule to read a kind of link that its examples lacked. */
  readonly isLastResort?: boolean;
  readonly all?: Ranking;
  readonly error?: string;
}

type Print = (structure: Structure) => string;

const printerFor = ({ threads }: UnderstandRequest): Print => (threads ? withThreads : String);

const structuresOf = (roots: readonly Root[] = []): Structure[] => roots.map(({ structure }) => structure);

const sortedBy = (universe: Universe | undefined, areLinks: boolean): Structure[] =>
  universe?.structures.filter(({ isLink }) => isLink === areLinks) ?? [];

function treeOf({ kind, word, thread, parts }: Structure): object {
  return { kind, word: word?.text, thread: thread.types, parts: parts.map(treeOf) };
}

export function jsonOf(
  { sentence, chosen, isExhaustive, isLastResort, all, error }: Understood,
  request: UnderstandRequest,
): object {
  const print = printerFor(request);
  const stepOf = ({ cause, structures, result }: Universe): object => ({
    rule: cause?.rule.number ?? null,
    used: structuresOf(cause?.used).map(print),
    made: structuresOf(cause?.made).map(print),
    universe: structures.map(print),
    result,
  });
  return {
    sentence,
    result: chosen?.result ?? "",
    error,
    structures: sortedBy(chosen, false).map(collapseDerived).map(treeOf),
    leftover: sortedBy(chosen, true).map(print),
    exhaustive: isExhaustive,
    lastResort: isLastResort,
    steps: request.trace ? (chosen?.steps().map(stepOf) ?? []) : undefined,
    universes: all?.universes.map((each) => ({
      result: each.result,
      leftover: sortedBy(each, true).map(print),
    })),
    complete: all?.isComplete,
  };
}

const width = 100;

/** Breaks a long structure, with its parts under one another. */
function layOut(structure: Structure, print: Print, indent: string): string {
  const line = printable(print(structure));
  const { parts } = structure;
  if (indent.length + line.length <= width || parts.length === 0) return indent + line;
  const inside = parts.reduce((sum, part) => sum + printable(print(part)).length + 1, 1);
  return `${indent}${line.slice(0, -inside)}\n${parts.map((part) => layOut(part, print, `${indent}  `)).join("\n")})`;
}

/** A link as the Stanford parser would print it. */
function linkText({ thread, parts }: Structure): string {
  return printable(`${thread.types.at(-1)}(${parts.map((part) => part.word?.text ?? part).join(", ")})`);
}

export function textOf(
  { chosen, isExhaustive, isLastResort, all }: Understood,
  request: UnderstandRequest,
): string[] {
  if (!chosen) return [];
  const print = printerFor(request);
  const show = (structures: readonly Structure[], indent: string = "", sign: string = ""): string[] =>
    structures.map((structure) => {
      const margin = indent + " ".repeat(sign.length);
      const text =
        structure.isLink && !request.threads
          ? margin + linkText(structure)
          : layOut(structure, print, margin);
      return indent + sign + text.slice(margin.length);
    });
  const stepText = ({ cause, structures }: Universe, step: number): string[] =>
    cause
      ? [
          `Step ${step}, by rule ${cause.rule.number}:`,
          ...show(structuresOf(cause.used), "  ", "- "),
          ...show(structuresOf(cause.made), "  ", "+ "),
        ]
      : ["The parse:", ...show(structures, "    ")];
  const steps = request.trace ? [...chosen.steps().flatMap(stepText), ""] : [];
  const universes = all?.universes.flatMap(({ structures }, at) => [
    `Universe ${at + 1}:`,
    ...show(structures, "  "),
  ]);
  const leftover = chosen.result === "" ? [] : sortedBy(chosen, true).filter((link) => !isMinor(link));
  return [
    ...(universes ? [...universes, ""] : []),
    ...steps,
    ...(chosen.result === "" ? ["No representation."] : show(sortedBy(chosen, false))),
    ...(isExhaustive
      ? []
      : ["There were too many universes to compare, so this was chosen from the inside out."]),
    ...(isLastResort
      ? ["A rule read a kind of link that its examples lacked, so this may be an accident."]
      : []),
    ...(leftover.length > 0 ? [`Left over: ${leftover.map(linkText).join(", ")}`] : []),
  ];
}

/** Nearly every sentence leaves a determiner, but "no" changes what it says. */
const isMinor = (link: Structure): boolean => link.thread.types.at(-1) === "determiner" && !isNegating(link);

export function rulesText(rules: readonly RuleText[]): string[] {
  return [
    ...rules.flatMap(({ number, patterns, alike, skeletons }) => [
      `Rule ${number}:`,
      ...[...patterns, ...alike].map((pattern) => `    ${printable(pattern)}`),
      ...skeletons.map((skeleton) => `  → ${printable(skeleton)}`),
    ]),
    `${counted(rules.length, "rule")}.`,
  ];
}
