// Supports that are not needed, such as the third box under a plank. The fewest layers would leave them out.
import { keyOf, keysOf, neighboursOf, type Pair } from "../components.ts";
import { isFreeTo } from "../imagination/moves.ts";
import { type Scene, stands } from "../imagination/scene.ts";
import type { Bond } from "./encounters.ts";

/**
 * A touch for each two bodies that are not yet in contact, if it lasts the whole movie and would by itself keep one
 * from falling. A shorter one may be a hand that only comes near.
 */
export function spareSupports(scene: Scene, bonds: readonly Bond[], touches: readonly Pair[]): Pair[] {
  const { bodies, barriers, figures } = scene;
  const lasting = keysOf(bonds.filter(({ lasts }) => lasts));
  const between = ({ f, g }: Pair): number => keyOf(bodies[f][0], bodies[g][0]);
  const linked = new Set(barriers.flatMap((others, f) => others.map((g) => between({ f, g }))));
  const bears = (touch: Pair): boolean => {
    const alone = { ...scene, barriers: neighboursOf(figures.length, [touch]) };
    return [bodies[touch.f], bodies[touch.g]].some(
      (body) => !stands(scene, body) && !isFreeTo(alone, "fall", body),
    );
  };
  const spare: Pair[] = [];
  for (const touch of touches) {
    const { f, g } = touch;
    if (bodies[f] === bodies[g] || !lasting.has(keyOf(f, g)) || linked.has(between(touch)) || !bears(touch))
      continue;
    linked.add(between(touch));
    spare.push(touch);
  }
  return spare;
}
