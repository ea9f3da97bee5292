/** Each pair of neighbouring characters, with the word's two edges. */
function pairsOf(word: string): Set<string> {
  const characters = [" ", ...word, " "];
  return new Set(characters.slice(1).map((character, index) => characters[index] + character));
}

/** Dice's coefficient over pairs of characters; or if it is more, the share of the word that starts the other too. */
function likeness(word: string, pairs: ReadonlySet<string>, other: string): number {
  let stem = 0;
  while (stem < word.length && word[stem] === other[stem]) stem++;
  const others = pairsOf(other);
  const dice = (2 * [...pairs].filter((pair) => others.has(pair)).length) / (pairs.size + others.size);
  return Math.max(word.length >= 5 ? dice : 0, stem >= 4 ? stem / word.length : 0);
}

/** The known word that a new one is likeliest to be a form or a misspelling of, if any is close. */
export function nearestTo(word: string, known: readonly string[]): string | undefined {
  const pairs = pairsOf(word);
  let [nearest, most]: [string | undefined, number] = [undefined, 0.599];
  for (const other of known) {
    const score = likeness(word, pairs, other);
    if (score > most) [nearest, most] = [other, score];
  }
  return nearest;
}
