import type { Reading } from "./lexicon.ts";
import type { Sense } from "./wordnet.ts";

/** The numbers of WordNet's sentence frames that have each kind of complement. */
const frames = {
  nothing: [1, 2, 3, 4, 12, 13, 22, 23, 27],
  adjective: [5, 6, 7],
  object: [5, 8, 9, 10, 11, 15, 16, 17, 18, 19, 20, 21, 30, 31],
  twoObjects: [14],
  objectAndInfinitive: [24],
  infinitive: [28],
  clause: [26, 29, 34],
  /** "Saw the dog run", "imagine a bird flying". */
  smallClause: [25, 26],
  gerund: [33],
};

export type Complement = keyof typeof frames;

export const takes = (sense: Sense, complement: Complement): boolean =>
  sense.synset().frames.some((frame) => frames[complement].includes(frame));

/** What it costs for a verb to take a complement: little if its common senses do, and much if none does. */
export function costOf({ senses }: Reading, complement: Complement): number {
  const framed = senses.filter((sense) => sense.synset().frames.length > 0);
  if (framed.length === 0) return complement === "nothing" || complement === "object" ? 0.2 : 1;
  let [taking, all] = [0, 0];
  for (const sense of framed) {
    all += sense.count + 1;
    if (takes(sense, complement)) taking += sense.count + 1;
  }
  const usual = complement === "nothing" || complement === "object";
  return taking >= all / 10 ? 0.2 : taking > 0 ? 1 : usual ? 2 : 3.5;
}

export const isUsual = (reading: Reading, complement: Complement): boolean => costOf(reading, complement) < 1;

/** Whether a verb's first sense is like "force", so that "to" after its object most likely starts an infinitive. */
export function expectsInfinitive({ senses }: Reading): boolean {
  return senses.length > 0 && takes(senses[0], "objectAndInfinitive");
}
