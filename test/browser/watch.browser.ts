import test from "ava";
import { read, scratch } from "../support/command.ts";
import { open, overflowAt } from "./chromium.ts";

const texts = (page, selector) => page.locator(selector).allTextContents();
const frameOf = async (page) => Number(/\d+/.exec(await page.locator(".position").textContent())[0]);
const picture = (page) => page.locator(".screen").innerHTML();

test.serial(
  "the timeline, the keys and the address move through the movie, and it plays to its end",
  async (t) => {
    const page = await open(t, ["watch", "lesson", "--narration", "examples/abigail/english.csv"]);
    const first = await picture(page);
    await page.getByLabel(/^give john ball to bill/).click();
    t.deepEqual(await texts(page, ".events li"), ["give john ball to bill"]);
    t.true((await texts(page, ".utterances li")).includes("John gave the ball to Bill."));
    t.true((await texts(page, ".relations li")).includes("(SUPPORTS [JOHN] [BALL])"));
    t.not(await picture(page), first);
    const given = await frameOf(page);
    await page.keyboard.press("ArrowRight");
    t.true((await texts(page, ".relations li")).includes("(SUPPORTS [BILL] [BALL])"));
    t.true(page.url().endsWith(`#${given + 1}`));
    await page.keyboard.press("Shift+ArrowRight");
    t.deepEqual(await texts(page, ".events li"), ["jump mary"]);
    await page.keyboard.press("End");
    const last = await frameOf(page);
    await page.goto(page.url().replace(/\d+$/, String(last - 10)));
    await page.getByText(`frame ${last - 10} of`).waitFor();
    await page.getByText("Play", { exact: true }).click();
    await page.getByText(`frame ${last} of`).waitFor();
    t.deepEqual(await texts(page, ".play"), ["Play"]);
    t.deepEqual([await overflowAt(page, 360), await overflowAt(page, 1920)], [0, 0]);
  },
);

test.serial("names and utterances stay text", async (t) => {
  const file = scratch(t);
  const odd = "</script><b>=1+1$x_1%";
  const movie = file(
    "movie.jsonl",
    read("examples/abigail/bounce.jsonl").replace('"ball"', JSON.stringify(odd)),
  );
  const page = await open(t, ["watch", movie, "--narration", file("said.csv", `1,2,${odd}`)]);
  await page.keyboard.press("ArrowRight");
  t.deepEqual(await texts(page, ".utterances li, .events li, b"), [odd, `fall ${odd}`]);
});
