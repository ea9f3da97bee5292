// The other closed classes.
import { object, subjects } from "./verbs.ts";

const rows = (text: string): string[] => text.trim().split(/\s*\n\s*/);

export const determiners = (): string[] =>
  rows(`
    the entity(!a, ^form:noun) => entity(=a, det:the) @ 500
    a entity(!a, number:singular, ^form:noun, ~onset:consonant) => entity(=a, det:a) @ 200
    an entity(!a, number:singular, ^form:noun, ~onset:vowel) => entity(=a, det:a) @ 30
    every entity(!a, number:singular, ^form:noun) => entity(=a, det:every) @ 30
    this entity(!a, number:singular, ^form:noun) => entity(=a, det:this) @ 30
    some entity(!a, number:plural, ^form:noun) => entity(=a, det:some) @ 40
    two entity(!a, number:plural, ^form:noun) => entity(=a, det:two) @ 25
    entity(!a, is:being, ~case:possessor) 's entity(!b, ^form:noun) => entity(=b, det:the, entity(=a, role:owner)) @ 70
  `);

/** The subject, the object, the possessive and the reflexive, and whom they stand for. */
const persons: readonly (readonly [forms: string, traits: string])[] = [
  ["i me my myself", "is:being.human, number:singular, person:local.first"],
  ["you you your yourself", "is:being.human, number:singular, person:local.second"],
  ["we us our ourselves", "is:being.human, number:plural, person:local.first"],
  ["he him his himself", "is:being, number:singular, person:third, sex:male"],
  ["she her her herself", "is:being, number:singular, person:third, sex:female"],
  ["it it its itself", "is:thing, number:singular, person:third"],
  ["they them their themselves", "is:being, number:plural, person:third"],
];

export const pronouns = (): string[] => [
  ...persons.flatMap(([forms, traits]) => {
    const [subject, other, possessive, reflexive] = forms.split(" ");
    const own = traits.includes("third") ? `${traits}, ref:other` : traits;
    return [
      `${subject} => entity(${own}, ~case:subject) @ 30`,
      `${other} => entity(${own}, ~case:object) @ 25`,
      `${possessive} entity(!a, ^form:noun) => entity(=a, det:the, entity(role:owner, ${own})) @ 14`,
      `${reflexive} => entity(${traits}, ref:self, ~case:object) @ 12`,
    ];
  }),
  "someone => entity(is:being.human, number:singular, person:third) @ 10",
  "something => entity(is:thing, number:singular, person:third) @ 10",
];

/** A modifier of a clause, and of a verb phrase of any form. */
function modifier(host: string, after: string, adds: string, uses: number): string[] {
  const form = ", ^form:?f, ^subject:?r";
  return ["", form].map(
    (up) =>
      `event(!e${host && `, ${host}`}${up}) ${after} => event(=e${up}, ${adds}) @ ${up ? Math.ceil(uses / 3) : uses}`,
  );
}

const phrase = (sound: string, kind: string): string => `${sound} ${object("a", kind && `is:${kind}`)}`;

export const prepositions = (): string[] => [
  ...modifier("is:move", phrase("to", "place"), "entity(=a, role:goal)", 150),
  ...modifier("is:move", phrase("from", "place"), "entity(=a, role:source)", 50),
  ...modifier("is:transfer", phrase("to", "being"), "entity(=a, role:goal)", 60),
  ...modifier("", phrase("with", ""), "entity(=a, role:companion)", 60),
  ...modifier("", phrase("in", "place"), "entity(=a, role:location)", 60),
  ...modifier("", phrase("for", "being"), "entity(=a, role:beneficiary)", 30),
  `event(!e, ^form:passive, ^subject:?r) ${phrase("by", "being")} => event(=e, ^form:passive, ^subject:?r, entity(=a, role:agent)) @ 110`,
  ...[
    ["with", "", "companion"],
    ["on", "thing.object", "support"],
    ["under", "thing.object", "cover"],
    ["near", "", "neighbour"],
  ].map(
    ([sound, kind, role]) =>
      `entity(!n, ^form:noun, ~onset:?o) ${phrase(sound, kind)} => entity(=n, ^form:noun, ~onset:?o, entity(=a, role:${role})) @ 12`,
  ),
];

export const adverbs = (): string[] => [
  ...modifier("is:move", "home", "entity(role:goal, is:place.home)", 60),
  ...["quickly", "slowly", "quietly", "boldly", "often", "again"].flatMap((sound) =>
    modifier("", sound, `property(is:manner.${sound.replace(/ly$/, "")})`, 20),
  ),
];

const both = (type: string): string => `${type}(=a, role:first), ${type}(=b, role:second)`;

const joined = (sound: string, second: string, traits: string, uses: number): string =>
  `entity(!a) ${sound} entity(!b${second && `, ${second}`}) => entity(is:&, join:${sound}, ${traits}, ${both("entity")}) @ ${uses}`;

export const conjunctions = (): string[] => [
  joined("and", "", "number:plural, person:third", 40),
  // A verb agrees with the nearer of two alternatives.
  joined("or", subjects.third, subjects.third, 8),
  joined("or", subjects.plural, "number:plural, person:third", 3),
  ...[subjects.first, subjects.second].map((traits) => joined("or", traits, traits, 1)),
  ...modifier("", "when event(!w)", "event(=w, role:time)", 25),
  ...modifier("", "because event(!w)", "event(=w, role:cause)", 20),
  ...["and", "or"].flatMap((sound, rarity) =>
    rows(`
      event(!a) ${sound} event(!b) => event(is:${sound}, ${both("event")}) @ ${rarity ? 12 : 40}
      entity(!s, ~case:subject) event(!a, ^gap:?x, ~at:start) ${sound} event(!b, ^gap:?x, ~at:start) => event(is:${sound}, entity(=s, role:topic, id:?x), ${both("event")}) @ 4
      event(!a, ^gap:?y, ~at:end, entity(role:agent, id:?x)) ${sound} event(!b, ^gap:?x, ~at:start, entity(role:patient, id:?y)) => event(is:${sound}, ${both("event")}) @ 8
    `),
  ),
];

const relative = (sound: string, kind: string, uses: number): string =>
  `entity(!a, ${kind && `is:${kind}, `}id:?x, ^form:noun, ~onset:?o) ${sound} event(!e, ^gap:?x) => entity(=a, ^form:noun, ~onset:?o, event(=e, role:about)) @ ${uses}`;

export const relatives = (): string[] => [
  relative("who", "being", 50),
  relative("which", "thing", 25),
  relative("that", "", 15),
];

export const questionWords = (): string[] =>
  Object.entries({ who: "being.human", what: "thing" }).flatMap(([sound, kind]) =>
    rows(`
      ${sound} event(!e, mood:question, ^gap:?x, ^main:yes) => event(=e, ^main:yes, entity(role:asked, is:${kind}, number:singular, person:third, id:?x)) @ 150
      ${sound} event(!e, ^gap:?x, ~at:start) => event(=e, mood:question, ^main:yes, entity(role:asked, is:${kind}, number:singular, person:third, id:?x)) @ 120
      ${sound} event(!e, ^gap:?x, ~at:start) entity(!a, is:${kind}) => event(=e, mood:answer, ^main:yes, entity(=a, role:asked, id:?x)) @ 5
    `),
  );
