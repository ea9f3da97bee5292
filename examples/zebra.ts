// The zebra puzzle, by unification: five houses in a row, each a record of logic variables.
import { between, either, fresh, map, nondet, oneOf, search, unify } from "ambling";

type House = Record<"colour" | "owner" | "pet" | "drink" | "smoke", unknown>;
type Clue = Partial<House>;

const house = nondet(function* () {
  const [colour, owner, pet, drink, smoke] = yield* fresh(5);
  return { colour, owner, pet, drink, smoke };
});

const is = nondet((house: House, clue: Clue) => unify(house, { ...house, ...clue }));

const some = nondet(function* (street: House[], clue: Clue) {
  const found = yield* oneOf(street);
  yield* is(found, clue);
  return found;
});

const leftOf = nondet(function* (street: House[], left: Clue, right: Clue) {
  const place = yield* between(0, street.length - 2);
  yield* is(street[place], left);
  yield* is(street[place + 1], right);
});

const nextTo = nondet((street: House[], a: Clue, b: Clue) =>
  either(leftOf(street, a, b), leftOf(street, b, a)),
);

const puzzle = nondet(function* () {
  const street = yield* map([1, 2, 3, 4, 5], () => house());
  yield* is(street[0], { owner: "Norwegian" });
  yield* is(street[2], { drink: "milk" });
  yield* nextTo(street, { owner: "Norwegian" }, { colour: "blue" });
  yield* leftOf(street, { colour: "ivory" }, { colour: "green" });
  yield* some(street, { owner: "Englishman", colour: "red" });
  yield* some(street, { owner: "Spaniard", pet: "dog" });
  yield* some(street, { drink: "coffee", colour: "green" });
  yield* some(street, { owner: "Ukrainian", drink: "tea" });
  yield* some(street, { smoke: "Old Gold", pet: "snails" });
  yield* some(street, { smoke: "Kools", colour: "yellow" });
  yield* nextTo(street, { smoke: "Chesterfield" }, { pet: "fox" });
  yield* nextTo(street, { smoke: "Kools" }, { pet: "horse" });
  yield* some(street, { smoke: "Lucky Strike", drink: "orange juice" });
  yield* some(street, { owner: "Japanese", smoke: "Parliament" });
  return [yield* some(street, { drink: "water" }), yield* some(street, { pet: "zebra" })];
});

for (const [water, zebra] of search(puzzle()))
  console.log(`The ${water.owner} drinks water, and the ${zebra.owner} owns the zebra.`);
