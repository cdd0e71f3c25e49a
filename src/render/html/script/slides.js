// Cuts a page into slides by measuring it. Nothing is moved: a slide is a run of the page's pieces, and the rest hide.
import { all, one } from "./dom.js";

/** A block is made this much smaller, at most, to keep it on one slide or its lines unbroken. */
const LEAST_SCALE = 0.72;
/** These hold blocks, and a slide may end between any two. */
const HOLDERS = ".cell, .quiz, details[open]";
/** These are on no slide, or are on every slide that their holder is on. */
const NOT_BLOCKS = "summary, .reply, .on-screen, .on-paper";
/** These go with what follows them, or with what they follow. */
const LEADS = "h1, h2, h3, h4, h5, h6, .command";
const TRAILS = ".note, .options";

/** @typedef {{element: HTMLElement, block: HTMLElement}} Piece A block, or one of its lines or rows. */
/** @typedef {{section: HTMLElement, pieces: Piece[]}} Sheet */
/**
 * It shows the pieces from `from` up to `to`. Those before `fresh` were on the slide before, and have stayed.
 * @typedef {{sheet: Sheet, from: number, fresh: number, to: number}} Slide
 */

/** @type {(holder: Element) => HTMLElement[]} */
function blocksIn(holder) {
  const children = /** @type {HTMLElement[]} */ (Array.from(holder.children)).filter((child) => !child.matches(NOT_BLOCKS));
  return children.flatMap((child) => (child.matches(HOLDERS) ? blocksIn(child) : [child]));
}

/** @type {(block: HTMLElement) => Piece[]} */
function piecesOf(block) {
  const rows = block.matches(".stepper") ? [] : all(block, ".line, .row, tbody tr");
  return (rows.length > 0 ? rows : [block]).map((element) => ({ element, block }));
}

/** @type {(sheet: Sheet, from: number, to: number) => void} */
function reveal({ section, pieces }, from, to) {
  const shown = new Set();
  for (const piece of pieces.slice(from, to)) {
    for (let at = piece.element; at !== section; at = /** @type {HTMLElement} */ (at.parentElement)) shown.add(at);
  }
  for (const element of all(section, "[data-slide]")) element.dataset.slide = shown.has(element) ? "on" : "off";
}

/**
 * Lowers a scale as little as it can, but not below `least`. Says whether what it scales then fits.
 * @type {(element: HTMLElement, property: string, least: number, fits: () => boolean) => boolean}
 */
function shrink(element, property, least, fits) {
  for (let scale = 1; scale >= least; scale *= 0.96) {
    element.style.setProperty(property, String(scale));
    if (fits()) return true;
  }
  return false;
}

/** @type {(section: HTMLElement, least?: number) => boolean} */
export function shrinkToFit(section, least = 0.1) {
  return shrink(document.documentElement, "--scale", least, () => section.offsetHeight <= one(document, "main").clientHeight);
}

/**
 * Makes each table, listing and formula as narrow as the slide. Lines that are still too long are wrapped.
 * @param {HTMLElement} section
 */
function narrow(section) {
  for (const box of all(section, ".scroll, pre:not(.stepper pre), math[display=block]")) {
    box.classList.remove("wrapped");
    const fits = shrink(box, "--narrow", box.matches("pre") ? 0.85 * LEAST_SCALE : 0.1, () => box.scrollWidth <= box.clientWidth);
    if (!fits) box.classList.add("wrapped");
  }
}

/** @type {(before: HTMLElement, after: HTMLElement) => boolean} */
function opensFold(before, after) {
  const fold = after.closest("details[open]");
  return fold !== null && !fold.contains(before);
}

/** @type {(before: HTMLElement, after: HTMLElement) => boolean} */
function belongTogether(before, after) {
  if (opensFold(before, after) || before.matches(".stepper")) return false;
  const quiz = after.closest(".quiz");
  const isOneQuestion = quiz?.contains(before) && !before.closest(".quiz details");
  if (before === after || before.matches(LEADS) || after.matches(TRAILS) || isOneQuestion) return true;
  const [isProse, isOutput] = [before.matches("p"), before.parentElement === after.parentElement && !after.matches("section > *")];
  // A sentence of a command's output goes with the table that it introduces, and a question with its reply.
  if (isProse && isOutput) return after.matches(".scroll, .figure, pre");
  return isProse && after.matches("section > p") && /[?？]$/.test(before.textContent?.trim() ?? "");
}

