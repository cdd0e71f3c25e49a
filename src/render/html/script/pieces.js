// A page as a row of pieces: which of them belong together, and which picture each is about.
import { all } from "./dom.js";

export const PICTURES = ".tree, .figure, .stepper";
export const QUESTIONS = ".quiz";
/** These go with what follows them, or with what they follow. */
export const LEADS = "h1, h2, h3, h4, h5, h6, .command";
const TRAILS = ".note, .options";
/** These hold blocks, and a slide may end between any two. */
const HOLDERS = `.cell, ${QUESTIONS}, details[open]`;
/** These are on no slide, or are on every slide that their holder is on. */
const NOT_BLOCKS = "summary, .reply, .on-screen, .on-paper";
const PROSE = "p:not(.command), .item, blockquote, math";

/**
 * A block, or one of its lines or rows. Its picture is on every slide that it is on.
 * @typedef {{element: HTMLElement, block: HTMLElement, picture?: HTMLElement}} Piece
 */

/** @type {(holder: Element) => HTMLElement[]} */
function blocksIn(holder) {
  const children = /** @type {HTMLElement[]} */ (Array.from(holder.children)).filter((child) => !child.matches(NOT_BLOCKS));
  return children.flatMap((child) => (child.matches(HOLDERS) ? blocksIn(child) : [child]));
}

/** @type {(before: HTMLElement, after: HTMLElement) => boolean} */
export function opensFold(before, after) {
  const fold = after.closest("details[open]");
  return fold !== null && !fold.contains(before);
}

/** @type {(before: HTMLElement, after: HTMLElement) => boolean} */
export function isOneQuestion(before, after) {
  const question = after.closest(QUESTIONS);
  return question !== null && question.contains(before) && !question.contains(after.closest("details"));
}

/** @type {(before: HTMLElement, after: HTMLElement) => boolean} */
export function belongTogether(before, after) {
  if (opensFold(before, after) || before.matches(".stepper")) return false;
  if (before === after || before.matches(LEADS) || after.matches(TRAILS) || isOneQuestion(before, after)) return true;
  const [isProse, isOutput] = [before.matches("p"), before.parentElement === after.parentElement && !after.matches("section > *")];
  // A sentence of a command's output goes with the table that it introduces, and a question with its reply.
  if (isProse && isOutput) return after.matches(".scroll, .figure, pre");
  return isProse && after.matches("section > p") && /[?？]$/.test(before.textContent?.trim() ?? "");
}

/**
 * A question's picture lasts to the end of its answer. Any other lasts through its cell and the prose after that.
 * @type {(picture: HTMLElement, block: HTMLElement) => boolean}
 */
function lastsTo(picture, block) {
  const quiz = picture.closest(".quiz");
  if (quiz) return quiz.contains(block);
  return Boolean(picture.closest(".cell")?.contains(block)) || (block.matches(PROSE) && !block.closest(HOLDERS));
}

/**
 * Where the words that introduce the picture at `index` begin.
 * @type {(blocks: HTMLElement[], index: number, pictures: (HTMLElement | undefined)[]) => number}
 */
function startOfIntroduction(blocks, index, pictures) {
  const fold = blocks[index].closest("details");
  let start = index;
  for (; start > 0 && !blocks[start - 1].matches(PICTURES); start--) {
    const [before, block, earlier] = [blocks[start - 1], blocks[start], pictures[start - 1]];
    // A hint's own picture takes over from the hint's first word.
    const isSameHint = fold?.contains(before) && !fold.contains(earlier ?? null);
    const isLastParagraph = !earlier && before.matches("section > p") && !block.matches("section > p") && !fold;
    if (!belongTogether(before, block) && !isSameHint && !isLastParagraph) break;
  }
  return start;
}

/**
 * The picture that each block is about, if any.
 * @type {(blocks: HTMLElement[]) => (HTMLElement | undefined)[]}
 */
function picturesFor(blocks) {
  /** @type {(HTMLElement | undefined)[]} */
  const pictures = [];
  for (const [index, block] of blocks.entries()) {
    const last = pictures.at(-1);
    pictures.push(last && lastsTo(last, block) ? last : undefined);
    // A trace has nothing to show before its steps.
    if (block.matches(".stepper")) pictures[index] = block;
    else if (block.matches(PICTURES)) pictures.fill(block, startOfIntroduction(blocks, index, pictures));
  }
  return pictures;
}

/** @type {(section: HTMLElement) => Piece[]} */
export function piecesOf(section) {
  const blocks = blocksIn(section);
  const pictures = picturesFor(blocks);
  return blocks.flatMap((block, index) => {
    const rows = block.matches(".stepper") ? [] : all(block, ".line, .row, tbody tr");
    return (rows.length > 0 ? rows : [block]).map((element) => ({ element, block, picture: pictures[index] }));
  });
}
