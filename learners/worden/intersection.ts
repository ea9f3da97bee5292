// The one word that some examples are all cases of (Worden 1996, §3.8).
import { includes, isEmpty } from "../../grammars/worden/algebra.ts";
import { mIntersect } from "../../grammars/worden/m-algebra.ts";
import { rewritten, Script } from "../../grammars/worden/script.ts";
import { isFirm } from "../../grammars/worden/trumps.ts";
import { isVariable } from "../../grammars/worden/values.ts";
import { changed, mScriptOf, tidiedWord, type Word, wordOf } from "../../grammars/worden/word.ts";
import type { Example } from "./example.ts";

/** So that nodes are paired by their places in the word, and not by how alike two arguments happen to be. */
function placed(example: Example): Script {
  return rewritten(mScriptOf(example), (node) => {
    const place = node.marks[0]?.slice(1) ?? node.slots.get("role")?.replace(/^\?.*/, "?");
    return place === undefined ? node : new Script(`${node.type} ${place}`, node);
  });
}

/** The broad m-intersection of some examples. */
export function intersectionOf(examples: readonly Example[]): Word | undefined {
  const common = examples
    .map(placed)
    .reduce((found, next) => (includes(next, found) ? found : mIntersect(found, next, { broad: true })!));
  const word = wordOf(
    rewritten(common, (node) => new Script(node.type.split(" ")[0], node)),
    1,
  );
  return word && withoutAccidents(word);
}

/** Variables in other slots come of two values that happened to vary together, and a bare role of two bits of clutter. */
function withoutAccidents(word: Word): Word {
  const isMeant = (name: string, value: string): boolean =>
    !isVariable(value) || isFirm(name) || name === "id" || name === "role";
  const isBare = (node: Script): boolean =>
    !node.hasMarks && isEmpty(node.keeping((name) => name !== "role"));
  const tidy = tidiedWord(changed(word, (script) => rewritten(script, (node) => node.keeping(isMeant))));
  return changed(tidy, (script) =>
    rewritten(script, (node) => node.mapping((child) => (isBare(child) ? undefined : child))),
  );
}
