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
  const components: number[][] = [];
  for (let figure = 0; figure < count; figure++) components.push([figure]);
  for (const { f, g } of links) {
    if (components[f] === components[g]) continue;
    const isSmaller = components[f].length < components[g].length;
    const larger = components[isSmaller ? g : f];
    const smaller = components[isSmaller ? f : g];
    for (const figure of smaller) {
      larger.push(figure);
      components[figure] = larger;
    }
  }
  return components;
}

/** One figure's component. */
export function connectedTo(figure: number, links: readonly Pair[]): number[] {
  const reached = [figure];
  for (const near of reached)
    for (const { f, g } of links) {
      const far = f === near ? g : g === near ? f : near;
      if (far !== near && !reached.includes(far)) reached.push(far);
    }
  return reached;
}

/** For each of `count` figures, those that are linked to it directly. */
export function neighboursOf(count: number, links: Iterable<Pair>): number[][] {
  const neighbours: number[][] = [];
  for (let figure = 0; figure < count; figure++) neighbours.push([]);
  for (const { f, g } of links) {
    neighbours[f].push(g);
    neighbours[g].push(f);
  }
  return neighbours;
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];
