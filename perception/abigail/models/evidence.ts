// What one frame offers for joints and layers. The imagination decides which of it is needed.
import { componentsOf, keyOf, keysOf, type Pair } from "../components.ts";
import { centreOf, pointAt, sizeOf } from "../geometry/figure.ts";
import { flushStretch } from "../geometry/meeting.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Footage, Frame } from "../movie.ts";
import { durationOf } from "../times.ts";
import { type Bond, type Brush, shortestBond } from "./encounters.ts";

/** Two figures that touch, and so could be on one layer. */
export interface Touch extends Pair {
  /** It is for one frame only, as when a figure passes in front of another. */
  readonly isFleeting: boolean;
  /** They do not slip, for long enough that one could be resting on the other. */
  readonly isAtRest: boolean;
  /** They are parts of things that overlap elsewhere, which suggests different layers. */
  readonly isCrossed: boolean;
  /** They always meet tip to tip, which bears no weight. */
  readonly isPoised: boolean;
}

/** It outlasts the pause at the top of a jump or between two steps, or the movie cuts it short. */
export const isLong = (bond: Bond, { frames }: Footage): boolean =>
  durationOf(bond) >= 2 * shortestBond || bond.start === 0 || bond.end === frames.length - 1;

/**
 * A joint is cheaper if it lasts, then if it travels, and then at ends. Of equals, it is not at the foot of a figure,
 * and then it is on the longer: a leg belongs to its table, and not to the floor or to a box that lies there.
 */
export function priceOf({ f, g, place, lasts, travels, ends }: Bond, figures: Frame): number {
  const { y } = pointAt(figures[f], place);
  const isUnderfoot = [f, g].some((one) => centreOf(figures[one]).y - y > sizeOf(figures[one]) / 4);
  const smallness = 1 / (1 + sizeOf(figures[f]) + sizeOf(figures[g]));
  return (lasts ? 10 : travels ? 20 : 25) + (2 - ends) + (Number(isUnderfoot) + smallness) / 2;
}

export function touchesAt(
  footage: Footage,
  time: number,
  bonds: readonly Bond[],
  brushes: readonly Brush[],
): Touch[] {
  const { frames, tolerance } = footage;
  const figures = frames[time];
  const lasting = bonds.filter(({ lasts }) => lasts);
  const wholes = componentsOf(figures.length, lasting);
  const between = ({ f, g }: Pair): number => keyOf(wholes[f][0], wholes[g][0]);
  const crossed = new Set(
    brushes.filter(({ f, g, overlaps }) => overlaps && wholes[f] !== wholes[g]).map(between),
  );
  const atRest = keysOf(bonds.filter((bond) => isLong(bond, footage)));
  const poised = keysOf(
    lasting.filter(({ f, g, ends }) => ends === 2 && !flushStretch(figures[f], figures[g], tolerance)),
  );
  return brushes
    .filter(({ overlaps }) => !overlaps)
    .map((brush) => ({
      f: brush.f,
      g: brush.g,
      isFleeting: durationOf(brush) < Math.min(2, frames.length),
      isAtRest: atRest.has(keyOf(brush.f, brush.g)),
      isCrossed: crossed.has(between(brush)),
      isPoised: poised.has(keyOf(brush.f, brush.g)),
    }));
}

/**
 * The lasting bonds that need no search: a figure inset in a circle, and ends that meet. Without them, a spoke would
 * be lying loose in its ball, an eye would fall out, and a box would be walls on a mat. Where one segment lies along
 * another, as between stacked boxes, the ends may well belong to different things, and the search decides.
 */
export function evidentAmong(bonds: readonly Bond[], { frames: [first], tolerance }: Footage): Bond[] {
  const junctions: { point: Point; bonds: Bond[] }[] = [];
  for (const bond of bonds.filter(({ lasts, start, ends }) => lasts && start === 0 && ends === 2)) {
    const point = pointAt(first[bond.f], bond.place);
    const junction = junctions.find((other) => distance(other.point, point) <= 2 * tolerance);
    if (junction) junction.bonds.push(bond);
    else junctions.push({ point, bonds: [bond] });
  }
  const isFlush = ({ f, g }: Pair): boolean => flushStretch(first[f], first[g], tolerance) !== undefined;
  // One figure is joined to each of the others, since a loop of joints could not turn.
  const corners = junctions.flatMap(({ bonds }) =>
    bonds.some(isFlush) ? [] : bonds.filter(({ f, g }) => f === bonds[0].f || g === bonds[0].f),
  );
  return [...bonds.filter(({ lasts, isInset }) => lasts && isInset), ...corners];
}
