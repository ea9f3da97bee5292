// Auxiliaries, "not" and "to".
import { subject, subjects } from "./verbs.ts";

const { first, second } = subjects;

/** A form of a verb that an auxiliary takes, and what it adds to its meaning. */
type Complement = readonly [form: string, adds: string];

const be: readonly Complement[] = [
  ["passive", ""],
  ["ing", ", aspect:ongoing"],
];
const have: readonly Complement[] = [["perfect", ", phase:perfect"]];
const bare: readonly Complement[] = [["bare", ""]];

/** A form, its negative, its subjects, its meaning, and how common it is. */
type Form = readonly [
  form: string,
  negative: string,
  subjects: readonly string[],
  meaning: string,
  uses: number,
];

const formsOfBe: readonly Form[] = [
  ["is", "isn't", [subjects.third], "time:present", 30],
  ["am", "", [first], "time:present", 6],
  ["are", "aren't", [subjects.plural, second], "time:present", 12],
  ["was", "wasn't", [subjects.third, first], "time:past", 40],
  ["were", "weren't", [subjects.plural, second], "time:past", 16],
];

const formsOfHave: readonly Form[] = [
  ["has", "hasn't", [subjects.third], "time:present", 40],
  ["have", "haven't", [subjects.plural, subjects.local], "time:present", 16],
  ["had", "hadn't", [""], "time:past", 30],
];

const modals: readonly Form[] = [
  ["will", "won't", [""], "time:future", 90],
  ["can", "can't", [""], "mode:can", 90],
  ["could", "couldn't", [""], "mode:could", 30],
  ["should", "shouldn't", [""], "mode:should", 40],
  ["must", "mustn't", [""], "mode:must", 30],
  ["may", "", [""], "mode:may", 20],
  ["would", "wouldn't", [""], "mode:would", 20],
];

const formsOfDo: readonly Form[] = [
  ["did", "didn't", [""], "time:past", 30],
  ["does", "doesn't", [subjects.third], "time:present", 12],
  ["do", "don't", [subjects.plural, subjects.local], "time:present", 8],
];

/** A statement, its contracted negative, and a question. */
function clauses(forms: readonly Form[], after: string, meaningOf: (own: string) => string): string[] {
  return forms.flatMap(([form, negative, traits, own, uses]) =>
    traits.flatMap((agreement) => [
      `${subject(agreement)} ${form} ${after} => ${meaningOf(own)} @ ${uses}`,
      ...(negative
        ? [`${subject(agreement)} ${negative} ${after} => ${meaningOf(`${own}, polarity:no`)} @ 1`]
        : []),
      `${form} ${subject(agreement)} ${after} => ${meaningOf(`${own}, mood:question, ^main:yes`)} @ ${Math.ceil(uses / 3)}`,
    ]),
  );
}

const verbPhrase = (form: string): string => `event(!e, ^form:${form}, ^subject:?r)`;

const finite = (forms: readonly Form[], complements: readonly Complement[]): string[] =>
  complements.flatMap(([form, adds]) =>
    clauses(forms, verbPhrase(form), (own) => `event(=e, ${own}${adds}, entity(=s, role:?r))`),
  );

/** A word that makes one form of verb phrase from another. "Not" comes before it, and not after. */
const chained = (sound: string, gives: string, [form, adds]: Complement, uses: number): string =>
  `${sound} ${verbPhrase(`${form}, ~negated:no`)} => event(=e${adds}, ^form:${gives}, ^subject:?r) @ ${uses}`;

const copula = (sound: string, gives: string): string =>
  `${sound} property(!p) => event(is:be, ^form:${gives}, ^subject:agent, property(=p)) @ 8`;

const state = (own: string): string => `event(is:be, ${own}, entity(=s, role:agent), property(=p))`;

/** "Not" takes a verb phrase, and "is not big" has none, so there it is a part of the verb. */
const beforeNot = ([form, , traits, own, uses]: Form): Form => [
  form,
  "",
  traits,
  `${own}, polarity:no`,
  Math.ceil(uses / 10),
];

export const auxiliaries = (): string[] => [
  ...finite(formsOfBe, be),
  ...finite(formsOfHave, have),
  ...finite(modals, bare),
  // A verb is `bare`, so it agrees with `bare.main`, which "be" and "have" do not.
  ...finite(formsOfDo, [["bare.main", ""]]),
  ...clauses(formsOfBe, "property(!p)", state),
  ...clauses(formsOfBe.map(beforeNot), "not property(!p)", state),
  ...be.flatMap((complement) => [
    chained("be", "bare.auxiliary", complement, 20),
    chained("been", "perfect", complement, 12),
  ]),
  chained("being", "ing", be[0], 4),
  copula("be", "bare.auxiliary"),
  copula("been", "perfect"),
  chained("have", "bare.auxiliary", have[0], 25),
  chained("to", "to", bare[0], 600),
  `not ${verbPhrase("?f")} => event(=e, polarity:no, ^form:?f, ^subject:?r, ~negated:yes) @ 60`,
];
