// What a page stores, with an engine and without, and what `grundy progress` then reads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { run, settle, WIDE, withPage } from "./browser.js";
import { grundy, marksIn, urlOf, write } from "./grundy.js";

const cell = (command) => `\`\`\`grundy\n${command}\n\`\`\`\n`;
const question = (lead, [first, second]) => `${lead}\n\n> [!QUESTION]\n> Who wins?\n> - [${first}] first\n> - [${second}] second\n\n`;
const LONG = "A line.\n\n".repeat(40);
const FIRST = `# Week\n${cell("solve nim 1 2")}${LONG}## Quiz\n${cell("quiz nim 1 2")}${question("nim 3", "x ")}${LONG}`;
const SECOND = `# Week\n## New\n${question("nim 2 2", " x")}${LONG}## Old\n${FIRST.slice("# Week\n".length)}`;
const ENGINES = { live: ["--engine", process.env.ENGINE], static: ["--static"] };

function exported(text, kind) {
  grundy("export", write("week.md", text), ...ENGINES[kind], "-o", "week.html");
  return urlOf("week.html");
}

async function handIn(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download my results" }).click()]);
  return write("student.json", readFileSync(await file.path()));
}

async function load(page, bytes) {
  await page.locator(".results [role=status]").evaluate((status) => status.replaceChildren());
  await page.locator(".results input").setInputFiles(write("loaded.json", bytes));
  return page.locator(".results [role=status]:not(:empty)").innerText();
}

async function answer(quiz, label, reply) {
  await settle(quiz.page());
  await quiz.getByRole("button", { name: label, exact: true }).click();
  await quiz.locator(".reply", { hasText: new RegExp(reply) }).waitFor();
}

for (const kind of Object.keys(ENGINES)) {
  test(`a ${kind} page keeps its place and its answers through a new export`, () =>
    withPage(exported(FIRST, kind), WIDE, async (page) => {
      await answer(page.locator(".cell .quiz"), "loss", "Not right. In a lost position");
      await answer(page.locator(".quiz[data-key]"), "A", "Right");
      await page.locator("#page-2").evaluate((section) => section.scrollIntoView());
      await page.locator('.contents .here[href="#page-2"]').waitFor();
      await page.goto("about:blank");
      await page.goto(exported(SECOND, kind));
      await page.waitForFunction(() => Math.abs(document.querySelector("#page-4").getBoundingClientRect().top) < 200);
      await answer(page.locator(".cell .quiz"), "win", "Right");
      assert.deepEqual(marksIn(await handIn(page)), { "week.md: quiz nim 1 2": "right 2", "week.md: question Who wins? #2": "right 1" });
      assert.equal(await page.locator("#page-2 [data-passed]").count(), 0);
    }));

  test(`a ${kind} page gives no credit to a quiz that is new, though an answered one has its command`, () =>
    withPage(exported(`# Week\n## Old\n${cell("quiz nim 1 2")}`, kind), WIDE, async (page) => {
      await answer(page.locator(".quiz"), "win", "Right");
      await page.goto(exported(`# Week\n## New\n${cell("quiz nim 1 2")}## Old\n${cell("quiz nim 1 2")}`, kind));
      await page.locator(kind === "live" ? "#page-3 [data-passed]" : '.contents .seen[href="#page-2"]').waitFor();
      assert.deepEqual(marksIn(await handIn(page)), { "week.md: quiz nim 1 2 #2": "right 1" });
      assert.equal(await page.locator("#page-2 .reply").innerText(), "");
    }));

  test(`a ${kind} page keeps apart two lessons with one file name`, () =>
    withPage(exported(`# Club\n${cell("quiz nim 1 2")}${cell("quiz kayles 4")}`, kind), WIDE, async (page) => {
      for (const quiz of await page.locator(".quiz").all()) await answer(quiz, "win", "Right");
      await page.goto(exported(`# Algebra\n${cell("quiz nim 1 2")}${cell("solve nim 5")}`, kind));
      await answer(page.locator(".quiz"), "loss", "Not right");
      assert.deepEqual(Object.values(marksIn(await handIn(page))).sort(), ["not-yet 1", "right 1", "right 1"]);
    }));

  test(`a ${kind} page counts tries and shown answers as the terminal does`, () =>
    withPage(exported(FIRST, kind), WIDE, async (page) => {
      const quiz = page.locator(".cell .quiz");
      await answer(quiz, "loss", "Not right");
      for (const fold of await quiz.locator("summary").all()) await fold.click();
      await answer(quiz, "win", "does not count");
      assert.deepEqual(marksIn(await handIn(page)), { "week.md: quiz nim 1 2": "not-yet 3" });
    }));

  test(`a ${kind} page loads a terminal's file once, and refuses any other whole`, () =>
    withPage(exported(FIRST, kind), WIDE, async (page) => {
      const terminal = readFileSync(new URL("../../tests/fixtures/progress-1.json", import.meta.url), "utf8");
      for (const bad of ["", "null", "[]", '{"format": 2}', '{"format": 1, "lessons": {"nim": {}, "lol": {"seen": [-1]}}}']) {
        assert.match(await load(page, bad), /not a file of results/);
      }
      assert.deepEqual(JSON.parse(readFileSync(await handIn(page))).lessons.nim, undefined);
      for (const bytes of [terminal, Buffer.from(`\ufeff${terminal}`, "utf16le")]) assert.match(await load(page, bytes), /were added/);
      const marks = marksIn(await handIn(page));
      assert.ok(Object.keys(marks).length > 0);
      assert.deepEqual(marks, marksIn(write("terminal.json", terminal)));
    }));

  test(`a ${kind} page says if the browser will not store, and can still hand in`, () =>
    withPage(exported(FIRST, kind), WIDE, async (page) => {
      await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }));
      await page.reload();
      await page.getByText("This browser is not storing your work").waitFor();
      await answer(page.locator(".cell .quiz"), "win", "Right");
      assert.deepEqual(marksIn(await handIn(page)), { "week.md: quiz nim 1 2": "right 1" });
    }));
}

