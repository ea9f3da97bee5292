// The two movies of the thesis. Their scripts are given, but the people's proportions are lost.
import type { Person } from "./person.ts";
import { Script } from "./script.ts";

/** Figure 8.9. */
export function shortWalk(): Script {
  const script = new Script();
  const john = script.man("john", { x: 3 });
  john.walk(2);
  john.turn();
  john.walk(2);
  return script;
}

/** Figure 6.3. */
export function johnAndMary(): Script {
  const script = new Script();
  const table = script.table("table", { x: 16 });
  script.chair("chair1", { x: 12 });
  script.chair("chair2", { x: 20, facing: "left" });
  script.box("box", { x: 18, on: table });
  const ball = script.ball("ball", { x: 14, on: table });
  const john = script.man("john", { x: 3 });
  const mary = script.woman("mary", { x: 30, facing: "left" });

  const fetch = (person: Person, hand: "left" | "right"): void => {
    person.walkTo(ball);
    person.pickUp(ball, { hand });
  };
  const leave = (person: Person, steps: number): void => {
    person.turn();
    person.walk(steps);
  };
  const bringBack = (person: Person, steps: number): void => {
    person.walkTo(table);
    person.putDown(ball, { on: table });
    leave(person, steps);
    person.turn();
  };

  fetch(john, "left");
  leave(john, 4);
  bringBack(john, 4);
  fetch(mary, "left");
  leave(mary, 5);
  bringBack(mary, 5);
  fetch(john, "right");
  john.walkTo(mary);
  john.give(ball, mary, { hand: "left" });
  leave(john, 9);
  bringBack(mary, 5);
  return script;
}
