import { boxOf, centreOfMass, massOf } from "../geometry/figure.ts";
import { clearance, rimOf } from "../geometry/meeting.ts";
import type { Point } from "../geometry/point.ts";
import { pick } from "../imagination/scene.ts";
import type { Footage, Frame } from "../movie.ts";

/** An object, a part of one, or the ground, which has no figures. */
export interface Thing {
  /** Their places in the footage. */
  readonly figures: readonly number[];
  /** The figure that the others hang on, such as a torso. */
  readonly root: number;
  /** Its root is a circle that has all its other figures inside. */
  readonly isRound: boolean;
  /** The longer side of its box in the first frame, in the units of `shiftOf`. */
  readonly size: number;
  /** The ends of its limbs that are its lowest at first, or often. Only a thing whose joints turn has feet. */
  readonly feet: readonly Thing[];
  /** The other ends of its limbs, if its joints turn or it has a head. */
  readonly hands: readonly Thing[];
  /** Its circles that turn, if it is not round and has no limbs. */
  readonly wheels: readonly Thing[];
}

const noParts = { feet: [], hands: [], wheels: [] };

export const ground: Thing = { figures: [], root: -1, isRound: false, size: Infinity, ...noParts };

export const positionOf = ({ figures, root, isRound }: Thing, frame: Frame): Point =>
  isRound ? frame[root].p : centreOfMass(pick(frame, figures));

/** Some figures as a thing without parts. */
export function thingOf(figures: readonly number[], { frames: [first], tolerance }: Footage): Thing {
  const own = pick(first, figures);
  const rim = rimOf(own, tolerance);
  const touches = own.map((f) => own.filter((g) => Math.abs(clearance(f, g)) <= tolerance).length);
  const [central] = [...own.keys()].sort(
    (a, b) => touches[b] - touches[a] || massOf(own[b]) - massOf(own[a]),
  );
  const { left, right, bottom, top } = boxOf(own);
  return {
    figures,
    root: figures[rim ? own.indexOf(rim) : central],
    isRound: rim !== undefined,
    size: Math.max(right - left, top - bottom),
    ...noParts,
  };
}
