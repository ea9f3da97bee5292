import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";
import { priorPath, steps } from "../support/kenunia.ts";
import { oddCorpus, oddWords } from "../support/odd-words.ts";
import { corpusPath, expectedFor } from "../support/thesis.ts";
import { open, overflowAt } from "./chromium.ts";

const english = corpusPath("english");
const text = (page, selector) => page.locator(selector).textContent();
const texts = (page, selector) => page.locator(selector).allTextContents();
const stepOf = async (page) => Number(/[\d,]+/.exec(await text(page, ".position"))[0].replace(",", ""));
const rowOf = (page, word) =>
  page.locator(".lexicon tbody tr", { has: page.getByText(word, { exact: true }) });

test.serial("the lexicon narrows, and each step has the published number of models", async (t) => {
  const page = await open(t, ["learn", english]);
  const john = rowOf(page, "john").locator("td").last();
  await john.getByRole("button").click();
  t.true((await texts(john, ".value")).length > 10);
  for (const count of expectedFor("davra-english").counts) {
    t.is(await text(page, ".outcome"), `${Number(count).toLocaleString("en")} models left`);
    await page.keyboard.press("ArrowRight");
  }
  t.is(await text(page, ".utterance"), "John faced Mary");
  t.deepEqual(await texts(john, ".value"), ["person1"]);
  t.deepEqual(
    [await text(page, ".chosen"), await text(page, ".drawing text:last-of-type")],
    ["ORIENT(person1, TO(person2))", "mary"],
  );
  const panel = () => page.locator(".drawing").evaluate(({ clientWidth }) => clientWidth);
  const small = await panel();
  await page.getByLabel("Enlarge").check();
  t.true((await panel()) > 2 * small);
  t.deepEqual(await texts(rowOf(page, "to"), ".open"), ["N", "P", "V"]);
  t.deepEqual([await overflowAt(page, 360), await overflowAt(page, 1920)], [0, 0]);
});

test.serial("buttons, keys, the slider, the chart and the address all move between steps", async (t) => {
  const page = await open(t, ["learn", english]);
  const cursor = () => page.locator(".cursor").getAttribute("d");
  const start = await cursor();
  const chart = page.locator(".chart > svg");
  const { width } = await chart.boundingBox();
  for (const [move, step] of [
    [() => page.keyboard.press("ArrowLeft"), 1],
    [() => page.getByLabel("Next step").click(), 2],
    [() => page.keyboard.press("Enter"), 3],
    [() => page.getByLabel("Previous step").click(), 2],
    [() => page.keyboard.press("End"), 9],
    [() => page.keyboard.press("Home"), 1],
    [() => chart.click({ position: { x: width - 5, y: 50 } }), 9],
    [() => page.getByRole("slider").fill("5"), 5],
    [() => page.getByRole("slider").press("ArrowRight"), 6],
  ]) {
    await move();
    t.is(await stepOf(page), step, String(move));
  }
  t.not(await cursor(), start);
  await page.waitForFunction(() => location.hash === "#run/6");
  await page.reload();
  await page.getByText("Step 6 of 9").waitFor();
});

test.serial("Kenunia's steps mark the culprits of Appendix B, and draw movement", async (t) => {
  const revise = ["--theory=kenunia", "--learner=revision", "--prior", priorPath];
  const page = await open(t, ["learn", corpusPath("kenunia"), ...revise]);
  for (const [index, { retracted }] of steps.entries()) {
    if (Object.keys(retracted).length === 0) continue;
    await page.keyboard.press("Shift+ArrowRight");
    t.is(await stepOf(page), index + 1);
    const culprits = Object.entries(retracted).map(([name, value]) => `culprit ${name} = ${value}`);
    t.deepEqual((await texts(page, ".loss")).sort(), culprits.sort());
    t.deepEqual((await texts(page, ".lexicon .scroll del")).sort(), Object.values(retracted).sort());
    t.true(await page.locator(".drawing svg .movement").first().isVisible());
  }
});

