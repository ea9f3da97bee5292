// How the spelling of one form of a word is had from that of another.

/** One affix is taken off, and another put on. Either may be empty. */
export interface Change {
  readonly side: "prefix" | "suffix";
  readonly from: string;
  readonly to: string;
}

const [shortestStem, longestAffix] = [2, 4];

/** The change that leaves the longest stem, if any leaves one. */
export function changeBetween(a: string, b: string): { change: Change; stem: string } | undefined {
  const least = Math.max(shortestStem, a.length - longestAffix, b.length - longestAffix);
  for (let length = Math.min(a.length, b.length); length >= least; length--) {
    const [start, end] = [a.slice(0, length), a.slice(-length)];
    if (b.startsWith(start))
      return { stem: start, change: { side: "suffix", from: a.slice(length), to: b.slice(length) } };
    if (b.endsWith(end))
      return { stem: end, change: { side: "prefix", from: a.slice(0, -length), to: b.slice(0, -length) } };
  }
  return undefined;
}

export function stemOf(sound: string, { side, from }: Change): string | undefined {
  const length = sound.length - from.length;
  if (length < shortestStem || !(side === "suffix" ? sound.endsWith(from) : sound.startsWith(from)))
    return undefined;
  return side === "suffix" ? sound.slice(0, length) : sound.slice(-length);
}

export const affixed = (stem: string, { side, to }: Change): string =>
  side === "suffix" ? stem + to : to + stem;

/** The letter of a stem that meets the affix. */
export const edgeOf = (stem: string, { side }: Change): string | undefined =>
  stem.at(side === "suffix" ? -1 : 0);
