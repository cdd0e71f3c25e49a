// Presenting: every lesson by a clicker's keys alone, on two projectors.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { files, SQUARE, WIDE, withPage } from "./browser.js";

// Runs in the page. After each key, it notes what is on the screen and what is wrong with it.
function watchShow() {
  const texts = [];
  for (const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    if (text.data.trim() && !text.parentElement.closest(".links, .on-paper, .on-screen, .program > :not(summary), .stepper, .tools, svg title, annotation")) texts.push(text);
  }
  const show = (window.show = { unseen: new Set(texts), faults: new Set(), places: [], steps: new Set() });
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  show.look = () => {
    const section = document.querySelector("section.shown");
    const slide = document.querySelector(".bar output").textContent;
    const fault = (what, node) => show.faults.add(`slide ${slide}: ${what}: ${node.textContent.trim().slice(0, 50)}`);
    const screen = { left: 0, top: 0, right: innerWidth, bottom: document.querySelector(".bar").getBoundingClientRect().top };
    const buttons = shown(document, "button");
    show.places.push(location.hash);
    if (scrollX || scrollY) fault("scrolled", section);
    for (const walker = document.createTreeWalker(section, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const [text, range] = [walker.currentNode, new Range()];
      const holder = text.parentElement;
      if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".tools, svg")) continue;
      range.selectNode(text);
      const lines = [...range.getClientRects()];
      if (lines.length > 0) show.unseen.delete(text);
      if (lines.some((line) => !inside(line, screen))) fault("out of view", text);
      if (buttons.some((button) => !button.contains(text) && lines.some((line) => overlap(line, button.getBoundingClientRect())))) fault("under a button", text);
      if (parseFloat(getComputedStyle(holder).fontSize) < 11 && !holder.closest("math")) fault("too small", text);
    }
    for (const drawing of shown(section, "svg, img")) {
      if (!inside(drawing.getBoundingClientRect(), screen)) fault("out of view", drawing);
      for (const text of drawing.closest(".tree, .figure") ? texts : []) if (drawing.contains(text)) show.unseen.delete(text);
    }
    for (const box of shown(section, "pre, .scroll, .figure, .view, .film, .stack")) {
      if (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1) fault(`${box.className || "pre"} scrolls`, box);
    }
    for (const trace of shown(section, ".stepper")) show.steps.add(`${[...document.querySelectorAll(".stepper")].indexOf(trace)} ${trace.querySelector("input").value}`);
  };
  document.addEventListener("keyup", show.look);
}

/** Presses a key until it changes nothing, and gives the places passed. */
async function pressToTheEnd(page, key) {
  await page.evaluate(() => (window.show.places = [location.hash]));
  do {
    for (let press = 0; press < 20; press++) await page.keyboard.press(key);
  } while (await page.evaluate(() => window.show.places.at(-1) !== window.show.places.at(-2)));
  return page.evaluate(() => [...new Set(window.show.places)]);
}

// Runs in the page, and so does not wait for each of a lesson's hundreds of steps to be painted.
function pageDownToTheEnd() {
  let before;
  do {
    before = location.hash;
    const press = new KeyboardEvent("keydown", { key: "PageDown", bubbles: true, cancelable: true });
    if (document.activeElement.dispatchEvent(press)) window.show.faults.add(`${before}: the key would scroll the page`);
    window.show.look();
  } while (location.hash !== before);
}

async function startShow(page) {
  await page.evaluate(watchShow);
  await page.keyboard.press("p");
}

const report = (page) =>
  page.evaluate(() => ({
    faults: [...window.show.faults],
    unseen: [...window.show.unseen].map((text) => text.data),
    stepsMissed: [...document.querySelectorAll(".stepper input")].reduce((sum, slider) => sum + Number(slider.max) + 1, 0) - window.show.steps.size,
  }));

