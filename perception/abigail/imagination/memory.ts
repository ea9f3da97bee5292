import type { Foreground, Scene } from "./scene.ts";

/**
 * What was last imagined about each part of a picture. Most of a movie is at rest in any one frame, and a part is
 * imagined again only if a figure in it or against it has moved, or its joints or layers have changed.
 */
export class Memory<T> {
  private readonly entries = new Map<number, { readonly signs: readonly unknown[]; readonly result: T }>();

  /** `compute` may look at these figures, their bodies, their barriers and what is in `given`. */
  recall(scene: Scene, part: Foreground, given: readonly unknown[], compute: () => T): T {
    const { figures, bodies, barriers } = scene;
    const signs = [...given];
    for (const f of part) {
      signs.push(figures[f], bodies[f][0]);
      for (const g of barriers[f]) signs.push(figures[g], bodies[g].length);
    }
    const entry = this.entries.get(part[0]);
    if (entry?.signs.length === signs.length && entry.signs.every((sign, index) => sign === signs[index]))
      return entry.result;
    const result = compute();
    this.entries.set(part[0], { signs, result });
    return result;
  }
}
