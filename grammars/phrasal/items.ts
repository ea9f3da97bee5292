// What a phrase shows of its meaning: the symbol at the top, and the places that are still open.
import { interned } from "../../engine/structure.ts";
import { Trie } from "../../engine/trie.ts";
import { constant, type Meaning, term, variable } from "../meanings/meaning.ts";

/** A name with as many variables as it takes arguments, such as `loc(?0)`. */
export function symbolOf(meaning: Meaning): Meaning {
  return meaning.args.length === 0
    ? meaning
    : term(meaning.name, ...meaning.args.map((_, index) => variable(index)));
}

/** One argument of a symbol, counted from 0, such as `0(loc(?0))`. */
export function slotOf(symbol: Meaning, index: number): Meaning {
  return term(String(index), symbol);
}

/** The slot that a whole meaning fills. */
export const root: Meaning = constant("root");

export interface Hole {
  readonly slot: Meaning;
  /** What must fill it, if the meaning is known. */
  readonly wanted: Meaning | undefined;
  /** Whether it was passed up from a phrase that filled another hole. */
  readonly isInherited: boolean;
}

export class Item {
  readonly symbol: Meaning;
  readonly holes: readonly Hole[];

  constructor(symbol: Meaning, holes: readonly Hole[]) {
    this.symbol = symbol;
    this.holes = holes;
  }

  get [interned](): true {
    return true;
  }
}

/** An utterance, and the items that its phrases have, of which equal ones are one object. */
export class Chart {
  readonly words: readonly string[];
  readonly text: string;
  readonly holes = new Trie<Hole>();
  readonly items = new Trie<Item>();

  constructor(words: readonly string[]) {
    this.words = words;
    this.text = words.join(" ");
  }

  get [interned](): true {
    return true;
  }
}

export const chartOf = (words: readonly string[]): Chart => new Chart(words);

/** Beyond the ends of the utterance it is empty. */
export const wordAt = ({ words }: Chart, position: number): string => words[position] ?? "";

function holeOf(chart: Chart, slot: Meaning, wanted: Meaning | undefined, isInherited: boolean): Hole {
  return (chart.holes.child(isInherited).child(wanted).child(slot).value ??= { slot, wanted, isInherited });
}

/** A symbol with all its arguments open. */
export function bare(chart: Chart, symbol: Meaning, wanted: Meaning | undefined): Item {
  const holes = symbol.args.map((_, index) =>
    holeOf(chart, slotOf(symbol, index), wanted?.args[index], false),
  );
  const node = holes.reduce((node, hole) => node.child(hole), chart.items.child(symbol));
  return (node.value ??= new Item(symbol, holes));
}

/** An item with the hole at a place filled. The filler's own hole, if it has one, takes that place. */
export function filled(chart: Chart, { symbol, holes }: Item, place: number, passed: Hole | undefined): Item {
  const inherited = passed && holeOf(chart, passed.slot, passed.wanted, true);
  let node = chart.items.child(symbol);
  for (let index = 0; index < holes.length; index++)
    if (index !== place) node = node.child(holes[index]);
    else if (inherited) node = node.child(inherited);
  return (node.value ??= new Item(
    symbol,
    inherited ? holes.with(place, inherited) : holes.toSpliced(place, 1),
  ));
}
