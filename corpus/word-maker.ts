import { lazyShuffle, type Random } from "../engine/random.ts";

const syllables = [..."bdfgklmnprstvz"].flatMap((consonant) =>
  [..."aeiou"].map((vowel) => consonant + vowel),
);

/** Gives a new made-up word at each call, for up to `count` calls. */
export function wordMaker(count: number, random: Random): () => string {
  const length = Math.max(2, Math.ceil(Math.log(count) / Math.log(syllables.length)));
  const draw = lazyShuffle(syllables.length ** length, random);
  let made = 0;
  return () => {
    const code = draw(made++);
    return Array.from(
      { length },
      (_, place) => syllables[Math.floor(code / syllables.length ** place) % syllables.length],
    ).join("");
  };
}
