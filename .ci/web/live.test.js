// Live pages: cells, the playground, tapping, and the engine's limits.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, run, WIDE, withPage } from "./browser.js";
import { attempt, cellsIn, doJobs, exportCourse, grundy, pathOf, urlOf, write } from "./grundy.js";

exportCourse("en");
const PLAYGROUND = urlOf("en/playground.html");
const playing = (command) => `${PLAYGROUND}#${encodeURIComponent(command)}`;
const SLOW = "table octal:0.6 --to 10000000 --summary";

test("the engine is at most 2.5 MB gzipped, as it is built and as it is served", () => {
  for (const file of [process.env.ENGINE, pathOf("en/grundy-engine.js")]) assert.ok(gzipSync(readFileSync(file)).length <= 2_500_000, file);
});

test("an edit is drawn and stepped, its error reads as in the terminal, and Restore brings the cell back", () =>
  withPage(urlOf("en/nim.html"), PHONE, async (page) => {
    const cell = page.locator('.cell[data-key^="solve"]').first();
    const original = await cell.innerText();
    await run(cell, "$ grundy trace queens 4");
    await cell.getByRole("button", { name: "Step forward" }).click();
    assert.match(await cell.locator("output").innerText(), /^2 \//);
    for (const command of ["solve nimm 3", "solve nim 3 x", "tree nim 1 --dept 2"]) {
      await run(cell, command);
      assert.equal(await cell.locator(".error").innerText(), attempt(command.split(" ")).stderr.trim().replaceAll("\n", " "));
    }
    await cell.getByRole("button", { name: "Restore" }).click();
    await cell.locator(".error").waitFor({ state: "detached" });
    assert.equal(await cell.innerText(), original);
  }));

test("a saved picture is the file that the program writes", () =>
  withPage(PLAYGROUND, WIDE, async (page) => {
    for (const command of ["tree nim 1 2 3", "table wythoff --to 20", "explain nim 3 4 5"]) {
      await run(page.locator(".cell"), command);
      for (const format of ["svg", "dot"]) {
        const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: `Save ${format}` }).click()]);
        assert.ok(file.suggestedFilename().endsWith(`.${format}`));
        assert.equal(readFileSync(await file.path(), "utf8"), grundy(...command.split(" "), "--format", format));
      }
    }
  }));

test("the playground's address holds its command, which stays text", () =>
  withPage(PLAYGROUND, PHONE, async (page) => {
    await run(page.locator(".cell"), "solve kayles 5 + nim 2 --brief");
    await page.reload();
    await page.locator(".cell", { hasText: "kayles 5 + nim 2: the player to move wins" }).waitFor();
    await page.goto(`${PLAYGROUND}#solve nim 1 + nim 1 %`);
    await page.locator(".cell .error", { hasText: "%" }).waitFor();
    for (const markup of ["solve <img/src=x/onerror=alert(1)>", `solve minimax '"><script>alert(1)</script>'`]) {
      await page.goto(playing(markup));
      await page.locator(`.cell[data-command*="alert"]:not([aria-busy]) .error`).waitFor();
      assert.equal(await page.locator("main :is(img, script)").count(), 0);
    }
  }));

test("every example of the playground runs", () =>
  withPage(PLAYGROUND, WIDE, async (page) => {
    const commands = await page.locator(".examples code").allInnerTexts();
    const answers = await page.evaluate(doJobs, commands.map((command) => ({ run: { command } })));
    assert.ok(commands.length > 30);
    assert.deepEqual(commands.filter((_, index) => !answers[index].html), []);
  }));

