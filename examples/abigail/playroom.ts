// A script of your own: `ambling watch examples/abigail/playroom.ts --html playroom.html`.
import { Script } from "ambling/abigail";

const script = new Script();
const table = script.table("table", { x: 12 });
const ball = script.ball("ball", { x: 11, on: table });
const box = script.box("box", { x: 20 });
const ann = script.woman("ann", { x: 2 });
const tom = script.man("tom", { x: 27, facing: "left" });

ball.roll(6);
ann.pickUp(ball);
tom.pickUp(box);
tom.putDown(box, { on: table });
ann.give(ball, tom);
tom.throw(ball, { forward: 0.4, up: 0.3 });
ann.jump();

export default script;
