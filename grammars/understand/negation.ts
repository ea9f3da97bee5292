// The paper has no example with "not", so its rules would give a sentence the meaning of its opposite. A negation that
// no rule has read is therefore put around what it denies, in the form that the paper gives a question.
import { isNegativeDeterminer } from "./english/function-words.ts";
import type { Root } from "./root.ts";
import { nodesOf, Structure } from "./structure.ts";
import { hasType, threadOf, type Word } from "./thread.ts";
import type { Universe } from "./universe.ts";

const negation = threadOf(["derived", "negation"]);

const isOfNoun = ({ thread }: Structure): boolean => hasType(thread, "determiner");

export function isNegating(link: Structure): boolean {
  if (!link.isLink || !link.parts.every(({ word }) => word)) return false;
  return isOfNoun(link)
    ? isNegativeDeterminer(link.parts[1].word!.text)
    : hasType(link.thread, "negation-modifier");
}

/**
 * What a negation of some word denies: the first representation that the word heads and that is still whole, since a
 * later one is a question or a cause about it. Failing that, it is the word itself, or what took in its links.
 */
function scopeOf(word: Word, isNoun: boolean, universe: Universe): Structure | undefined {
  const nodes = universe.roots.flatMap(({ structure }) => (structure.isLink ? [] : nodesOf(structure)));
  const [parse, ...steps] = universe.steps();
  const whole = steps
    .flatMap(({ cause }) => cause!.made)
    .filter(({ structure }) => nodes.some(({ key }) => key === structure.key));
  const own = parse.roots.filter(({ head }) => head.id === word.id);
  const takesIn = ({ support }: Root): boolean => own.some((link) => (link.support & support) !== 0n);
  return (
    whole.find(({ head }) => !isNoun && head.id === word.id)?.structure ??
    nodes.find((node) => node.word?.id === word.id) ??
    whole.find(takesIn)?.structure
  );
}

/** A universe's roots, without the link of each negation that has found its scope. */
export function withNegations(universe: Universe): readonly Root[] {
  const denials = universe.roots.flatMap((root) => {
    if (!isNegating(root.structure)) return [];
    const [denied, negator] = root.structure.parts.map(({ word }) => word!);
    const scope = scopeOf(denied, isOfNoun(root.structure), universe);
    return scope ? [{ root, negator, scope }] : [];
  });
  if (denials.length === 0) return universe.roots;
  const negated = ({ kind, word, thread, parts, key }: Structure): Structure =>
    denials
      .filter(({ scope }) => scope.key === key)
      .reduceRight(
        (inner, { negator }) =>
          new Structure("derivative", negation, [new Structure("derivative", negator, [inner])]),
        new Structure(kind, word ?? thread, parts.map(negated)),
      );
  return universe.roots
    .filter((root) => !denials.some((denial) => denial.root === root))
    .map((root) => (root.structure.isLink ? root : { ...root, structure: negated(root.structure) }));
}
