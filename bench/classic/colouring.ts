// Every four-colouring of a spiral map, in which a region borders those 1, 3 and 4 places before it.
import { between, type Body, ensure, nondet } from "ambling";

const colourFrom = nondet(function* (borders: number[][], colours: number[]): Body<number[]> {
  if (colours.length === borders.length) return colours;
  const colour = yield* between(1, 4);
  yield* ensure(borders[colours.length].every((neighbour) => colours[neighbour] !== colour));
  return yield* colourFrom(borders, [...colours, colour]);
});

export const solve = nondet((regions: number) => {
  const borders = Array.from({ length: regions }, (_, region) =>
    [region - 1, region - 3, region - 4].filter((neighbour) => neighbour >= 0),
  );
  return colourFrom(borders, []);
});
