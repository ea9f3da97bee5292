// How far one figure can move before another on its layer stops it (Siskind 1992, §9.2 and §9.3).
//
// Two figures can begin or cease to overlap only when an end or a centre of one crosses a line or a circle
// that the other fixes. Those moments are found analytically, and one look between each two of them tells
// a barrier from a graze. So tangential movement and touching barriers need no cases of their own.
import { circleAbout, crossings, type Curve, curveOf, lineThrough } from "../geometry/curves.ts";
import {
  anchorsOf,
  directionOf,
  type Figure,
  girthOf,
  isCircle,
  mapped,
  reachOf,
} from "../geometry/figure.ts";
import { clearance, encloses, flushStretch } from "../geometry/meeting.ts";
import { distance, dot, leftOf, length, plus, scaled, unit } from "../geometry/point.ts";
import { type Motion, Translation } from "./motion.ts";

/** The curves that an anchor of f is on when f is just touching g. */
function lociOf(f: Figure, g: Figure): Curve[] {
  const girth = girthOf(f);
  if (girth === 0) return [curveOf(g)];
  if (isCircle(g)) return [reachOf(g) + girth, Math.abs(reachOf(g) - girth)].map((r) => circleAbout(g.p, r));
  const normal = unit(leftOf(directionOf(g)));
  return [girth, -girth].map((offset) => lineThrough(plus(g.p, scaled(normal, offset)), directionOf(g)));
}

/** The amounts at which an anchor of f meets g, but for those within the tolerance of the start. */
function arrivals(f: Figure, g: Figure, motion: Motion, tolerance: number): number[] {
  const loci = lociOf(f, g);
  return anchorsOf(f).flatMap((point) =>
    length(motion.velocityAt(point)) * Math.PI <= tolerance
      ? []
      : loci
          .flatMap((locus) => crossings(motion.pathOf(point), locus))
          .filter((place) => distance(point, place) > 2 * tolerance)
          .map((place) => motion.amountBetween(point, place)),
  );
}

/**
 * Whether a segment that lies along another would move into it. `side` is 1 if it is known to lie on the
 * left of the other and -1 if on the right. Otherwise it may only slide along it (§9.3.3).
 */
function pressesOn(f: Figure, g: Figure, motion: Motion, side: number, tolerance: number): boolean {
  const stretch = flushStretch(f, g, tolerance);
  if (stretch === undefined) return false;
  const normal = unit(leftOf(directionOf(g)));
  // A translation is judged by where it would leave f once it had passed along g.
  const scale = motion instanceof Translation ? reachOf(f) + reachOf(g) : 1;
  return stretch.some((point) => {
    const away = scale * dot(motion.velocityAt(point), normal);
    return Math.abs(away) > 2 * tolerance && side * away <= 0;
  });
}

/** The amount, up to `most`, by which f can move before g stops it. */
export function barrierLimit(
  f: Figure,
  g: Figure,
  motion: Motion,
  most: number,
  side: number,
  tolerance: number,
): number {
  if (pressesOn(f, g, motion, side, tolerance)) return 0;
  const after = (amount: number): Figure => mapped(f, (point) => motion.carry(point, amount));
  const nesting = (moved: Figure): boolean => encloses(g, moved, tolerance) || encloses(moved, g, tolerance);
  // What overlaps from the start was seen so, and is only kept from going deeper.
  const deepest = Math.min(-tolerance, clearance(f, g) * 1.001);
  const trespasses = (moved: Figure): boolean => {
    const gap = clearance(moved, g);
    return gap < deepest || (gap > tolerance && nesting(moved) !== nesting(f));
  };
  const moments = [...arrivals(f, g, motion, tolerance), ...arrivals(g, f, motion.reversed(), tolerance)]
    .filter((amount) => amount > 0 && amount < most)
    .sort((a, b) => a - b);
  let start = 0;
  for (const end of [...moments, most]) {
    // Not midway, where two equal circles that met head-on would coincide and seem only to touch.
    const between = after(start + 0.4 * (end - start));
    const moved = after(end);
    if (trespasses(between) || trespasses(moved)) return start;
    if (pressesOn(moved, g, motion, side, tolerance)) return end;
    start = end;
  }
  return most;
}
