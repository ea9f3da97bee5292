// An utterance whose words are all known is an example of each of them.
import { isMissing, withoutGap } from "../../grammars/worden/apply.ts";
import { backward } from "../../grammars/worden/backward.ts";
import type { Way } from "../../grammars/worden/chart.ts";
import { costOf, waysByArc } from "../../grammars/worden/readings.ts";
import { gap } from "../../grammars/worden/reserved.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { isWhole } from "../../grammars/worden/understand.ts";
import { argumentsOf, isSound, type Word } from "../../grammars/worden/word.ts";
import { type Example, examplesOf, firstInclusion } from "./example.ts";
import type { Occasion } from "./occasion.ts";

/** An utterance that known words account for. */
export interface Account {
  /** The information that they account for. */
  readonly bits: number;
  readonly words: readonly Word[];
  readonly examples: readonly Example[];
}

interface Derivation {
  readonly way: Way;
  readonly phrases: readonly (Derivation | undefined)[];
  readonly size: number;
  readonly cost: number;
}

/** More words are better, so that a phrase that was learned whole gives way to its parts. */
const better = (a: Derivation, b: Derivation): number =>
  b.way.arc.script.bits - a.way.arc.script.bits || b.size - a.size || a.cost - b.cost;

/** The analysis that accounts for the most of the meaning, with an example for each of its words. */
export function accountOf({ heard, goal: whole, ways }: Occasion): Account | undefined {
  const tops = ways.filter(
    ({ arc }) =>
      arc.start === 0 && arc.end === heard.length && isWhole(arc.script) && firstInclusion(whole, arc.script),
  );
  if (tops.length === 0) return undefined;
  const byArc = waysByArc(ways);
  const known = new Map<readonly Way[], Derivation>();
  const bestOf = (rivals: readonly Way[]): Derivation => {
    if (!known.has(rivals)) known.set(rivals, rivals.map(derive).sort(better)[0]);
    return known.get(rivals)!;
  };
  const derive = (way: Way): Derivation => {
    const phrases = way.phrases.map((arc) => (isMissing(arc.script) ? undefined : bestOf(byArc.get(arc)!)));
    const sum = (field: "size" | "cost", own: number): number =>
      phrases.reduce((total, phrase) => total + (phrase?.[field] ?? 0), own);
    return { way, phrases, size: sum("size", 1), cost: sum("cost", costOf(way)) };
  };
  const [words, examples]: [Word[], Example[]] = [[], []];
  const descend = (
    {
      way: {
        use: { sense, lacks },
        phrases: arcs,
      },
      phrases,
    }: Derivation,
    goal: Script | undefined,
  ): void => {
    words.push(sense.entry);
    const patterns = argumentsOf(sense);
    const scripts = arcs.map(({ script }, index) =>
      patterns[index].slots.has(gap) ? script : withoutGap(script),
    );
    if (goal && lacks < 0)
      examples.push(
        ...examplesOf(
          sense.parts.map((part) => (isSound(part) ? part : scripts[patterns.indexOf(part)])),
          goal,
        ),
      );
    const division =
      goal &&
      phrases.length > 0 &&
      backward(sense, goal).find(({ goals }) =>
        goals.every((inner, i) => firstInclusion(inner, arcs[i].script)),
      );
    for (const [index, phrase] of phrases.entries())
      if (phrase) descend(phrase, division ? division.goals[index] : undefined);
  };
  const best = bestOf(tops);
  descend(best, whole);
  return { bits: best.way.arc.script.bits, words, examples };
}
