// A question or a game. The engine replies if it is running, and else the page marks the answer itself.
import { board } from "./board.js";
import { all, announceChange, element, isPresenting, onAction, onEnter, one, parseHtml } from "./dom.js";
import { askEngine, isLive } from "./engine.js";
import { markAnswer, optionFor } from "./marking.js";
import { activatePictures } from "./output.js";
import { recordAttempt, recordOf } from "./progress.js";
import { isSame } from "./record.js";
import { thisLesson, words } from "./settings.js";
import { storeTranscript, transcriptOf } from "./transcript.js";

/**
 * By holder: a cell, whose card is replaced as the dialogue goes on, or else the card itself.
 * @type {WeakMap<HTMLElement, string[]>}
 */
const linesSaid = new WeakMap();

/** @type {(card: HTMLElement) => HTMLElement} */
const holderOf = (card) => (card.dataset.key === undefined && card.parentElement?.matches(".cell") ? card.parentElement : card);
/** @type {(holder: HTMLElement) => HTMLElement | null} */
const cardIn = (holder) => (holder.matches(".quiz") ? holder : holder.querySelector(":scope > .quiz"));
/** @type {(holder: HTMLElement) => boolean} */
const hasEngine = (holder) => isLive() && holder.matches(".cell") && holder.dataset.kind !== "recorded";

/** @type {(holder: HTMLElement, lines: string[]) => void} */
function keepLines(holder, lines) {
  linesSaid.set(holder, lines);
  storeTranscript(holder, { asked: cardIn(holder)?.dataset.asked, lines });
}

/** @type {(card: HTMLElement, blocks: HTMLElement[], line?: string) => void} */
function showReply(card, blocks, line) {
  const reply = one(card, ":scope > .reply");
  reply.replaceChildren(...blocks);
  activatePictures(reply);
  const option = line === undefined ? undefined : optionFor(one(card, ":scope > .options"), line);
  if (option?.dataset.right) option.classList.add(option.dataset.right === "true" ? "win" : "loss");
  announceChange(card);
}

/**
 * A quiz's reply is under its buttons, and so may be off the screen after a tap on the position.
 * @param {HTMLElement} card
 */
function scrollToReply(card) {
  if (!isPresenting() && !card.matches(".game")) card.querySelector(":scope > .reply > *")?.scrollIntoView({ block: "nearest" });
}

/**
 * Returns a note if a right answer does not count.
 * @type {(holder: HTMLElement, attempt: import("./progress.js").Attempt) => HTMLElement[]}
 */
function noteAttempt(holder, attempt) {
  if (!recordAttempt(holder.dataset.key ?? "", attempt)) return [];
  return [element("p", "note", hasEngine(holder) ? `${words.wasShown} ${words.tryAnother}` : words.wasShown)];
}

/** @type {(card: HTMLElement, line: string, isNew: boolean) => void} */
function markHere(card, line, isNew) {
  const [holder, { isRight, reply }] = [holderOf(card), markAnswer(one(card, ":scope > .options"), line)];
  if (isRight === null) return showReply(card, isNew ? [element("p", "faint", reply)] : []);
  const notes = isNew ? noteAttempt(holder, { answered: isRight ? "rightly" : "wrongly", position: card.dataset.asked ?? "" }) : [];
  if (isNew) keepLines(holder, [line]);
  showReply(card, [element("p", isRight ? "win" : "loss", reply), ...notes], line);
  if (isNew) scrollToReply(card);
}

/** @type {(cell: HTMLElement, html: string) => HTMLElement} */
function replaceCard(cell, html) {
  const [card, focus] = [parseHtml(html)[0], /** @type {HTMLElement} */ (document.activeElement)];
  const [hadFocus, scrolled] = [cardIn(cell)?.contains(focus), cell.querySelector(".figure")?.scrollLeft];
  for (const old of all(cell, ":scope > :not(.editor, .command)")) old.remove();
  cell.append(card);
  card.querySelector(".figure")?.scrollTo(scrolled ?? 0, 0);
  activatePictures(card);
  quiz(card);
  card.tabIndex = -1;
  const same = /** @type {HTMLElement | null} */ (card.querySelector(focus.matches("input") ? "input" : `[data-action="${focus.dataset.action}"]`));
  if (hadFocus) (same ?? card).focus({ preventScroll: true });
  return card;
}

