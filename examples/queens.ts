// Eight queens, one to a row, none attacking another.
import { between, ensure, nondet, search } from "ambling";

const queens = nondet(function* (size: number) {
  const columns: number[] = [];
  for (let row = 0; row < size; row++) {
    const column = yield* between(0, size - 1);
    yield* ensure(
      columns.every((other, above) => other !== column && Math.abs(other - column) !== row - above),
    );
    columns.push(column);
  }
  return columns;
});

const boards = [...search(queens(8))];
console.log(`${boards.length} solutions. The first:`);
for (const column of boards[0]) console.log(`${". ".repeat(column)}Q${" .".repeat(7 - column)}`);