test.serial("with no model, the lines that conflict are marked and linked, under each learner", async (t) => {
  const corpus = scratch(t)("clash.csv", "Jo ran;RUN(j)\nAl sat;SIT(a)\nJo sat;SIT(b)\nAl ran;RUN(a)");
  for (const learner of ["exact", "blind", "weak", "version-space", "revision"]) {
    const page = await open(t, ["learn", corpus, "--learner", learner], 1);
    const { conflict } = JSON.parse((await ambling("learn", corpus, "--learner", learner, "--json")).stdout);
    const links = await page.locator(".result a").all();
    t.is(links.length, conflict.lines.length);
    for (const [index, link] of links.entries()) {
      await link.click();
      await page.locator(".utterance", { hasText: conflict.lines[index].utterance }).waitFor();
      t.true(await page.locator(".flag").isVisible(), learner);
    }
  }
});

test.serial("odd words stay text", async (t) => {
  const corpus = scratch(t)("<b>odd.jsonl", oddCorpus);
  for (const learner of ["exact", "revision"]) {
    const page = await open(t, ["learn", corpus, "--learner", learner]);
    for (const word of oddWords) {
      t.is(await text(page, ".utterance"), `${word} ran`);
      for (const selector of [".lexicon .heard th", ".drawing text", ".result td"])
        t.true((await texts(page, selector)).includes(word), selector);
      t.true((await text(page, ".meanings")).includes(word.replaceAll("'", "\\'")));
      t.deepEqual([await page.locator("b, [onclick]").count(), await page.locator("script").count()], [0, 1]);
      await page.keyboard.press("ArrowRight");
    }
    t.regex(await text(page, "header"), /<b>odd\.jsonl/);
  }
});

test.serial("reproduce has its table, and the keys move the run that is in view", async (t) => {
  const page = await open(t, ["reproduce"]);
  const { results } = JSON.parse((await ambling("reproduce", "--json")).stdout);
  t.deepEqual(
    await texts(page, "main > .card td:nth-child(2)"),
    results.map(({ result }) => result),
  );
  t.is(await page.getByText("✓ yes").count(), results.length);
  await page.getByRole("link", { name: "kenunia" }).click();
  await page.keyboard.press("ArrowRight");
  t.deepEqual([await stepOf(page.locator("#kenunia-1")), await stepOf(page.locator("#davra-1"))], [2, 1]);
  for (const run of await page.locator(".run").all()) {
    const slider = run.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    for (let step = 1; step <= last; step++) await slider.fill(String(step));
    t.is(await stepOf(run), last);
  }
  t.is(await overflowAt(page, 360), 0);
});

test.serial("a large run shows the words of each utterance, in a page smaller than its corpus", async (t) => {
  const corpus = scratch(t)("big.jsonl");
  await ambling("synthesize", "--utterances=10000", "--vocabulary=1000", "--candidates=10", "--out", corpus);
  const page = await open(t, ["learn", corpus]);
  await page.keyboard.press("End");
  t.is(await stepOf(page), 10_000);
  t.deepEqual(await texts(page, ".heard th"), [...new Set((await text(page, ".utterance")).split(" "))]);
  t.true((await page.locator(".lexicon tr").count()) < 50);
  t.true(read(new URL(page.url())).length < read(corpus).length);
});

test.serial("compare has its charts and tables, and a chart can be saved", async (t) => {
  const corpus = scratch(t)("<b>=1+1$x_1%.jsonl", oddCorpus);
  const page = await open(t, ["compare", corpus, "--learners=exact,version-space,revision", "--orders=3"]);
  t.true((await text(page, "body")).includes("<b>=1+1$x_1%.jsonl"));
  t.is(await page.locator("b, script").count(), 0);
  for (const selector of ["table", ".chart"]) t.regex((await texts(page, selector)).join(), /version-space/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save as SVG").first().click(),
  ]);
  t.regex(read(await download.path()), /^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  t.is(await overflowAt(page, 360), 0);
});
