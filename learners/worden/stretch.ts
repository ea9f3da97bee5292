// What may stand in a stretch of an utterance, and what is left for it to mean.
import { accepts, withoutGap } from "../../grammars/worden/apply.ts";
import { backward } from "../../grammars/worden/backward.ts";
import { type Use, withMissing } from "../../grammars/worden/chart.ts";
import { gap, gapAt, subject } from "../../grammars/worden/reserved.ts";
import { Script } from "../../grammars/worden/script.ts";
import { argumentsOf, isArgument, isSound, type Part } from "../../grammars/worden/word.ts";
import { firstInclusion } from "./example.ts";
import type { Occasion } from "./occasion.ts";

/** A stretch of sounds and phrases, and the meaning that was left for it. */
export class Hole {
  readonly parts: readonly Part[];
  readonly goal: Script;
  /** What the words above it left unsaid, and did not hand down. */
  readonly lost: readonly Script[];

  constructor(parts: readonly Part[], goal: Script, lost: readonly Script[] = []) {
    this.lost = lost;
    this.parts = parts;
    this.goal = goal;
  }
}

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

const mostPhrases = 4;

/** What may come next, and where it ends. Two rows of letters in a row would be one. */
export function piecesAt(
  occasion: Occasion,
  start: number,
  end: number,
  sounds: number,
  parts: readonly Part[],
): [Part, number][] {
  const { heard } = occasion;
  const arcs = parts.filter(isArgument).length < mostPhrases ? occasion.arcsFrom(start, end) : [];
  const mayBeSound =
    parts.filter(isSound).length < sounds &&
    !(heard.isUnbroken && parts.length > 0 && isSound(parts.at(-1)!));
  return [
    ...arcs.map((arc): [Part, number] => [arc.script, arc.end]),
    ...(mayBeSound ? heard.stretchesAt(start).slice(0, end - start) : []).map(
      (sound, index): [Part, number] => [sound, start + index + 1],
    ),
  ];
}

const hasGap = (part: Part | undefined): boolean =>
  part !== undefined && isArgument(part) && part.slots.has(gap);

/** The gap of a goal comes from one of the phrases. If none has it, the unknown word itself lacks an argument. */
export function holesOf(parts: readonly Part[], goal: Script): Hole[] {
  const [identity, gaps] = [goal.slots.get(gap), parts.filter(hasGap).length];
  if (identity === undefined) return [new Hole(parts, goal)];
  if (gaps > 1) return [];
  const whole = parts.map((part) => (isSound(part) ? part : withoutGap(part)));
  if (gaps === 1) return [new Hole(whole, goal)];
  const absent = new Script("entity", { slots: new Map([["id", identity]]) });
  const places = goal.slots.get(gapAt) === "start" ? [0] : [...parts.keys(), parts.length];
  return places.map((place) => new Hole(parts.toSpliced(place, 0, absent), goal));
}

/** What stands for a part of a word: its sound, a phrase, or the stretch that is not understood. */
export type Filler = Stretch & { readonly script?: Script; readonly isSound?: boolean };

export const isOpen = ({ script, isSound }: Filler): boolean => script === undefined && !isSound;

/** What may stand for the next part of a word, after those that have been `laid` in a stretch. */
export function fillersOf(occasion: Occasion, use: Use, stretch: Stretch, laid: readonly Filler[]): Filler[] {
  const { position, lead, tail } = use;
  const [index, start] = [laid.length, laid.at(-1)?.end ?? stretch.start];
  const part = lead[index] ?? tail[index - lead.length];
  const last = index < lead.length ? position : stretch.end;
  const mustReach = index === lead.length - 1 || index === lead.length + tail.length - 1;
  const fits = ({ end }: Stretch): boolean => (mustReach ? end === last : end > start && end <= last);
  if (isSound(part)) {
    const isInPlace = index !== lead.length || start === position;
    return isInPlace ? [{ start, end: occasion.heard.after(part, start), isSound: true }].filter(fits) : [];
  }
  const phrases = occasion.arcsFrom(start, last).filter(({ script }) => accepts(part, script));
  const open = Array.from({ length: laid.some(isOpen) ? 0 : last - start }, (_, less) => ({
    start,
    end: last - less,
  }));
  return [...phrases, ...open].filter(fits);
}

const says = (phrase: Script, goal: Script): boolean =>
  firstInclusion(goal, phrase) !== undefined && phrase.slots.get(subject) === goal.slots.get(subject);

interface Handed extends Stretch {
  readonly goal: Script;
  readonly lost: Script | undefined;
}

/** What a word leaves for its open argument, if each of its phrases says what is left for that. */
export function leftFor(use: Use, goal: Script, laid: readonly Filler[]): Handed[] {
  const { sense } = use;
  const patterns = argumentsOf(sense);
  const fillers: readonly Filler[] = withMissing(
    use,
    laid.filter((filler) => !filler.isSound),
  );
  const open = fillers.findIndex(isOpen);
  const passedOn = fillers.filter(({ script }, index) => hasGap(script) && !hasGap(patterns[index])).length;
  // A gap that no phrase brings must be in the open stretch.
  const owed = Number(hasGap(goal)) - passedOn;
  if (owed < 0 || (owed > 0 && patterns[open].type === "entity")) return [];
  return backward(sense, goal)
    .filter(({ goals }) => fillers.every(({ script }, index) => !script || says(script, goals[index])))
    .map(({ goals, lost }) => {
      const { start, end } = fillers[open];
      return {
        goal: owed > 0 ? goals[open].setting(gap, goal.slots.get(gap)!) : goals[open],
        start,
        end,
        lost,
      };
    });
}
