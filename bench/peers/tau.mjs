// node --import HOOK tau.mjs SEARCH TALLY FILE...: times the goal SEARCH, then runs TALLY, which binds Tally.
import { readFileSync } from "node:fs";
import prolog from "tau-prolog";
import loadLists from "tau-prolog/modules/lists.js";
import { printTimed } from "../timed.ts";

const [search, tally, ...files] = process.argv.slice(2);
const missingFromLists = "memberchk(Item, Items) :- member(Item, Items), !.";

loadLists(prolog);
const session = prolog.create();

/** Adapts a call that takes tau-prolog's callbacks. */
const settled = (call) =>
  new Promise((success, reject) => {
    const error = (cause) => reject(new Error(`tau-prolog: ${cause}`));
    call({ success, error, fail: error, file: false });
  });

async function prove(goal) {
  await settled((callbacks) => session.query(`${goal}.`, callbacks));
  return settled((callbacks) => session.answer(callbacks));
}

const program = [...files.map((file) => readFileSync(file, "utf8")), missingFromLists].join("\n");
await settled((callbacks) => session.consult(program, callbacks));
await printTimed(
  () => prove(search),
  async () => (await prove(tally)).links.Tally.toJavaScript(),
);
