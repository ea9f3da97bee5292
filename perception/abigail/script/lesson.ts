import { Script } from "./script.ts";

/** A movie to learn words from, in which each person does most things, and to more than one thing. */
export function lesson(): Script {
  const script = new Script();
  const table = script.table("table", { x: 14 });
  const shelf = script.table("shelf", { x: 36, width: 4, height: 3.8 });
  const chair = script.chair("chair", { x: 24 });
  const ball = script.ball("ball", { x: 13, on: table });
  const box = script.box("box", { on: shelf });
  const john = script.man("john", { x: 2 });
  const mary = script.woman("mary", { x: 46, facing: "left" });
  const bill = script.man("bill", { x: -6 });

  john.pickUp(ball);
  mary.pickUp(box);
  bill.jump();
  mary.putDown(box, { on: chair });
  john.raise(ball);
  john.give(ball, bill);
  mary.jump();
  bill.throw(ball);
  john.pickUp(box);
  john.give(box, mary);
  mary.raise(box);
  ball.roll(5);
  mary.drop(box);
  box.slide(3);
  bill.pickUp(ball);
  bill.putDown(ball, { on: table });
  ball.roll(1.5);
  mary.pickUp(ball);
  john.jump();
  mary.give(ball, john);
  john.drop(ball);
  bill.walkTo(box);
  script.wait(40);
  bill.pickUp(box);
  bill.throw(box);
  john.pickUp(ball);
  john.putDown(ball, { on: shelf });
  return script;
}
