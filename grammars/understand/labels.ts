import type { Category } from "./english/function-words.ts";

/** Each label of Stanford's scheme, the name that the paper's threads give it, and what its dependent is. */
const labels = new Map<string, readonly [name: string, dependent?: Category]>(
  Object.entries({
    nsubj: ["nominal-subject", "noun"],
    nsubjpass: ["nominal-passive-subject", "noun"],
    dobj: ["direct-object", "noun"],
    iobj: ["indirect-object", "noun"],
    pobj: ["prepositional-object", "noun"],
    nn: ["nn-modifier", "noun"],
    appos: ["appositional-modifier", "noun"],
    poss: ["possession-modifier", "noun"],
    tmod: ["temporal-modifier", "noun"],
    prep: ["prepositional-modifier", "preposition"],
    pcomp: ["prepositional-complement", "preposition"],
    prt: ["phrasal-verb-particle", "particle"],
    det: ["determiner", "determiner"],
    predet: ["predeterminer", "determiner"],
    num: ["numeric-modifier", "number"],
    possessive: ["possessive-modifier", "possessive"],
    amod: ["adjectival-modifier", "adjective"],
    attr: ["adjectival-complement"],
    advmod: ["adverbial-modifier", "adverb"],
    neg: ["negation-modifier", "adverb"],
    aux: ["auxiliary", "verb"],
    auxpass: ["passive-auxiliary", "verb"],
    // Stanford's scheme has no such label, but without it "the dog will run" is a question.
    inverted: ["inverted-auxiliary", "verb"],
    cop: ["copula", "verb"],
    expl: ["expletive"],
    mark: ["marker", "subordinator"],
    advcl: ["adverbial-clause-modifier", "verb"],
    ccomp: ["clausal-complement", "verb"],
    xcomp: ["xclausal-complement", "verb"],
    rcmod: ["relative-clause-modifier", "verb"],
    partmod: ["participial-modifier", "verb"],
    infmod: ["infinitival-modifier", "verb"],
    cc: ["coordination", "conjunction"],
    conj: ["conjunct"],
  }),
);

export const nameOfLabel = (label: string): string => labels.get(label)?.[0] ?? label;

export const categoryOfLabel = (label: string): Category | undefined => labels.get(label)?.[1];
