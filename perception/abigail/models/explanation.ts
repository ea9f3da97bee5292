// The search for the cheapest joints and layers that keep a picture from collapsing (Siskind 1992, §8.2.1).
//
// Each program finds something that moves in imagination, chooses a hypothesis that could hold it, and
// imagines again. Any layers are cheaper than a joint, so joints are sought with every possible layer
// granted, and then the fewest layers that do as well.
import { LimitError } from "../../../engine/limits.ts";
import { between, cost, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body, Program } from "../../../engine/program.ts";
import { search } from "../../../engine/search.ts";
import { distinct, type Pair } from "../components.ts";
import { totalMass } from "../geometry/figure.ts";
import { isFreeTo } from "../imagination/moves.ts";
import { type Foreground, pick, type Scene, stands } from "../imagination/scene.ts";

/** A joint that there is evidence for. */
export interface Candidate extends Pair {
  readonly price: number;
  /** It was a joint in the frame before. While it holds, a body that needs a joint is offered no other. */
  readonly isBelieved: boolean;
  /** It is no explanation for a body that stands on the ground. */
  readonly isCoincidence: boolean;
}

/** What it costs to leave a body unexplained. Each is dearer than any joint. */
const prices = { stable: 0, unsteady: 40, falling: 80 };

/** Past this many steps times hypotheses, a search settles for its first explanation, trying cheap hypotheses first. */
const mostWork = 200_000;

function instabilityOf(scene: Scene, body: Foreground): number {
  if (isFreeTo(scene, "fall", body)) return prices.falling;
  return isFreeTo(scene, "topple", body) || isFreeTo(scene, "slide", body) ? prices.unsteady : prices.stable;
}

/** A partial explanation. */
interface Draft {
  readonly scene: Scene;
  /** The bodies that have yet to be imagined, lightest first. */
  readonly doubtful: readonly Foreground[];
  readonly open: readonly Candidate[];
  /** Joints that another branch tries. Their two figures must stay in different bodies, or it would be repeated. */
  readonly refused: readonly Candidate[];
  /** A figure of each body that was left unexplained, which is not paid for again when it grows. */
  readonly abandoned: readonly number[];
}

const lightestFirst = ({ figures }: Scene, bodies: readonly Foreground[]): Foreground[] =>
  bodies
    .map((body) => ({ body, mass: totalMass(pick(figures, body)) }))
    .sort((a, b) => a.mass - b.mass)
    .map(({ body }) => body);

/** The cheapest joint from a body to each other body. Any dearer one between the two would hold no more. */
function remediesFor({ scene, open, refused }: Draft, body: Foreground): Candidate[] {
  const across = ({ f, g }: Pair): Foreground | undefined => {
    const [a, b] = [scene.bodies[f], scene.bodies[g]];
    return a === b ? undefined : a === body ? b : b === body ? a : undefined;
  };
  const believed = open.filter((joint) => joint.isBelieved && across(joint));
  const offered = (believed.length > 0 ? believed : open).filter(
    (joint) => across(joint) && !(joint.isCoincidence && stands(scene, body)),
  );
  const taken = new Set(refused.map(across));
  return offered.filter((joint) => !taken.has(across(joint)) && taken.add(across(joint)));
}

/** The first body that moves in imagination, with the joints that might hold it and the price of leaving it. */
function faultIn(
  draft: Draft,
): { rest: Draft; remedies: Candidate[]; figure: number; price: number } | undefined {
  for (const [index, body] of draft.doubtful.entries()) {
    const price = body.some((f) => draft.abandoned.includes(f)) ? 0 : instabilityOf(draft.scene, body);
    if (price === 0) continue;
    const rest = { ...draft, doubtful: draft.doubtful.slice(index + 1) };
    return { rest, remedies: remediesFor(draft, body), figure: body[0], price };
  }
  return undefined;
}

function withJoint(draft: Draft, { f, g }: Pair, refused: readonly Candidate[]): Draft {
  const parts = [draft.scene.bodies[f], draft.scene.bodies[g]];
  const whole = parts.flat();
  const scene = {
    ...draft.scene,
    bodies: draft.scene.bodies.map((body) => (parts.includes(body) ? whole : body)),
  };
  const doubtful = lightestFirst(scene, [...draft.doubtful.filter((body) => !parts.includes(body)), whole]);
  return { ...draft, scene, doubtful, refused: [...draft.refused, ...refused] };
}

function withoutHelp(draft: Draft, figure: number, refused: readonly Candidate[]): Draft {
  return { ...draft, refused: [...draft.refused, ...refused], abandoned: [...draft.abandoned, figure] };
}

const joined = nondet(function* (draft: Draft): Body<readonly Candidate[]> {
  const fault = faultIn(draft);
  if (fault === undefined) return [];
  const { rest, remedies, figure, price } = fault;
  const choice = yield* between(0, remedies.length);
  if (choice === remedies.length) {
    yield* cost(price);
    return yield* joined(withoutHelp(rest, figure, remedies));
  }
  const joint = remedies[choice];
  yield* cost(joint.price);
  return [joint, ...(yield* joined(withJoint(rest, joint, remedies.slice(0, choice))))];
}, "joints");

function withLayer(scene: Scene, { f, g }: Pair): Scene {
  const barriers = scene.barriers.with(f, [...scene.barriers[f], g]).with(g, [...scene.barriers[g], f]);
  return { ...scene, barriers };
}

const layered = nondet(function* (
  scene: Scene,
  body: Foreground,
  open: readonly Pair[],
  goal: number,
): Body<readonly Pair[]> {
  if (instabilityOf(scene, body) <= goal) return [];
  const layer = yield* oneOf(open);
  yield* cost(1);
  return [
    layer,
    ...(yield* layered(withLayer(scene, layer), body, open.slice(open.indexOf(layer) + 1), goal)),
  ];
}, "layers");

export interface Explanation<T> {
  readonly needed: readonly T[];
  /** The search stopped at its bound, so there may be a cheaper one. */
  readonly isCutShort: boolean;
}

function cheapest<T>(program: Program<readonly T[]>, hypotheses: number): Explanation<T> {
  try {
    const [best = []] = search(program, {
      strategy: "best-first",
      limits: { steps: Math.ceil(mostWork / hypotheses) },
    });
    return { needed: best, isCutShort: false };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const [first = []] = search(program);
    return { needed: first, isCutShort: true };
  }
}

/** The cheapest joints for the bodies that some candidates link. `scene` grants every possible layer. */
export function cheapestJoints<C extends Candidate>(scene: Scene, candidates: readonly C[]): Explanation<C> {
  const bodies = distinct(candidates.flatMap(({ f, g }) => [scene.bodies[f], scene.bodies[g]]));
  const draft = {
    scene,
    doubtful: lightestFirst(scene, bodies),
    open: candidates.toSorted((a, b) => a.price - b.price),
    refused: [],
    abandoned: [],
  };
  return cheapest(joined(draft), candidates.length) as Explanation<C>;
}

/** The fewest of some same-layer assertions that make a body as steady as all of them would. */
export function cheapestLayers(
  scene: Scene,
  body: Foreground,
  candidates: readonly Pair[],
): Explanation<Pair> {
  const none = { needed: [], isCutShort: false };
  const present = instabilityOf(scene, body);
  if (present === prices.stable) return none;
  const goal = instabilityOf(candidates.reduce(withLayer, scene), body);
  return goal < present ? cheapest(layered(scene, body, candidates, goal), candidates.length) : none;
}