const lessons = files.filter((file) => /^(en|zh)\//.test(file) && !file.endsWith("index.html"));
test("there are lessons to present", () => assert.ok(lessons.includes("en/backtracking.html") && lessons.includes("zh/alpha-beta.html")));

describe("every lesson", { concurrency: 2 }, () => {
  for (const file of lessons) {
    for (const size of [WIDE, SQUARE]) {
      test(`PageDown shows all of ${file} at ${size.width}x${size.height}, with nothing out of view`, () =>
        withPage(file, size, async (page) => {
          await startShow(page);
          await page.evaluate(pageDownToTheEnd);
          assert.deepEqual(await report(page), { faults: [], unseen: [], stepsMissed: 0 });
        }));
    }
  }
});

test("the watcher notices a slide that is too tall", () =>
  withPage("en/nim.html", WIDE, async (page) => {
    await startShow(page);
    await page.addStyleTag({ content: "h1 { margin-top: 700px !important; }" });
    await page.keyboard.press("x");
    assert.match((await report(page)).faults.join(), /out of view/);
  }));

test("PageUp goes back the way that PageDown came, and Space goes as PageDown does", () =>
  withPage("en/mex.html", WIDE, async (page) => {
    await startShow(page);
    const forward = await pressToTheEnd(page, "PageDown");
    assert.ok(forward.length > 20);
    assert.deepEqual(await pressToTheEnd(page, "PageUp"), forward.toReversed());
    assert.deepEqual(await pressToTheEnd(page, " "), forward);
    assert.deepEqual(await report(page), { faults: [], unseen: [], stepsMissed: 0 });
  }));

test("Space after a click on Present advances, and Escape shows the whole page again", () =>
  withPage("zh/lol.html", WIDE, async (page) => {
    const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
    const [reading, whole] = [await size(), await page.locator("main").innerText()];
    await page.getByRole("button", { name: "演示" }).click();
    await page.keyboard.press(" ");
    assert.match(await page.locator(".bar output").innerText(), /^2 \//);
    assert.ok((await size()) > 1.3 * reading);
    await page.keyboard.press("Escape");
    assert.equal(await page.locator("main").innerText(), whole);
  }));

async function presentUntil(page, selector) {
  await page.keyboard.press("p");
  for (let slide = 0; slide < 100 && (await page.locator(`${selector}:visible`).count()) === 0; slide++) await page.keyboard.press("Shift+PageDown");
}

test("a reload keeps the slide and the step of its trace", () =>
  withPage("en/backtracking.html", WIDE, async (page) => {
    await presentUntil(page, ".stepper");
    for (let step = 0; step < 5; step++) await page.keyboard.press("PageDown");
    const before = await page.locator("body").innerText();
    await page.reload();
    assert.match(await page.locator(".stepper:visible output").innerText(), /^6 \//);
    assert.equal(await page.locator("body").innerText(), before);
  }));

test("on a slide, keys zoom and pan a tree, and PageDown still goes on", () =>
  withPage("en/alpha-beta.html", WIDE, async (page) => {
    await presentUntil(page, ".tree");
    const [box, place] = [() => page.locator(".tree:visible svg").boundingBox(), () => page.locator(".bar output").innerText()];
    const [whole, slide] = [await box(), await place()];
    for (let press = 0; press < 3; press++) await page.keyboard.press("+");
    const zoomed = await box();
    assert.ok(zoomed.width > 2 * whole.width);
    await page.keyboard.press("ArrowRight");
    assert.ok((await box()).x < zoomed.x);
    await page.keyboard.press("0");
    assert.deepEqual([await box(), await place()], [whole, slide]);
    await page.keyboard.press("+");
    await page.keyboard.press("PageDown");
    assert.notEqual(await place(), slide);
  }));

test("a quiz's answer comes a key after its question, and after its hints", () =>
  withPage("en/nim.html", WIDE, async (page) => {
    await presentUntil(page, ".quiz");
    const opened = () => page.locator(".quiz summary:visible").allInnerTexts();
    assert.deepEqual(await opened(), []);
    await page.keyboard.press("PageDown");
    assert.deepEqual(await opened(), ["Hint 1"]);
  }));
