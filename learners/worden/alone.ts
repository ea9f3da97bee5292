// A word that is only heard alone shows nothing of how it combines: "seal" may be a name, or a noun that follows "the".
import { addTo } from "../../engine/multimap.ts";
import { subject } from "../../grammars/worden/reserved.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { isFirm } from "../../grammars/worden/trumps.ts";
import { isWhole } from "../../grammars/worden/understand.ts";
import { argumentsOf, type Word } from "../../grammars/worden/word.ts";
import { printCore, printWord } from "../../grammars/worden/word-notation.ts";
import { upSlotsOf } from "./shapes.ts";

const takesNothing = (word: Word): boolean => argumentsOf(word).length === 0;

/** Whether a word is an utterance by itself. */
export const standsAlone = (word: Word): boolean => takesNothing(word) && isWhole(word.meaning);

/** For each type, a meaning with the up slots that most of its unfinished words have. */
function categoriesOf(words: readonly Word[]): Map<string, Script> {
  const alike = new Map<string, Script[]>();
  for (const { meaning } of words.filter(takesNothing))
    if (!isWhole(meaning) && !meaning.slots.has(subject))
      addTo(alike, `${meaning.type} ${upSlotsOf(meaning)}`, meaning);
  return new Map([...alike.values()].sort((a, b) => a.length - b.length).map(([one]) => [one.type, one]));
}

/** For each word that has stood `alone`, the sense that it would have if it were like most of the `known` ones. */
export function unfinishedSenses(alone: readonly Word[], known: readonly Word[]): Word[] {
  if (alone.length === 0) return [];
  const [categories, lines] = [categoriesOf(known), new Set(known.filter(takesNothing).map(printWord))];
  return alone.flatMap((word) => {
    const up = [...(categories.get(word.meaning.type)?.slots ?? [])].filter(([name]) => isFirm(name));
    const sense = {
      ...word,
      meaning: word.meaning.with({ slots: new Map([...word.meaning.slots, ...up]) }),
      uses: 0,
    };
    return lines.has(printWord(sense)) ? [] : sense;
  });
}

/** The words of a lexicon that were given such a sense when it was learned. */
export function onceAlone(words: readonly Word[]): Word[] {
  const inferred = new Set(words.filter((word) => word.uses === 0 && takesNothing(word)).map(printCore));
  return words.filter((word) => word.uses > 0 && standsAlone(word) && inferred.has(printCore(word)));
}
