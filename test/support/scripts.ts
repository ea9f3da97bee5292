import fc from "fast-check";
import { closure, nodesOf, rewritten, Script, tidied } from "../../grammars/worden/script.ts";

const classes = ["a", "b", "a.x", "a.y", "a.x.z"];

/** Small random scripts, with a root of one type. */
export function scripts({ variables = true, arrows = true, depth = 2 } = {}) {
  const value = fc.constantFrom(...classes, ...(variables ? ["?1", "?2"] : []));
  const slots = fc.array(fc.tuple(fc.constantFrom("is", "size", "id"), value), { maxLength: 3 });
  const node = (types, left) =>
    fc
      .tuple(
        fc.constantFrom(...types),
        slots,
        left === 0
          ? fc.constant([])
          : fc.array(node(["entity", "entity", "event"], left - 1), { maxLength: left + 1 }),
        fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: arrows ? 2 : 0 }),
      )
      .map(([type, pairs, children, order]) => {
        const forward = order.filter(([i, j]) => i < j && j < children.length);
        return new Script(type, { slots: new Map(pairs), children, arrows: closure(forward) });
      });
  return node(["event"], depth).map(tidied);
}

/** The same script, with its sisters reversed and its variables renamed. */
export const disguised = (script) =>
  rewritten(script, (node) => {
    const last = node.children.length - 1;
    return node.with({
      slots: new Map(
        [...node.slots].reverse().map(([name, value]) => [name, value[0] === "?" ? `${value}x` : value]),
      ),
      children: node.children.toReversed(),
      arrows: node.arrows.map(([i, j]) => [last - i, last - j]),
    });
  });

/** Inclusion by trying every map of nodes, with none of the algebra's code. */
export function plainlyIncludes(whole, part) {
  function* maps(a, b, bound) {
    if (a.type !== b.type) return;
    for (const [name, value] of a.slots) {
      const found = b.slots.get(name);
      if (found === undefined) return;
      if (value[0] !== "?" ? !`${found}.`.startsWith(`${value}.`) : (bound[value] ?? found) !== found) return;
      if (value[0] === "?") bound = { ...bound, [value]: found };
    }
    function* rest(places, given) {
      if (places.length === a.children.length) {
        if (a.arrows.every(([i, j]) => b.precedes(places[i], places[j]))) yield given;
      } else
        for (const [place, child] of b.children.entries())
          if (!places.includes(place))
            for (const more of maps(a.children[places.length], child, given))
              yield* rest([...places, place], more);
    }
    yield* rest([], bound);
  }
  return !maps(part, whole, {}).next().done;
}

/** A script with some of its slots and branches taken away, by the given coin tosses. */
export function thinned(script, tosses) {
  let turn = 0;
  const keeps = () => tosses[turn++ % tosses.length];
  return tidied(
    rewritten(script, (node) => node.keeping(keeps).mapping((child) => (keeps() ? child : undefined))),
  );
}

export const tosses = fc.array(fc.nat(3).map(Boolean), { minLength: 7, maxLength: 23 });

/** With a lone trump on one node. */
export const trumped = (script, place) => {
  const nodes = nodesOf(script);
  let turn = place % nodes.length;
  return rewritten(script, (node) => (turn-- === 0 ? node.with({ marks: ["!t"] }) : node));
};
