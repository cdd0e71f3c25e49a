// Takes the README's picture of live pages on a phone: node .ci/web/picture.js docs/pictures/live.png
import { chromium } from "playwright-core";
import { exportCourse, urlOf } from "./grundy.js";

exportCourse("en");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true });

async function screenFrom(element) {
  await element.evaluate((it) => window.scrollBy(0, it.getBoundingClientRect().top - 12));
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

await page.goto(urlOf("en/nim.html"));
await page.locator('.game [data-target="0.1"]').tap();
const game = await screenFrom(page.locator(".cell:has(.game)"));
const cell = page.locator('.cell[data-key^="solve"]').first();
await cell.locator("textarea").fill("tree nim 1 2");
await cell.getByRole("button", { name: "Run" }).tap();
await cell.locator(".tree").waitFor();
const edited = await screenFrom(cell);
await page.locator(".quiz", { hasText: "nim 2 5 6" }).getByRole("button", { name: "5→4" }).tap();
await page.locator("[data-passed]").waitFor();
await page.goto(urlOf("en/index.html"));
const index = await screenFrom(page.locator('[data-lesson="mex"]'));

const sheet = await browser.newPage();
await sheet.setContent(`<style>div { display: inline-flex; gap: 16px } img { border: 2px solid #8b919a; border-radius: 14px }</style><div>${index}${game}${edited}</div>`);
await sheet.locator("div").screenshot({ path: process.argv[2] });
await browser.close();