test("numbers past 32 bits, and seeded choices, come out as in the program", () =>
  withPage(PLAYGROUND, WIDE, async (page) => {
    const positions = ["nim N 3 N", "bash:7 N", "bash:4294967300 N", "kayles N", "dawson N", "subtraction:2,4,7 N", "lasker N 6", "wythoff 5 N", "misere-nim N 1", "moore:2 N 5 7", "moore:4294967298 3 5"];
    positions.push("staircase 3 N", "staircase-nim N 2 N", "euclid N 7", "every-sg N,7 3,2", "fibonacci N", "multiplication N", "coins:2 heads 3 N", "coins:3 heads 5 N", "abs N 1 5 N", "subset-sum N 3 N");
    const numbers = ["4294967296", "4294967299", "999999999999999989"];
    const commands = positions.flatMap((position) => numbers.map((number) => `explain ${position.replaceAll("N", number)} --brief`));
    const games = JSON.parse(grundy("games", "--format", "json")).map(({ example }) => example.split(" ")[0]);
    commands.push(...games.flatMap((game) => [`quiz ${game} --seed 7`, `quiz ${game} --ask move --seed 8`]));
    write("wide.md", `# Wide\n${[...new Set(commands)].map((command) => `\`\`\`grundy\n${command}\n\`\`\`\n`).join("")}`);
    const cells = cellsIn(grundy("export", "wide.md", "--static"));
    const answers = await page.evaluate(doJobs, cells.map(({ command }) => ({ run: { command } })));
    assert.ok(cells.length > 100);
    assert.deepEqual(cells.filter(({ output }, index) => cellsIn(answers[index].html ?? "")[0]?.output !== output).map(({ command }) => command), []);
  }));

test("Stop ends a long command, which is kept but not run again unasked, and a game goes on", () =>
  withPage(urlOf("en/nim.html"), WIDE, async (page) => {
    const [cell, game] = [page.locator('.cell[data-key^="solve"]').first(), page.locator(".game")];
    await game.getByRole("button", { name: "3→1" }).click();
    await game.getByText("Solver:").waitFor();
    await cell.locator("textarea").fill(SLOW);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Stop", exact: true }).click();
    await cell.getByText("This was stopped").waitFor();
    await game.getByRole("button", { name: "Undo" }).click();
    await game.getByText("nim 3 4 5", { exact: true }).waitFor();
    await page.reload();
    await cell.getByText("This was stopped").waitFor();
    assert.equal(await cell.locator("textarea").inputValue(), SLOW);
    assert.ok(await page.locator(".working").isHidden());
  }));

test("a cell that needs Python stays recorded, says so, and its quiz is still marked", () =>
  withPage(urlOf("en/your-game.html"), WIDE, async (page) => {
    const cell = page.locator('.cell[data-command="quiz games/half.py 100 --ask move"]');
    assert.match(await cell.innerText(), /Recorded: this cell needs Python/);
    assert.equal(await cell.locator("textarea, [data-action=another]:visible").count(), 0);
    await cell.locator("input").fill(await cell.locator('[data-right="true"]').first().getAttribute("data-line"));
    await page.keyboard.press("Enter");
    assert.match(await cell.locator(".reply").innerText(), /^Right/);
  }));

test("a teacher's page is one file, with the engine and the graph that its cells read", () => {
  write("maze.txt", "in -> hall\nhall -> out\n");
  write("week.md", "# Week\n```grundy\nsolve graph:maze.txt in\n```\n");
  grundy("export", "week.md", "--engine", process.env.ENGINE, "-o", "week.html");
  return withPage(urlOf("week.html"), WIDE, async (page) => {
    await run(page.locator(".cell"), "solve graph:maze.txt hall");
    assert.match(await page.locator(".cell").innerText(), /hall: the player to move wins/);
  });
});

test("a page whose engine is missing says so, and still marks answers", () => {
  copyFileSync(pathOf("en/nim.html"), pathOf("alone.html"));
  const check = async (page) => {
    await page.getByText("The engine did not start").waitFor();
    await page.locator(".quiz", { hasText: "nim 2 5 6" }).getByRole("button", { name: "5→4" }).click();
    assert.equal(await page.locator("[data-passed]").count(), 1);
    assert.equal(await page.locator("textarea, [data-action=another]:visible").count(), 0);
  };
  return withPage(urlOf("alone.html"), WIDE, check, { isBroken: true });
});

// Each game has a figure of another shape, or moves of another kind.
const TAPS = [
  ["nim 3 4 5", ["2.2", "2.2"], "5→2"],
  ["nim 3 4 5", ["2.2", "2.3", "2.4", "2.4"], "5→2"],
  ["nim 3 4 5", ["2.0", "2.3", "2.0", "2.3"], "5→3"],
  ["dawson 3", ["0.1"], "3→0"],
  ["dawson 2", ["0.1"], "2→0"],
  ["dawson 9", ["0.3"], "9→2+4"],
  ["dawson 9", ["0.8"], "9→7"],
  ["nim 90 1", ["1.0"], "1→0"],
  ["wythoff 4 7", ["0.2", "1.5", "1.5"], "4→2 7→5"],
  ["kayles 7", ["0.4", "0.3"], "7→2+3"],
  ["split 7", ["0.5", "0.5"], "7→2+5"],
  ["kayles 3 + nim 2", ["1/0.1", "1/0.1"], "[2] 2→1"],
  ["chomp 4 4 4", ["1.2", "1.2"], "r2c3"],
  ["tictactoe .........", ["1.1"], "r2c2"],
  ["staircase 1 5 6 7", ["4", "2"], "5→3"],
  ["coins:2 THHTH", ["4", "0"], "turn 1 5"],
  ["graph:games/loops.txt c", [/^d$/, /^d$/], "c→d"],
  ["hackenbush 0-1 1-2 1-3", ["1-3"], "cut 1-3"],
  ["ends 3 9 1 2", ["0.3"], "right 2"],
  ["abs 3 20 5 9 7", ["2.1", "2.1"], "draw 2"],
  ["minimax A[B[3,12],C[2,4]]", ["1"], "C"],
];

// Runs in the page: the target that lies over a drawn text.
function targetOver(pattern) {
  const { x, y, width, height } = [...document.querySelectorAll(".game text")].find((text) => pattern.test(text.textContent)).getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).dataset.target;
}

test("a move is made by tapping the position, in each shape of figure", () =>
  withPage(PLAYGROUND, PHONE, async (page) => {
    for (const [index, [position, taps, move]] of TAPS.entries()) {
      // With a command of its own, it is a new game.
      await run(page.locator(".cell"), `play ${position} --opponent human --seed ${index}`);
      for (const tap of taps) await page.locator(`[data-target="${tap instanceof RegExp ? await page.evaluate(targetOver, tap) : tap}"]`).click();
      assert.equal(await page.locator(".reply p", { hasText: "Player 1:" }).first().innerText(), `Player 1: ${move}`, position);
    }
  }));

test("a tap that leaves a choice offers just those moves, and a puzzle says why it rejects one", () =>
  withPage(playing("play lol L..."), PHONE, async (page) => {
    await page.locator('[data-target="3"]').click();
    assert.deepEqual(await page.locator("[data-line]:visible").allInnerTexts(), ["L4", "O4"]);
    await run(page.locator(".cell"), "play lasker 5");
    await page.locator('[data-target="0.3"]').click();
    assert.equal(await page.locator(".offered").count(), 0, "taking two and splitting off two look alike");
    await run(page.locator(".cell"), "play queens 4 / 1");
    await page.locator('[data-target="1.1"]').click();
    await page.locator(".reply", { hasText: "Reject r2c2" }).waitFor();
    await page.getByRole("button", { name: "Hint" }).click();
    await page.locator(".reply", { hasText: "no solution at all" }).waitFor();
  }));

test("a phone's long dash starts a flag, --help lists the flags, and a game survives a reload", () =>
  withPage(PLAYGROUND, PHONE, async (page) => {
    await run(page.locator(".cell"), "tree --help");
    assert.match(await page.locator(".cell").innerText(), /--cutoffs/);
    await run(page.locator(".cell"), "play nim 3 4 —opponent human –misere");
    await page.getByRole("button", { name: "4→1" }).click();
    await page.getByText("nim 3 1 --misere").waitFor();
    await page.reload();
    await page.getByText("nim 3 1 --misere").waitFor();
  }));

test("the engine gives a reason for a wrong number, and offers another position", () =>
  withPage(playing("quiz nim 3 4 --ask grundy"), PHONE, async (page) => {
    await page.locator(".quiz input").fill("3");
    await page.keyboard.press("Enter");
    await page.locator(".reply", { hasText: /Not right\. .*3/ }).waitFor();
    await page.getByRole("button", { name: "Another" }).click();
    await page.locator(".quiz").getByText("nim 3 4", { exact: true }).waitFor({ state: "detached" });
    assert.equal(await page.locator(".reply").innerText(), "");
  }));
