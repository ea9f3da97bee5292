/** Words as they are heard: a clitic, such as the 's of "Lucy's", is a sound of its own. */
export function soundsOf(words: readonly string[]): string[] {
  return words.flatMap((word) => word.replaceAll("’", "'").split(/(?<=[^'])(?='[^'])/u));
}

export const textOf = (sounds: readonly string[]): string => sounds.join(" ").replace(/ (?='[^'\s])/g, "");

/** The most letters in one word of an unbroken stream. */
const longestSound = 20;

/** An utterance as a row of units: its words, or, if it is heard with no breaks, its letters. */
export class Heard {
  readonly units: readonly string[];
  readonly isUnbroken: boolean;

  constructor(words: readonly string[], isUnbroken: boolean = false) {
    const sounds = soundsOf(words);
    this.units = isUnbroken ? [...sounds.join("")] : sounds;
    this.isUnbroken = isUnbroken;
  }

  get length(): number {
    return this.units.length;
  }

  /** About how many words one unit is. */
  get stride(): number {
    return this.isUnbroken ? 1 / 5 : 1;
  }

  /** Each stretch from `start` that might be one sound, shortest first. The nth has n units. */
  stretchesAt(start: number): string[] {
    const stretches: string[] = [];
    for (const unit of this.units.slice(start, start + (this.isUnbroken ? longestSound : 1)))
      stretches.push((stretches.at(-1) ?? "") + unit);
    return stretches;
  }

  /** Where a sound ends if it is heard from `start`, or else -1. */
  after(sound: string, start: number): number {
    if (!this.isUnbroken) return this.units[start] === sound ? start + 1 : -1;
    let end = start;
    for (const letter of sound) if (this.units[end++] !== letter) return -1;
    return end;
  }
}
