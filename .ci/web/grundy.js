// Runs the program that GRUNDY names, and the engine that ENGINE names, in a folder that is removed afterwards.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "grundy-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const pathOf = (name) => join(folder, name);
export const urlOf = (name) => pathToFileURL(pathOf(name)).href;
export const write = (name, text) => (writeFileSync(pathOf(name), text), pathOf(name));

export function attempt(words, input = "") {
  const env = { ...process.env, GRUNDY_HOME: pathOf("home"), LANGUAGE: "en", COLUMNS: "2000" };
  return spawnSync(process.env.GRUNDY, words, { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1e9 });
}

export function grundy(...words) {
  const { status, stdout, stderr } = attempt(words);
  if (status !== 0) throw new Error(`${words.join(" ")}: ${stderr}`);
  return stdout;
}

/** Exports the course with its engine, and gives its lessons' files. */
export function exportCourse(lang) {
  grundy("export", "--all", "--lang", lang, "--engine", process.env.ENGINE, "-o", lang);
  const isLesson = (file) => file.endsWith(".html") && !["index.html", "playground.html"].includes(file);
  return readdirSync(pathOf(lang)).filter(isLesson).map((file) => `${lang}/${file}`);
}

/** What `grundy progress` reads in a file of results: for each quiz that was tried or edited, its result, its tries, and whether it was edited. */
export function marksIn(file) {
  const rows = JSON.parse(grundy("progress", file, "--quizzes", "--format", "json")).filter((row) => row.result !== "untried" || row.edited);
  return Object.fromEntries(rows.map((row) => [`${row.lesson}: ${row.quiz}`, `${row.result} ${row.tries}${row.edited ? " edited" : ""}`]));
}

/** Runs in a live page: has a new worker of its engine do the jobs, and gives each answer with the milliseconds that it took. */
export async function doJobs(jobs) {
  const { worker: source, packed } = window.grundyEngine;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const send = (message) => new Promise((resolve) => ((worker.onmessage = ({ data }) => resolve(data)), worker.postMessage(message)));
  await send({ packed, job: { start: JSON.parse(document.querySelector("#settings").dataset.settings).engine } });
  const answers = [];
  for (const job of jobs) {
    const started = performance.now();
    answers.push({ ...(await send({ job })), milliseconds: performance.now() - started });
  }
  worker.terminate();
  return answers;
}

/** The cells of an exported page that its engine can run: each one's command, and the HTML of its output. */
export function cellsIn(html) {
  const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
  const cells = [...html.matchAll(/<div class="cell" data-key="[^"]*" data-command="([^"]*)" data-kind="(?!recorded)\w+">/g)];
  return cells.map((found) => {
    const rest = html.slice(found.index + found[0].length);
    let depth = 1;
    const end = [...rest.matchAll(/<(\/?)div\b/g)].find(([, closes]) => (depth += closes ? -1 : 1) === 0);
    return { command: unescaped(found[1]), output: rest.slice(0, end.index) };
  });
}
