// For `cargo bench`: prints as JSON how long each cell takes in a page, and how soon a page is live.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { cellsIn, doJobs, exportCourse, pathOf } from "./grundy.js";

const RUNS = 5;
const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];

const lessons = exportCourse("en");
const server = createServer((request, response) => {
  const file = request.url.split("?")[0];
  response.writeHead(200, { "Content-Type": file.endsWith(".js") ? "text/javascript" : "text/html" }).end(readFileSync(pathOf(file)));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

// Runs in the page: runs its first cell as soon as it can, and notes when the output is there.
function runFirstCell() {
  new MutationObserver((_, observer) => {
    const cell = document.querySelector(".live .cell:has(> .editor)");
    if (!cell) return;
    observer.disconnect();
    cell.addEventListener("changed", ({ target }) => target === cell && (window.ready ??= performance.now()));
    cell.querySelector('[data-action="run"]').click();
  }).observe(document, { childList: true, subtree: true });
}

const [cells, pages] = [[], []];
for (const file of lessons) {
  const commands = cellsIn(readFileSync(pathOf(file), "utf8")).map(({ command }) => command);
  if (commands.length === 0) continue;
  const loads = [];
  for (let run = 0; run < RUNS; run++) {
    // A new context has nothing in its cache.
    const page = await browser.newPage();
    await page.addInitScript(runFirstCell);
    await page.goto(`http://127.0.0.1:${server.address().port}/${file}`);
    loads.push(await (await page.waitForFunction(() => window.ready)).jsonValue());
    if (run === 0) {
      const answers = await page.evaluate(doJobs, commands.flatMap((command) => Array(RUNS).fill({ run: { command } })));
      const times = (index) => answers.slice(RUNS * index, RUNS * (index + 1)).map(({ milliseconds }) => milliseconds);
      cells.push(...commands.map((command, index) => ({ command, page: median(times(index)), first: times(index)[0] })));
    }
    await page.close();
  }
  pages.push({ file, ready: median(loads) });
}
await browser.close();
server.close();
console.log(JSON.stringify({ cells, pages }));
