import type { Limits } from "../../engine/limits.ts";
import { addTo } from "../../engine/multimap.ts";
import { forward } from "../../grammars/worden/apply.ts";
import { suits } from "../../grammars/worden/backward.ts";
import { type Arc, type Use, usesOf, type Way, waysIn } from "../../grammars/worden/chart.ts";
import { classOf, type Lexicon, type Sense } from "../../grammars/worden/lexicon.ts";
import { waysByArc } from "../../grammars/worden/readings.ts";
import { gap, main } from "../../grammars/worden/reserved.ts";
import { nodesOf, type Script } from "../../grammars/worden/script.ts";
import type { Heard } from "../../grammars/worden/sounds.ts";
import { frozen, isUp } from "../../grammars/worden/trumps.ts";
import { isVariable, isWithin } from "../../grammars/worden/values.ts";
import { isSound } from "../../grammars/worden/word.ts";
import { firstInclusion } from "./example.ts";

export interface Hearer {
  readonly lexicon: Lexicon;
  /** The most sounds that one new word may have. */
  readonly unknown: number;
  readonly limits: Limits;
}

/** Whether a node has what the root of a word's meaning says. */
function mayHead({ meaning }: Sense, node: Script): boolean {
  if (meaning.type !== node.type) return false;
  for (const [name, value] of meaning.slots) {
    const isOpen = isUp(name) || isVariable(value) || (name === "is" && classOf(meaning) === undefined);
    if (!isOpen && !isWithin(node.slots.get(name) ?? "", value)) return false;
  }
  return true;
}

/** An utterance, one thing that it may mean, and the phrases in it that are true of some part of that. */
export class Occasion {
  readonly heard: Heard;
  readonly goal: Script;
  /** How many of its words have no sense that could be true here. With too many, no phrases are looked for. */
  readonly strangers: number;
  readonly ways: readonly Way[];
  /** Those of the words that take arguments. */
  readonly uses: readonly Use[];
  private readonly arcs = new Map<number, Arc[]>();

  constructor(heard: Heard, meaning: Script, { lexicon, unknown, limits }: Hearer) {
    const goal = frozen(meaning);
    const nodes = nodesOf(goal);
    const senses = lexicon
      .sensesIn(heard)
      .map((here) => here.filter((sense) => nodes.some((node) => mayHead(sense, node))));
    const sounds = new Set(senses.flat().flatMap(({ parts }) => parts.filter(isSound)));
    const scriptOf = ({ sense, position }: Use, phrases: readonly Script[]): Script | undefined => {
      const script = forward(sense, phrases, position);
      return script && nodes.some((node) => firstInclusion(node, script)) ? script : undefined;
    };
    this.heard = heard;
    this.goal = goal.setting(main, "yes");
    this.strangers = heard.isUnbroken ? 0 : heard.units.filter((sound) => !sounds.has(sound)).length;
    // A gap has an identity, so only a meaning with one can have a gap.
    const uses = this.strangers > unknown ? [] : usesOf(senses, heard, meaning.hasVariables);
    this.uses = uses.flat().filter(({ sense }) => sense.meaning.hasMarks);
    this.ways = uses.length === 0 ? [] : waysIn({ heard, uses, scriptOf }, { limits });
    for (const arc of waysByArc(this.ways).keys()) addTo(this.arcs, arc.start, arc);
  }

  arcsFrom(start: number, end: number): Arc[] {
    return (this.arcs.get(start) ?? []).filter((arc) => arc.end <= end);
  }
}

/** The words in a stretch that take arguments, and that might be at the head of a goal. */
export function headsOf({ uses }: Occasion, goal: Script, start: number, end: number): Use[] {
  return uses.filter(
    ({ sense, position, lacks }) =>
      position >= start &&
      position < end &&
      (lacks < 0 || goal.slots.has(gap)) &&
      mayHead(sense, goal) &&
      suits(sense, goal),
  );
}