/**
 * Has the engine say `line` after `lines`. With no line, it shows how things stand after those.
 * @type {(cell: HTMLElement, lines: string[], line?: string) => Promise<void>}
 */
async function talk(cell, lines, line) {
  const { command } = cell.dataset;
  cell.ariaBusy = "true";
  const answer = await askEngine({ talk: { command, lines, line } });
  if (cell.dataset.command !== command) return;
  cell.ariaBusy = null;
  const card = answer.card ? replaceCard(cell, answer.card) : cardIn(cell);
  if (answer.error) {
    const error = element("p", "error", answer.error);
    return card ? showReply(card, [error]) : all(cell, ":scope > .note").at(-1)?.replaceWith(error);
  }
  if (line !== undefined) keepLines(cell, [...lines, line]);
  const [field, last] = [card?.querySelector(":scope > .options input"), lines.at(-1)];
  // A typed answer comes back with its reply.
  if (line === undefined && field instanceof HTMLInputElement && answer.reply && card?.dataset.asked) field.value = last ?? "";
  const notes = answer.attempt ? noteAttempt(cell, answer.attempt) : [];
  if (card) showReply(card, [...parseHtml(answer.reply ?? ""), ...notes], line ?? last);
  if (card && line !== undefined) scrollToReply(card);
  showPassed();
}

/** @param {HTMLElement} card */
export function quiz(card) {
  const [holder, controls] = [holderOf(card), one(card, ":scope > .options")];
  const field = controls.querySelector("input");
  /** @param {string} line */
  function say(line) {
    // A second tap would be meant for the position that is about to be replaced.
    if (line === "" || holder.ariaBusy) return;
    if (hasEngine(holder)) talk(holder, linesSaid.get(holder) ?? [], line);
    else markHere(card, line, true);
  }
  const check = () => say(field?.value.trim() ?? "");
  for (const option of all(controls, "[data-line]")) option.addEventListener("click", () => say(option.dataset.line ?? ""));
  if (field) {
    onAction(controls, "check", check);
    onEnter(field, check);
  }
  for (const button of all(controls, "[data-action]")) {
    const { action = "" } = button.dataset;
    button.addEventListener("click", () => {
      if (["another", "hint", "undo"].includes(action)) say(action);
      if (action === "restart") {
        keepLines(holder, []);
        talk(holder, []);
      }
      if (action !== "all") return;
      controls.classList.add("all");
      announceChange(card);
    });
  }
  // The show opens every fold, so only a click counts as asking for the answer.
  const answer = all(card, ".answer > summary").find((summary) => summary.closest(".quiz") === card);
  answer?.addEventListener("click", () => isPresenting() || noteAttempt(holder, { answered: "not-at-all", position: card.dataset.asked ?? "" }));
  board(card);
}

/**
 * Brings a cell or a question to where its dialogue was left.
 * @param {HTMLElement} holder
 */
export async function resume(holder) {
  const [card, { asked, lines }] = [cardIn(holder), transcriptOf(holder)];
  const [field, last] = [card?.querySelector(":scope > .options input"), lines.at(-1)];
  linesSaid.set(holder, lines);
  if (hasEngine(holder) && (holder.dataset.kind === "game" || (card && last))) return talk(holder, lines);
  if (!card || last === undefined || asked !== card.dataset.asked) return;
  if (field instanceof HTMLInputElement) field.value = last;
  markHere(card, last, false);
}

/** Catches up with what was said at an earlier visit, or in another tab. */
export function resumeAll() {
  for (const holder of all(document, ".quiz").map(holderOf).filter((holder) => !holder.ariaBusy)) {
    if (!isSame(transcriptOf(holder).lines, linesSaid.get(holder) ?? [])) resume(holder);
  }
}

export function showPassed() {
  const passed = thisLesson ? recordOf(thisLesson).quizzes : {};
  for (const card of all(document, ".quiz:not(.game)")) {
    if (passed[holderOf(card).dataset.key ?? ""]) card.dataset.passed = words.passed;
  }
}
