// Where an unknown word stands: known words understand what is around it, and generate down to it (Worden 1996, §3.9).
import type { Limits } from "../../engine/limits.ts";
import { either, ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { accepts, withoutGap } from "../../grammars/worden/apply.ts";
import { backward } from "../../grammars/worden/backward.ts";
import { type Arc, type Use, withMissing } from "../../grammars/worden/chart.ts";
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

const mostPhrases = 4;

/** What may come next, and where it ends. Two rows of letters in a row would be one. */
function piecesAt(
  occasion: Occasion,
  start: number,
  end: number,
  sounds: number,
  parts: readonly Part[],
): [Part, number][] {
  const { heard } = occasion;
  const arcs = parts.filter(isArgument).length < mostPhrases ? occasion.arcsFrom(start, end) : [];
  const mayBeSound = sounds > 0 && !(heard.isUnbroken && parts.length > 0 && isSound(parts.at(-1)!));
  return [
    ...arcs.map((arc): [Part, number] => [arc.script, arc.end]),
    ...(mayBeSound ? heard.stretchesAt(start).slice(0, end - start) : []).map(
      (sound, index): [Part, number] => [sound, start + index + 1],
    ),
  ];
}

/** Covers a stretch with phrases and with exactly so many sounds. */
const cover = nondet(function* (
  occasion: Occasion,
  start: number,
  end: number,
  sounds: number,
  parts: readonly Part[],
): Body<readonly Part[]> {
  if (start === end) {
    yield* ensure(sounds === 0, "no unknown sound");
    return parts;
  }
  return yield* covering(
    occasion,
    yield* oneOf(piecesAt(occasion, start, end, sounds, parts)),
    end,
    sounds,
    parts,
  );
}, "cover");

const covering = nondet(function* (
  occasion: Occasion,
  [part, after]: [Part, number],
  end: number,
  sounds: number,
  parts: readonly Part[],
): Body<readonly Part[]> {
  return yield* cover(occasion, after, end, sounds - Number(isSound(part)), [...parts, part]);
}, "covering");

const hasGap = (part: Part | undefined): boolean =>
  part !== undefined && isArgument(part) && part.slots.has(gap);

/** The gap of a goal comes from one of the phrases. If none has it, the unknown word itself lacks an argument. */
function holesOf(parts: readonly Part[], goal: Script): Hole[] {
  const [identity, gaps] = [goal.slots.get(gap), parts.filter(hasGap).length];
  if (identity === undefined) return [new Hole(parts, goal)];
  if (gaps > 0)
    return gaps > 1
      ? []
      : [
          new Hole(
            parts.map((part) => (isSound(part) ? part : withoutGap(part))),
            goal,
          ),
        ];
  const absent = new Script("entity", { slots: new Map([["id", identity]]) });
  const places = goal.slots.get(gapAt) === "start" ? [0] : [...parts.keys(), parts.length];
  return places.map((place) => new Hole(parts.toSpliced(place, 0, absent), goal));
}

const here = nondet(function* (
  occasion: Occasion,
  goal: Script,
  start: number,
  end: number,
  sounds: number,
): Body<Hole> {
  return yield* oneOf(holesOf(yield* cover(occasion, start, end, sounds, []), goal));
}, "here");

/** What stands in the place of an argument: a phrase, or the stretch that is not understood. */
type Filler = Arc | { readonly start: number; readonly end: number; readonly script?: undefined };

const isOpen = ({ script }: Filler): boolean => script === undefined;

/** Lays the parts of a word over a stretch, from the `index`th on, so that just one argument is not understood. */
const layout = nondet(function* (
  occasion: Occasion,
  use: Use,
  index: number,
  start: number,
  end: number,
  fillers: readonly Filler[],
): Body<readonly Filler[]> {
  const { position, lead, tail } = use;
  const parts = [...lead, ...tail];
  if (index === parts.length) {
    yield* ensure(start === end && fillers.some(isOpen), "sounds are left over");
    return fillers;
  }
  const part = parts[index];
  if (isSound(part)) {
    const after = occasion.heard.after(part, start);
    yield* ensure(after >= 0 && (index !== lead.length || start === position), "another sound is heard");
    return yield* layout(occasion, use, index + 1, after, end, fillers);
  }
  const last = index < lead.length ? position : end;
  const mustReach = index === lead.length - 1 || index === parts.length - 1;
  const choices = fillersOf(occasion, part, start, last, mustReach, !fillers.some(isOpen));
  return yield* laying(occasion, use, index, yield* oneOf(choices), end, fillers);
}, "layout");

const laying = nondet(function* (
  occasion: Occasion,
  use: Use,
  index: number,
  filler: Filler,
  end: number,
  fillers: readonly Filler[],
): Body<readonly Filler[]> {
  return yield* layout(occasion, use, index + 1, filler.end, end, [...fillers, filler]);
}, "laying");

function fillersOf(
  occasion: Occasion,
  pattern: Script,
  start: number,
  last: number,
  mustReach: boolean,
  mayBeOpen: boolean,
): Filler[] {
  const fillers: Filler[] = occasion
    .arcsFrom(start, last)
    .filter(({ script, end }) => (!mustReach || end === last) && accepts(pattern, script));
  if (mayBeOpen)
    for (let end = last; end > (mustReach ? Math.max(start, last - 1) : start); end--)
      fillers.push({ start, end });
  return fillers;
}

const says = (phrase: Script, goal: Script): boolean =>
  firstInclusion(goal, phrase) !== undefined && phrase.slots.get(subject) === goal.slots.get(subject);

interface Handed {
  readonly goal: Script;
  readonly start: number;
  readonly end: number;
  readonly lost: Script | undefined;
}

/** What a word leaves for its open argument, if each of its phrases says what is left for that. */
function leftFor(use: Use, goal: Script, heard: readonly Filler[]): Handed[] {
  const { sense } = use;
  const patterns = argumentsOf(sense);
  const fillers = withMissing(use, heard);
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

/** A known word takes its own meaning out of the goal, and hands the rest down. */
const beneath = nondet(function* (
  occasion: Occasion,
  goal: Script,
  start: number,
  end: number,
  sounds: number,
): Body<Hole> {
  return yield* under(occasion, yield* oneOf(occasion.headsOf(goal, start, end)), goal, start, end, sounds);
}, "beneath");

const under = nondet(function* (
  occasion: Occasion,
  use: Use,
  goal: Script,
  start: number,
  end: number,
  sounds: number,
): Body<Hole> {
  return yield* handing(occasion, use, goal, yield* layout(occasion, use, 0, start, end, []), sounds);
}, "under");

const handing = nondet(function* (
  occasion: Occasion,
  use: Use,
  goal: Script,
  fillers: readonly Filler[],
  sounds: number,
): Body<Hole> {
  return yield* within(occasion, yield* oneOf(leftFor(use, goal, fillers)), sounds);
}, "handing");

const within = nondet(function* (
  occasion: Occasion,
  { goal, start, end, lost }: Handed,
  sounds: number,
): Body<Hole> {
  const inner = yield* hole(occasion, goal, start, end, sounds);
  return new Hole(inner.parts, inner.goal, lost ? [...inner.lost, lost] : inner.lost);
}, "within");

const hole = tabled(function* (
  occasion: Occasion,
  goal: Script,
  start: number,
  end: number,
  sounds: number,
): Body<Hole> {
  return yield* either(here(occasion, goal, start, end, sounds), beneath(occasion, goal, start, end, sounds));
}, "hole");

/** The places in an occasion where so many `sounds` are all that is not understood. */
export const holesIn = (occasion: Occasion, sounds: number, limits: Limits): Hole[] => [
  ...search(hole(occasion, occasion.goal, 0, occasion.heard.length, sounds), { limits }),
];
