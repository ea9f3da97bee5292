// What is made of one utterance, given the words known so far.
import { LimitError } from "../../engine/limits.ts";
import { isSound, type Word } from "../../grammars/worden/word.ts";
import { accountOf } from "./account.ts";
import { type Example, examplesOf } from "./example.ts";
import { holesIn } from "./holes.ts";
import { type Hearer, Occasion } from "./occasion.ts";
import type { Heeded } from "./seeds.ts";
import type { Hole } from "./stretch.ts";

export interface Lesson {
  /** The words of its analysis, if they account for it. */
  readonly words?: readonly Word[];
  readonly examples: readonly Example[];
  /** Whether a limit stopped its analysis. */
  readonly isSkipped?: boolean;
}

export interface Learning extends Hearer {
  /** How often the senses of a sound have been of use. */
  familiarityOf(sound: string): number;
}

/** The least familiar sound is the likeliest to have a sense that is not yet known. So is the shortest row of letters. */
function likeliest(holes: readonly Hole[], { lexicon, familiarityOf }: Learning): Example[] {
  const rankOf = ({ parts }: Hole): number =>
    parts
      .filter(isSound)
      .reduce((sum, sound) => sum + (lexicon.isUnbroken ? sound.length : familiarityOf(sound)), 0);
  const ranks = holes.map(rankOf);
  for (const rank of new Set(ranks.toSorted((a, b) => a - b))) {
    const examples = holes.flatMap(({ parts, goal, lost }, index) =>
      ranks[index] === rank ? examplesOf(parts, goal, lost) : [],
    );
    if (examples.length > 0) return examples;
  }
  return [];
}

export function lessonOf({ heard, meanings }: Heeded, learning: Learning): Lesson {
  const { lexicon, unknown, limits } = learning;
  if (!heard.isUnbroken && heard.units.filter((sound) => !lexicon.has(sound)).length > unknown)
    return { examples: [] };
  try {
    const occasions = meanings
      .map((meaning) => new Occasion(heard, meaning, learning))
      .filter(({ strangers }) => strangers <= unknown);
    const [account] = occasions
      .flatMap((occasion) => accountOf(occasion) ?? [])
      .sort((a, b) => b.bits - a.bits);
    if (account) return account;
    for (let sounds = 1; sounds <= unknown; sounds++) {
      const examples = likeliest(
        occasions.flatMap((occasion) =>
          occasion.strangers > sounds ? [] : holesIn(occasion, sounds, limits),
        ),
        learning,
      );
      if (examples.length > 0) return { examples };
    }
    return { examples: [] };
  } catch (error) {
    if (error instanceof LimitError) return { examples: [], isSkipped: true };
    throw error;
  }
}