test("two tabs add to one record, and each shows what the other has done", () =>
  withPage(exported(FIRST, "live"), WIDE, async (page) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await run(other.locator(".cell").first(), "solve nim 5 5");
    await answer(page.locator(".cell .quiz"), "win", "Right");
    await answer(other.locator(".quiz[data-key]"), "A", "Right");
    await page.getByText("nim 5 5: the player to move loses").waitFor();
    await other.locator(".cell [data-passed]").waitFor();
    await page.locator("[data-key][data-passed]").waitFor();
    assert.deepEqual(marksIn(await handIn(page)), { "week.md: quiz nim 1 2": "right 1", "week.md: question Who wins?": "right 1" });
  }));

test("two tabs play one game, and a command that is typed but not run is kept", () =>
  withPage(exported(`# Week\n${cell("play nim 2 3 --opponent human")}${cell("solve nim 1")}`, "live"), WIDE, async (page) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole("button", { name: "3→2" }).click();
    await page.getByText("nim 2 2", { exact: true }).waitFor();
    await page.locator("textarea").last().fill("solve nim 12 3");
    await page.reload();
    await page.getByText("nim 2 2", { exact: true }).waitFor();
    assert.equal(await page.locator("textarea").last().inputValue(), "solve nim 12 3");
  }));

test("a static page takes an answer in the ways that a terminal does", () => {
  const answers = [
    ["nim 3 5 7 --ask move", ["#1 3 2", "#2 5->4", "2 5 7"]],
    ["hackenbush 0-1-2 0-3 --ask move", ["2-1"]],
    ["coins:2 THHTH --ask move", ["5 1"]],
    ["wythoff 3 4 --ask move", ["1 2"]],
    ["lol LO.. --ask move", ["3L"]],
    ["nim 100 200 77 --ask move", ["#2 200 41"]],
    ["minimax A[B[3,12],C[2,4]] --node C", ["α=3 β=∞"]],
    ["abs 30 11 15", ["4"]],
  ];
  return withPage(exported(`# Typed\n${answers.map(([quiz]) => cell(`quiz ${quiz}`)).join("")}`, "static"), WIDE, async (page) => {
    for (const [index, [, lines]] of answers.entries()) {
      for (const line of lines) {
        await page.locator(".quiz input").nth(index).fill(line);
        await page.keyboard.press("Enter");
        assert.match(await page.locator(".reply").nth(index).innerText(), /^Right/, line);
      }
    }
  });
});

test("edits and added cells follow a new export, even one that has lost their cell", () =>
  withPage(exported(FIRST, "live"), WIDE, async (page) => {
    await run(page.locator(".cell").first(), "solve nim 5 5");
    await page.locator("#page-2").getByRole("button", { name: "Add a cell" }).click();
    await run(page.locator(".added"), "solve nim 6 7");
    await page.goto(exported(SECOND, "live"));
    await page.locator("#page-3 .edited", { hasText: "nim 5 5: the player to move loses" }).waitFor();
    await page.locator("#page-4 .added", { hasText: "nim 6 7: the player to move wins" }).getByRole("button", { name: "Remove" }).click();
    await page.goto(exported(SECOND.replace("solve nim 1 2", "solve nim 9"), "live"));
    await page.locator("#page-3 .added", { hasText: "nim 5 5: the player to move loses" }).waitFor();
    assert.equal(await page.locator(".added").count(), 1);
  }));

test("a command in a loaded file stays text, and its other lessons are kept", () =>
  withPage(exported(FIRST, "live"), WIDE, async (page) => {
    const scratch = { '"><img src=x>': { page: 9, command: "<img src=x onerror=alert(1)>" } };
    await load(page, JSON.stringify({ format: 1, lessons: { "C:\\school\\week.md": { scratch }, nim: { quizzes: { "quiz nim 2 5 6 --ask move #1": true } } } }));
    await page.locator(".added .error", { hasText: "<img" }).waitFor();
    assert.equal(await page.locator("main img").count(), 0);
    assert.deepEqual(Object.keys(marksIn(await handIn(page))), ["nim: quiz nim 2 5 6 --ask move"]);
  }));

test("a static page takes every right move, by its button or typed, and shows no right one apart", () => {
  const quizzes = ["quiz coins:3 HHHTTHTTH --ask move", "quiz moore:2 2 5 7 --ask move", "quiz nim 5000 3000 7000 --ask move"];
  return withPage(exported(`# Many\n${quizzes.map(cell).join("")}`, "static"), WIDE, async (page) => {
    for (const command of quizzes) {
      const quiz = page.locator(`.cell[data-command="${command}"] .quiz`);
      assert.deepEqual(await quiz.locator("[data-line]:visible").allInnerTexts(), ["none"]);
      const best = grundy("solve", ...command.split(" ").slice(1, -2), "--brief").match(/Winning moves?: (.*)\./)[1].split(", ");
      for (const move of best) {
        await quiz.locator("input").fill(move.replace("turn ", "").replaceAll("→", " "));
        await page.keyboard.press("Enter");
        assert.ok((await quiz.locator(".reply").innerText()).startsWith(`Right. ${move} `), move);
      }
    }
    assert.equal(await page.locator("textarea, [data-action=another]:visible, [data-action=add]").count(), 0);
  });
});
