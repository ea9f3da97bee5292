// Nouns, names and adjectives.

const plurals: Readonly<Record<string, string>> = {
  man: "men",
  woman: "women",
  child: "children",
  person: "people",
  mouse: "mice",
  fish: "fish",
  sheep: "sheep",
  knife: "knives",
};

export const withS = (stem: string): string =>
  stem.replace(/(s|sh|ch|x|o)$/, "$1e").replace(/([^aeiou])y$/, "$1ie") + "s";

const male = ", sex:male";
const female = ", sex:female";

/** A class, what else its members have, and their names. A name that is its class's own stands for all of it. */
type Group = readonly [kind: string, traits: string, names: string];

const common: readonly Group[] = [
  ["being.human", male, "boy man bishop king uncle brother"],
  ["being.human", female, "girl woman actress queen aunt sister"],
  ["being.human", "", "child baby teacher doctor farmer friend"],
  ["being.animal", "", "dog cat horse cow sheep mouse bird duck rabbit pig"],
  ["thing.food", "", "biscuit cake fish apple banana egg carrot sandwich lollipop pie"],
  [
    "thing.object",
    "",
    "lamp ball balloon doll book cup box chair table door window hat shoe key knife boat car",
  ],
  ["place", "", "park garden kitchen school shop house river"],
];

/** Bland words, for what has no word of its own. */
const general = { person: "being.human", animal: "being.animal", thing: "thing", place: "place" };

const proper: readonly Group[] = [
  ["being.human", male, "fred john charlie peter bill tom"],
  ["being.human", female, "lucy anna mary madge sue jane"],
  ["place", "", "london paris rome"],
];

const adjectives: readonly Group[] = [
  ["size", "", "big small tall heavy"],
  ["colour", "", "red green blue yellow black white"],
  ["state", "", "old new clean dirty wet cold"],
  ["mood", "is:being, ", "hungry angry happy sad tired clever"],
];

const each = (
  groups: readonly Group[],
  lines: (name: string, kind: string, traits: string) => string[],
): string[] =>
  groups.flatMap(([kind, traits, names]) =>
    names.split(" ").flatMap((name) => lines(name, `${kind}.${name}`, traits)),
  );

const onset = (name: string): string => `~onset:${/^[aeiou]/.test(name) ? "vowel" : "consonant"}`;

const noun = (name: string, kind: string, traits: string): string[] => [
  `${name} => entity(is:${kind}${traits}, number:singular, person:third, ^form:noun, ${onset(name)}) @ 12`,
  `${plurals[name] ?? withS(name)} => entity(is:${kind}${traits}, number:plural, person:third, ^form:noun) @ 5`,
];

export const nouns = (): string[] => [
  ...each(common, noun),
  ...Object.entries(general).flatMap(([name, kind]) => noun(name, kind, "")),
];

export const names = (): string[] =>
  each(proper, (name, kind, traits) => [
    `${name} => entity(is:${kind}${traits}, number:singular, person:third) @ 30`,
  ]);

export const adjectiveSenses = (): string[] =>
  each(adjectives, (name, kind, host) => [
    `${name} entity(!a, ${host}^form:noun) => entity(=a, ^form:noun, ${onset(name)}, property(is:${kind})) @ 10`,
    `${name} => property(is:${kind}) @ 3`,
  ]);
