// Opens an exported course in headless Chromium. COURSE names its folder, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

export const PHONE = { width: 360, height: 720 };
export const WIDE = { width: 1280, height: 720 };
export const SQUARE = { width: 1024, height: 768 };

export const files = readdirSync(process.env.COURSE, { recursive: true }).filter((file) => file.endsWith(".html"));

/**
 * Opens a file of the course or an address, and waits for its engine if it has one. A page that reports an error, opens
 * a dialog or fetches anything but the engine fails its test.
 */
export async function withPage(file, viewport, use, { isBroken = false } = {}) {
  const context = await browser.newContext({ viewport });
  const page = await context.newPage();
  const url = file.startsWith("file:") ? file : pathToFileURL(`${process.env.COURSE}/${file}`).href;
  const isOwn = (address) => address.split("#")[0] === url.split("#")[0] || /^blob:|^file:.*\/grundy-engine\.js\?/.test(address);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && !isBroken && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  try {
    await page.goto(url);
    if (!isBroken) await settle(page);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

// Runs in the page.
function isSettled() {
  return !window.grundyEngine || (document.documentElement.matches(".live") && !document.querySelector('[aria-busy], [data-kind="game"]:not(:has(.game))'));
}

/** Waits for the engine, if the page has one, to start and to finish its jobs. */
export const settle = (page) => page.waitForFunction(isSettled);

/** Types a command into a live cell, and waits for its output. */
export async function run(cell, command) {
  await cell.locator("textarea").fill(command);
  await cell.getByRole("button", { name: "Run" }).click();
  await cell.and(cell.page().locator(":not([aria-busy])")).waitFor();
}
