// Verbs of your own: `ambling watch john-and-mary --verbs examples/abigail/verbs.ts --only fetch,turn`.
import { type Body, ensure, nondet, oneOf } from "ambling";
import { holding, holdsAt, type Occurrence, type Seen, verbs, when } from "ambling/abigail";

/** x flips to face the other way, and not because someone who holds it does. */
const turn = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  yield* ensure(x.feet.length > 0, "it turns on its own feet");
  const i = yield* oneOf(when(seen, "FLIPPING", x));
  return { objects: [x], ...i };
});

/** x walks without y, at once picks it up, and goes on holding it for a second. */
const fetch = nondet(function* (seen: Seen): Body<Occurrence> {
  const taking = yield* verbs["pick-up"](seen);
  const [x, y] = taking.objects;
  const going = yield* verbs.walk(seen);
  yield* ensure(going.objects[0] === x, "the same one walks");
  yield* ensure(
    going.end <= taking.start && taking.start - going.end < 6 * seen.moment,
    "it walks just before",
  );
  yield* ensure(holdsAt(holding(seen, x, y), taking.end + 6 * seen.moment), "it keeps it");
  return { objects: [x, y], start: going.start, end: taking.end };
});

export default { turn, fetch };
