// A corpus has its own names for slots, and may leave some out. This is how the learner sees it and the known words.
import { addTo } from "../../engine/multimap.ts";
import { nodesOf, rewritten, type Script } from "../../grammars/worden/script.ts";
import { isUp } from "../../grammars/worden/trumps.ts";
import { isVariable } from "../../grammars/worden/values.ts";
import { changed, type Word } from "../../grammars/worden/word.ts";

export interface View {
  /** With `is` and the slot that says what a node is in one another's places. Twice gives the script back. */
  swapped(script: Script): Script;
  /** A known word, swapped, and without the slots that no meaning has. Those tell neither for it nor against it. */
  observable(word: Word): Word;
}

export function viewOf(meanings: readonly Script[], prior: readonly Word[]): View {
  const values = new Map<string, string[]>();
  for (const { slots } of meanings.flatMap(nodesOf))
    for (const [name, value] of slots) addTo(values, name, value);
  const variety = (name: string): number =>
    new Set(values.get(name)!.filter((value) => !isVariable(value))).size;
  const hasIs = values.has("is") || prior.some(({ meaning }) => meaning.slots.has("is"));
  const [kind = "is"] = hasIs
    ? []
    : [...values.keys()]
        .map((name) => ({ name, size: variety(name) }))
        .sort((a, b) => b.size - a.size)
        .map(({ name }) => name);
  const other = (name: string): string => (name === kind ? "is" : name === "is" ? kind : name);
  const swapped = (script: Script): Script =>
    kind === "is"
      ? script
      : rewritten(script, (node) =>
          node.with({ slots: new Map(Array.from(node.slots, ([name, value]) => [other(name), value])) }),
        );
  const isObserved = (name: string): boolean =>
    isUp(name) || name === "is" || name === "id" || values.has(name);
  return {
    swapped,
    observable: (word) =>
      changed(word, (script) => swapped(rewritten(script, (node) => node.keeping(isObserved)))),
  };
}
