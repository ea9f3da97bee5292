// The closed classes of English, which WordNet leaves out.

export type OpenCategory = "noun" | "verb" | "adjective" | "adverb";

const closed = {
  determiner: `the a an this that these those some any no every each either neither another all both many few several
    much most such my your his her its our their which what whose`,
  pronoun: `i me you he him she her it we us they them this that these those who whom what which there someone somebody
    something anyone anybody anything everyone everybody everything nobody nothing myself yourself himself herself itself
    ourselves themselves mine yours hers ours theirs`,
  preposition: `aboard about above across after against along alongside amid amidst among amongst around as astride at
    atop before behind below beneath beside besides between beyond by despite down during except for from in inside into
    like near of off on onto opposite out outside over past per round since than through throughout thru till to toward towards
    under underneath unlike until unto up upon versus via with within without`,
  particle: `about across ahead along apart around aside away back by down forth in inside off on out outside over past
    through together up`,
  subordinator: `after although as because before if lest once since though till unless until when whenever where whereas
    wherever whether while whilst`,
  conjunction: "and or but nor so yet",
  modal: "can could may might must shall should will would",
  number: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion`,
  interrogative: "why when where how",
  possessive: "'s '",
};

export type ClosedCategory = keyof typeof closed;
export type Category = OpenCategory | ClosedCategory;

const listed = (words: string): ((word: string) => boolean) => {
  const set = new Set(words.split(/\s+/));
  return (word) => set.has(word);
};

const tests = Object.entries(closed).map(([category, words]) => [category, listed(words)] as const);

export function categoriesOf(word: string): ClosedCategory[] {
  if (/^[-+$£€]?\d[\d.,:/]*%?$/.test(word)) return ["number"];
  return tests.flatMap(([category, has]) => (has(word) ? (category as ClosedCategory) : []));
}

/** Function words that are also nouns, verbs, adjectives or adverbs. */
export const isAlsoOpen =
  listed(`can may might will mine like near opposite past round back inside outside above below
  behind beneath underneath before once so yet most much there down`);

export const isParticle = listed(closed.particle);
export const isNegation = listed("not n't never");
export const isNegativeDeterminer = listed("no neither");
export const isRestrictive = listed("only just merely");
export const isDisjunction = listed("or nor");
export const isRelative = listed("who whom which that");
export const isBe = listed("be am is are was were been being 's 're 'm");
export const isPerson =
  listed(`i me you he him she her we us who whom someone somebody anyone anybody everyone everybody
  nobody myself yourself himself herself ourselves`);
/** Pronouns that take "run", not "runs". */
export const isPluralPronoun = listed("i you we they these those");
export const isSingularDeterminer = listed("a an this that every each either neither another");
/** "Off the shelf" and "off of the shelf" say the same. */
export const mayTakeOf = listed("off out");

/** The words that make one preposition with a second: "next to". */
export const secondPrepositions: ReadonlyMap<string, string> = new Map(
  Object.entries({
    to: "next close due prior according adjacent",
    of: "off out inside outside ahead instead because",
  }).flatMap(([second, firsts]) => firsts.split(" ").map((first) => [first, second])),
);

/** The Penn Treebank's tags, which the paper's threads end in: `part-of-speech-dt`. */
export function tagOf(category: ClosedCategory, word: string): string {
  const tags = {
    determiner: "dt",
    pronoun: "prp",
    preposition: word === "to" ? "to" : "in",
    particle: "rp",
    subordinator: "in",
    conjunction: "cc",
    modal: "md",
    number: "cd",
    interrogative: "wrb",
    possessive: "pos",
  };
  return tags[category];
}
