// Worksheets and their keys, printed to PDF and read back by pdftotext.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { files, WIDE, withPage } from "./browser.js";

/** The text of each printed page. With "-bbox", each word comes with its place. */
async function printed(page, format, layout = "-raw") {
  const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
  const text = execFileSync("pdftotext", [layout, "-", "-"], { input: pdf, encoding: "utf8", maxBuffer: 1e8 });
  return layout === "-bbox" ? text.split("<page ").slice(1) : text.split("\f");
}

// Runs in the page: writes a word at the top and the bottom of each thing, where it takes no room.
function markEnds(selector) {
  const things = [...document.querySelectorAll(selector)].filter((thing) => !thing.closest("details, .stepper"));
  things.forEach((thing, index) => {
    thing.style.position = "relative";
    for (const end of ["top", "bottom"]) {
      thing.insertAdjacentHTML("beforeend", `<span style="position:absolute;${end}:0;right:0;font:4px/1 monospace">${end}${index}x</span>`);
    }
  });
  return things.map((thing) => thing.textContent.trim().slice(0, 40));
}

async function splitInPrint(page, selector, format) {
  const things = await page.evaluate(markEnds, selector);
  const pages = await printed(page, format);
  assert.ok(things.length > 0 && pages.length > 2);
  const pageOf = (word) => pages.findIndex((text) => text.includes(word));
  return things.filter((_, index) => pageOf(`top${index}x`) < 0 || pageOf(`top${index}x`) !== pageOf(`bottom${index}x`));
}

const sheets = files.filter((file) => file.startsWith("sheet"));
test("there are sheets and keys to print", () => assert.ok(sheets.includes("sheet-mixed.html") && sheets.includes("sheet-mixed-key.html")));

for (const format of ["A4", "Letter"]) {
  for (const file of sheets) {
    test(`no exercise of ${file} is split on ${format}`, () =>
      withPage(file, WIDE, async (page) => assert.deepEqual(await splitInPrint(page, "section", format), [])));
  }
  test(`no figure of a lesson is split on ${format}`, () =>
    withPage("en/alpha-beta.html", WIDE, async (page) => assert.deepEqual(await splitInPrint(page, ".tree, .quiz, .scroll", format), [])));
}

/** The lead-ins and titles whose last line is not on the page where their quiz or board ends. */
async function partedInPrint(page) {
  const [leadIn, title] = ["section > p:has(+ .cell > .quiz)", ".cell > p:has(+ .figure)"];
  const things = await page.evaluate(markEnds, `${leadIn}, ${leadIn} + .cell, ${title}, ${title} + .figure`);
  const pages = await printed(page, "A4");
  assert.ok(things.length > 0 && things.length % 2 === 0);
  const pageOf = (index) => pages.findIndex((text) => text.includes(`bottom${index}x`));
  return things.filter((_, index) => index % 2 === 0 && (pageOf(index) < 0 || pageOf(index) !== pageOf(index + 1)));
}

const WITH_LEAD_INS = ["en/nim.html", "en/coins.html", "zh/staircase.html", "zh/trees.html"];

test("a lead-in stays with its quiz, and a title with its board", async () => {
  for (const file of WITH_LEAD_INS) await withPage(file, WIDE, async (page) => assert.deepEqual(await partedInPrint(page), [], file));
});

test("the check notices a lead-in that is parted from its quiz", () =>
  withPage(WITH_LEAD_INS[0], WIDE, async (page) => {
    await page.addStyleTag({ content: ".cell { break-before: page; }" });
    assert.notDeepEqual(await partedInPrint(page), []);
  }));

test("the check notices exercises that are split", () =>
  withPage("sheet-mixed.html", WIDE, async (page) => {
    await page.addStyleTag({ content: "section { break-inside: auto !important; }" });
    assert.notDeepEqual(await splitInPrint(page, "section", "A4"), []);
  }));

test("zoom, replies and opened answers leave no trace in print", () =>
  withPage("en/alpha-beta.html", WIDE, async (page) => {
    const untouched = await printed(page, "A4", "-bbox");
    for (const button of await page.getByRole("button", { name: "Zoom in" }).filter({ visible: true }).all()) await button.dblclick();
    for (const quiz of await page.locator(".quiz").all()) {
      for (const field of await quiz.locator("input").all()) await field.fill("987");
      await quiz.locator(".options button").first().click();
      await quiz.locator("summary").first().click();
      await quiz.locator(".reply > *").first().waitFor();
    }
    assert.deepEqual(await printed(page, "A4", "-bbox"), untouched);
  }));
