// Nothing may depend on the units of a picture, so lengths are reckoned in the size of its smaller figures.
import { type Figure, sizeOf } from "./figure.ts";

/** In those units. */
export const defaultTolerance = 0.004;

/** The size that a quarter of the figures are below. */
export function unitOf(figures: readonly Figure[]): number {
  return figures.map(sizeOf).sort((a, b) => a - b)[(figures.length - 1) >> 2];
}
