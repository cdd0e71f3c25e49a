// Drives Chromium, Firefox or WebKit by the WebDriver protocol, since Playwright drives only its own builds of the last two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const QUIET = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"];

/** For each browser: the command of its driver, and what that is asked for. */
const BROWSERS = {
  chromium: [["chromedriver"], { "goog:chromeOptions": { binary: process.env.CHROMIUM, args: [...QUIET, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] } }],
  // The driver would give all files one origin, which a student's Firefox does not.
  firefox: [["geckodriver"], { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"], prefs: { "security.fileuri.strict_origin_policy": true } } }],
  webkit: [["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}],
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until the result is truthy, and fails with the last error or result. */
export async function until(attempt, seconds = 30) {
  for (const end = Date.now() + 1000 * seconds; ; await sleep(50)) {
    const [result, error] = await attempt().then((result) => [result], (error) => [undefined, error]);
    if (result) return result;
    if (Date.now() > end) throw error ?? new Error(`never true: ${attempt}`);
  }
}

export async function openBrowser(name) {
  const [[[program, ...flags], capabilities], port] = [BROWSERS[name], await freePort()];
  const driver = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(base + path, { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }
  const quit = () => call("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
  await until(() => call("/status"));
  const session = await call("/session", { capabilities: { alwaysMatch: capabilities } }).catch((error) => quit().finally(() => Promise.reject(error)));
  base += `/session/${session.sessionId}`;
  await call("/timeouts", { script: 300_000 });

  const run = (code, ...args) => call("/execute/sync", { script: `return (${code})(...arguments)`, args });
  async function find(selector) {
    const element = await until(() => call("/element", { using: "css selector", value: selector }));
    await run((it) => it.scrollIntoView({ block: "center" }), element);
    return `/element/${element[ELEMENT]}`;
  }
  return {
    quit,
    run,
    open: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    click: (selector) => until(async () => (await call(`${await find(selector)}/click`, {}), true)),
    async type(selector, text) {
      const field = await find(selector);
      await call(`${field}/clear`, {});
      await call(`${field}/value`, { text: `${text}\uE007` });
    },
    /** Waits for an element's text to match. */
    sees: (selector, pattern) =>
      until(async () => {
        const text = await run((it) => document.querySelector(it)?.textContent, selector);
        if (!pattern.test(text ?? "")) throw new Error(`${selector} has ${JSON.stringify(text?.slice(0, 400))}, not ${pattern}`);
        return true;
      }),
  };
}
