import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import test from "ava";
import { chromium } from "playwright-core";
import { ambling, scratch } from "../support/command.ts";

const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
if (executablePath === undefined)
  throw new Error("install Chromium, or set CHROMIUM to the path of its program");

const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
test.after.always(() => browser.close());

/** Runs a command with `--html` and opens its page. The test fails if the page has an error or asks for anything. */
export async function open(t, args, status = 0) {
  const path = scratch(t)("page.html");
  const result = await ambling(...args, "--html", path);
  t.is(result.status, status, result.stderr);
  const url = pathToFileURL(path).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  t.teardown(async () => {
    await page.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector(".position:empty") === null);
  return page;
}

/** How far a page is wider than a window of some width. */
export async function overflowAt(page, width) {
  await page.setViewportSize({ width, height: 800 });
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}
