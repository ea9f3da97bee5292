// Reads the meaning off a derivation. The calls themselves give only items, so that they can be packed.
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Decided } from "../../engine/operators/decisions.ts";
import { type Meaning, term } from "../meanings/meaning.ts";
import type { Mode } from "./decisions.ts";

/** A meaning with holes, as a function of what fills them. */
interface Fragment {
  readonly holes: number;
  with(fillers: readonly Meaning[]): Meaning;
}

function symbolic(symbol: Meaning): Fragment {
  const holes = symbol.args.length;
  return { holes, with: (fillers) => (holes === 0 ? symbol : term(symbol.name, ...fillers)) };
}

function linked(head: Fragment, place: number, filler: Fragment): Fragment {
  return {
    holes: head.holes - 1 + filler.holes,
    with: (fillers) =>
      head.with(
        fillers.toSpliced(place, filler.holes, filler.with(fillers.slice(place, place + filler.holes))),
      ),
  };
}

/** Undefined for words that say nothing. */
export function fragmentOf({ children, assumptions }: DerivationTree): Fragment | undefined {
  const fragments = children.flatMap((child) => fragmentOf(child) ?? []);
  for (const [, decided] of assumptions) {
    const { name, args } = decided as Decided;
    if (name === "brings") fragments.push(symbolic(args[0] as Meaning));
    if (name !== "links") continue;
    const [mode, , , place, , child] = args as [Mode, boolean, boolean, number, Meaning, Meaning];
    if (mode === "silent filler") fragments.push(symbolic(child));
    if (mode === "silent head") fragments.reverse();
    if (mode !== "whole") fragments.push(linked(fragments.shift()!, place, fragments.shift()!));
  }
  return fragments.at(0);
}

export function assemble(derivation: DerivationTree): Meaning {
  return fragmentOf(derivation)!.with([]);
}
