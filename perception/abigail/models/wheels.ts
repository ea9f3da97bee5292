// A wheel could bear a cart without any joint, so the search for the fewest joints would leave it loose.
import { addTo } from "../../../engine/multimap.ts";
import { distanceTo, isCircle, nearestOn, placeOn, pointAt, reachOf } from "../geometry/figure.ts";
import { distance } from "../geometry/point.ts";
import { markOf } from "../geometry/spin.ts";
import type { Footage } from "../movie.ts";
import type { Bond } from "./encounters.ts";

/** For each circle that turns as it travels with its centre fixed to some segments, its bond to the nearest of them. */
export function axlesAmong(bonds: readonly Bond[], { frames, tolerance }: Footage): Bond[] {
  const [first] = frames;
  const byRim = new Map<number, { bond: Bond; other: number }[]>();
  for (const bond of bonds.filter(({ lasts, start }) => lasts && start === 0)) {
    addTo(byRim, bond.f, { bond, other: bond.g });
    addTo(byRim, bond.g, { bond, other: bond.f });
  }
  const isFixedTo = (rim: number, bearer: number): boolean => {
    const place = placeOn(first[bearer], first[rim].p);
    return frames.every((frame) => distance(pointAt(frame[bearer], place), frame[rim].p) <= 2 * tolerance);
  };
  // A ball that is pushed along keeps its place too, but is touched only at its side.
  const bears = (rim: number, bearer: number): boolean => {
    const [hub, radius] = [first[rim].p, reachOf(first[rim])];
    const nearest = nearestOn(first[bearer], hub);
    return distance(nearest, hub) < radius - 2 * tolerance || nearest.y > hub.y + radius / 2;
  };
  return [...byRim].flatMap(([rim, own]) => {
    const others = own.map(({ other }) => other);
    if (markOf(rim, others, frames, tolerance) === undefined) return [];
    const gapTo = (other: number): number => distanceTo(first[other], first[rim].p);
    const axle = own
      .filter(({ bond, other }) => bond.travels && !bond.isInset && !isCircle(first[other]))
      .sort((a, b) => gapTo(a.other) - gapTo(b.other))
      .find(({ other }) => bears(rim, other) && isFixedTo(rim, other));
    return axle?.bond ?? [];
  });
}
