/** Two figures, by their places in a frame. */
export interface Pair {
  readonly f: number;
  readonly g: number;
}

/** A number for a pair, whichever comes first. */
export const keyOf = (f: number, g: number): number =>
  f < g ? (g * (g + 1)) / 2 + f : (f * (f + 1)) / 2 + g;

export const keysOf = (pairs: readonly Pair[]): Set<number> => new Set(pairs.map(({ f, g }) => keyOf(f, g)));

/** For each of `count` figures, all those that the links connect it to. Connected figures share one array. */
export function componentsOf(count: number, links: Iterable<Pair>): number[][] {
  const components = Array.from({ length: count }, (_, figure) => [figure]);
  for (const { f, g } of links) {
    const [a, b] = [components[f], components[g]];
    if (a === b) continue;
    const [larger, smaller] = a.length < b.length ? [b, a] : [a, b];
    for (const figure of smaller) {
      larger.push(figure);
      components[figure] = larger;
    }
  }
  return components;
}

/** For each of `count` figures, those that are linked to it directly. */
export function neighboursOf(count: number, links: Iterable<Pair>): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const { f, g } of links) {
    neighbours[f].push(g);
    neighbours[g].push(f);
  }
  return neighbours;
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];
