// The zebra puzzle, by unification, solved `times` over.
import { between, either, fresh, map, nondet, oneOf, unify } from "ambling";

type House = Record<"colour" | "owner" | "pet" | "drink" | "smoke", unknown>;
type Clue = Partial<House>;

const house = nondet(function* () {
  const [colour, owner, pet, drink, smoke] = yield* fresh(5);
  return { colour, owner, pet, drink, smoke };
});

const fits = nondet((house: House, clue: Clue) => unify(house, { ...house, ...clue }));

const some = nondet(function* (street: House[], clue: Clue) {
  yield* fits(yield* oneOf(street), clue);
});

const leftOf = nondet(function* (street: House[], left: Clue, right: Clue) {
  const place = yield* between(0, street.length - 2);
  yield* fits(street[place], left);
  yield* fits(street[place + 1], right);
});

const nextTo = nondet((street: House[], a: Clue, b: Clue) =>
  either(leftOf(street, a, b), leftOf(street, b, a)),
);

export const solve = nondet(function* (times: number) {
  yield* between(1, times);
  const street = yield* map([1, 2, 3, 4, 5], () => house());
  yield* some(street, { owner: "english", colour: "red" });
  yield* some(street, { owner: "spanish", pet: "dog" });
  yield* some(street, { drink: "coffee", colour: "green" });
  yield* some(street, { owner: "ukrainian", drink: "tea" });
  yield* leftOf(street, { colour: "ivory" }, { colour: "green" });
  yield* some(street, { smoke: "winstons", pet: "snails" });
  yield* some(street, { smoke: "kools", colour: "yellow" });
  yield* fits(street[2], { drink: "milk" });
  yield* fits(street[0], { owner: "norwegian" });
  yield* nextTo(street, { smoke: "chesterfields" }, { pet: "fox" });
  yield* nextTo(street, { smoke: "kools" }, { pet: "horse" });
  yield* some(street, { smoke: "luckies", drink: "juice" });
  yield* some(street, { owner: "japanese", smoke: "parliaments" });
  yield* nextTo(street, { owner: "norwegian" }, { colour: "blue" });
  yield* some(street, { pet: "zebra" });
  yield* some(street, { drink: "water" });
  return street;
});

/** Where the zebra is kept, and where water is drunk. */
export const numbers = (street: House[]): number[] => [
  street.findIndex(({ pet }) => pet === "zebra"),
  street.findIndex(({ drink }) => drink === "water"),
];
