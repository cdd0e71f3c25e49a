// Gives the engine one job at a time (see `web/session.rs`). A worker that is stopped or fails is replaced at the next.
import { onAction, one } from "./dom.js";
import { notify, settings, words } from "./settings.js";

/** A quick job shows no Stop button. */
const QUICK_MILLISECONDS = 300;

/**
 * @typedef {object} Answer
 * @property {string} [error] Why the job was not done.
 * @property {"stopped" | "tooDeep" | "failed"} [ended] How the worker came to an end.
 * @property {string} [html]
 * @property {string | null} [card]
 * @property {string} [reply]
 * @property {import("./progress.js").Attempt | null} [attempt]
 * @property {string} [file]
 * @property {import("./record.js").LessonRecord} [record]
 */

/** @type {Worker | null} */
let worker = null;
/** @type {(answer: Answer) => void} */
let finishJob = () => {};
/** @type {Promise<Answer>} */
let lastJob = Promise.resolve({});

export const isLive = () => document.documentElement.classList.contains("live");

/** @type {(message: object) => Promise<Answer>} */
function send(message) {
  return new Promise((resolve) => {
    finishJob = resolve;
    worker?.postMessage(message);
  });
}

function endWorker() {
  worker?.terminate();
  worker = null;
}

/** @returns {Promise<Answer>} */
async function startWorker() {
  try {
    /** @type {{worker: string, packed: string}} */
    const { worker: source, packed } = Reflect.get(window, "grundyEngine");
    worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    worker.addEventListener("message", ({ data }) => finishJob(data));
    worker.addEventListener("error", () => finishJob({ ended: "failed" }));
    return await send({ packed, job: { start: settings.engine } });
  } catch {
    return { ended: "failed" };
  }
}

/** @type {(job: object) => Promise<Answer>} */
async function doJob(job) {
  const working = one(document, ".working");
  const timer = setTimeout(() => (working.hidden = false), QUICK_MILLISECONDS);
  let answer = worker ? {} : await startWorker();
  if (!answer.ended) answer = await send({ job });
  clearTimeout(timer);
  working.hidden = true;
  if (!answer.ended) return answer;
  endWorker();
  return { ...answer, error: words[answer.ended] };
}

/** @type {(job: object) => Promise<Answer>} */
export const askEngine = (job) => (lastJob = lastJob.then(() => doJob(job)));

/** Says whether the page is now live. */
export async function startEngine() {
  if (!settings.engine) return false;
  const { error, ended } = await startWorker();
  if (error || ended) {
    endWorker();
    notify(error ?? words.noEngine);
    return false;
  }
  onAction(one(document, ".working"), "stop", () => finishJob({ ended: "stopped" }));
  document.documentElement.classList.add("live");
  return true;
}