/**
 * Where the run of pieces that belong with the one at `start` ends.
 * @type {(pieces: Piece[], start: number) => number}
 */
function endOfRun(pieces, start) {
  let end = start + 1;
  while (end < pieces.length && belongTogether(pieces[end - 1].block, pieces[end].block)) end++;
  return end;
}

/** @type {(sheet: Sheet, from: number, to: number, least?: number) => boolean} */
function canShare(sheet, from, to, least = 1) {
  const blocks = sheet.pieces.slice(from, to).map((piece) => piece.block);
  // The keys go to a slide's one tree or trace.
  if (blocks.filter((block) => block.matches(".tree, .stepper")).length > 1) return false;
  // What is said after a trace waits until the class has seen its steps.
  if (blocks.slice(0, -1).some((block) => block.matches(".stepper"))) return false;
  reveal(sheet, from, to);
  return shrinkToFit(sheet.section, least);
}

/**
 * How much of a run that is too long for a slide goes on this one. The parts are about equal, so none is a stray row.
 * @type {(sheet: Sheet, from: number, end: number) => number}
 */
function firstPart(sheet, from, end) {
  let to = from + 1;
  while (to < end && (sheet.pieces[to - 1].block.matches(LEADS) || canShare(sheet, from, to + 1, 0.88))) to++;
  const even = from + Math.ceil((end - from) / Math.ceil((end - from) / (to - from)));
  return even > from && sheet.pieces[even - 1].block === sheet.pieces[to - 1].block ? even : to;
}

/**
 * The section must be the one on show.
 * @type {(section: HTMLElement) => Slide[]}
 */
export function slidesOf(section) {
  const pieces = blocksIn(section).flatMap(piecesOf);
  const sheet = { section, pieces };
  for (const element of all(section, "[data-slide]")) delete element.dataset.slide;
  document.documentElement.style.setProperty("--scale", "1");
  narrow(section);
  for (const piece of pieces) {
    for (let at = piece.element; at !== section; at = /** @type {HTMLElement} */ (at.parentElement)) at.dataset.slide = "on";
  }

  /** @type {Slide[]} */
  const slides = [];
  for (let start = 0; start < pieces.length; ) {
    const [last, end] = [slides.at(-1), endOfRun(pieces, start)];
    const isAnswer = start > 0 && opensFold(pieces[start - 1].block, pieces[start].block);
    const isAfterFold = start > 0 && opensFold(pieces[start].block, pieces[start - 1].block);
    const isOnlyHeading = last && last.to - last.from <= 2 && pieces[last.from].block.matches("h1, h2");
    // The last words of a page are not worth a slide of their own.
    const isLastWords = end === pieces.length && pieces.slice(start).every(({ block }) => block.matches("p"));
    if (last && !isAfterFold && canShare(sheet, last.from, end, isOnlyHeading || isAnswer || isLastWords ? 0.8 : 0.9)) {
      // A hint or an answer joins its question, but only at the next key.
      if (isAnswer) slides.push({ ...last, fresh: start, to: end });
      else last.to = end;
    } else {
      const to = canShare(sheet, start, end, LEAST_SCALE) ? end : firstPart(sheet, start, end);
      slides.push({ sheet, from: start, fresh: start, to });
    }
    start = slides[slides.length - 1].to;
  }
  return slides;
}

/** @type {(section: HTMLElement) => void} */
export function showSection(section) {
  for (const other of all(document, "section")) other.classList.toggle("shown", other === section);
}

/** @type {(slide: Slide) => void} */
export function showSlide({ sheet, from, to }) {
  showSection(sheet.section);
  reveal(sheet, from, to);
  shrinkToFit(sheet.section);
}
