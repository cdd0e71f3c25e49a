// Cuts a page into slides by measuring it: a slide is the longest run of the page's pieces that fits the screen.
import { fits, LEAST_SCALE, measureSheet, picturesOf, traceOf } from "./fitting.js";
import { belongTogether, isOneQuestion, LEADS, opensFold, piecesOf } from "./pieces.js";

/** To take in more, a slide's text is made this much smaller, or this much if the two parts are better together. */
const USUAL_SCALE = 0.9;
const SMALL_SCALE = 0.8;

/** @typedef {import("./pieces.js").Piece} Piece */
/** @typedef {import("./fitting.js").Run} Run */
/** @typedef {Run & {fresh: number}} Slide The pieces before `fresh` were on the slide before, and have stayed. */

/**
 * Where the run of pieces that belong with the one at `start` ends.
 * @type {(pieces: Piece[], start: number) => number}
 */
function endOfRun(pieces, start) {
  let end = start + 1;
  while (end < pieces.length && belongTogether(pieces[end - 1].block, pieces[end].block)) end++;
  return end;
}

/** @type {(run: Run, scale: number) => boolean} */
function canShare(run, scale) {
  const [{ pieces, beside }, pictures, trace] = [run.sheet, picturesOf(run), traceOf(run)];
  // The keys go to a slide's one tree or trace, and there is one place beside the words.
  if (pictures.length > 1 && pictures.some((picture) => !picture.matches(".figure") || beside.has(picture))) return false;
  // What is said after a trace waits until the class has seen its steps.
  if (trace && trace !== pieces[run.to - 1].block) return false;
  return fits(run, scale);
}

/**
 * How small a slide may be made to take in the pieces that follow it, up to `end`.
 * @type {(slide: Slide, end: number) => number}
 */
function scaleToExtend({ sheet: { pieces }, from, to }, end) {
  const added = pieces.slice(to, end).map((piece) => piece.block);
  const isShort = to - from <= 3 && pieces.slice(from, to).every(({ block }) => block.matches("h1, h2, section > p"));
  // A few words that introduce a picture are not worth a slide of their own, nor are the last words of a page.
  if (isShort && added.some((block) => block === pieces[to - 1].picture || block.matches(".stepper"))) return LEAST_SCALE;
  const isLastWords = end === pieces.length && added.every((block) => block.matches("p"));
  const isOnlyHeading = to - from <= 2 && pieces[from].block.matches("h1, h2");
  const isIntroduction = added.some((block) => block === pieces[to - 1].picture);
  return isLastWords || isOnlyHeading || isIntroduction || opensFold(pieces[to - 1].block, added[0]) ? SMALL_SCALE : USUAL_SCALE;
}

/**
 * Where the first slide of a run that is too long ends. The parts are about equal, so none is a stray row.
 * @type {(run: Run) => number}
 */
function endOfFirstPart({ sheet, from, to: end }) {
  const blocks = sheet.pieces.map((piece) => piece.block);
  const mustJoin = (/** @type {number} */ at) => blocks[at - 1].matches(LEADS) || isOneQuestion(blocks[at - 1], blocks[at]);
  let to = from + 1;
  while (to < end && (mustJoin(to) || canShare({ sheet, from, to: to + 1 }, SMALL_SCALE))) to++;
  const even = from + Math.ceil((end - from) / Math.ceil((end - from) / (to - from)));
  return blocks[even - 1] === blocks[to - 1] ? even : to;
}

/**
 * The section must be the one on show.
 * @type {(section: HTMLElement) => Slide[]}
 */
export function slidesOf(section) {
  const pieces = piecesOf(section);
  const sheet = measureSheet(section, pieces);
  /** @type {Slide[]} */
  const slides = [];
  for (let start = 0; start < pieces.length; start = slides[slides.length - 1].to) {
    const [last, end] = [slides.at(-1), endOfRun(pieces, start)];
    const isAfterFold = last && opensFold(pieces[start].block, pieces[start - 1].block);
    if (last && !isAfterFold && canShare({ ...last, to: end }, scaleToExtend(last, end))) {
      // A hint or an answer joins its question, but only at the next key.
      if (opensFold(pieces[start - 1].block, pieces[start].block)) slides.push({ ...last, fresh: start, to: end });
      else last.to = end;
    } else {
      const run = { sheet, from: start, to: end };
      slides.push({ ...run, fresh: start, to: canShare(run, LEAST_SCALE) ? end : endOfFirstPart(run) });
    }
  }
  return slides;
}
