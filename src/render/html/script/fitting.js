// Puts a run of pieces on the screen, and makes it fit. Nothing is moved: the page's other pieces hide.
import { all, isShown, one } from "./dom.js";
import { stage } from "./staging.js";

/** At this scale all text has the least size that slides.css allows. */
export const LEAST_SCALE = 0.7;
/** The words around a trace are no larger than this, which leaves more to its panes. */
const TRACE_SCALE = 0.84;
const SCALE_STEP = 0.04;
/** What gives way, in turn, when the least scale is not enough. The bar then shows the heading. */
const OMISSIONS = ["heading", "heading command", "heading command caption"];
/** A picture that is shown in part keeps at least this share of the slide's height. */
const LEAST_WINDOW = 0.4;
/** These have a width of their own, and their text shrinks to it. */
export const WIDE_BLOCKS = ".scroll, pre:not(.stepper pre), math[display=block]";

/** @typedef {import("./pieces.js").Piece} Piece */
/**
 * A section's pieces, and those of its pictures that go beside the words.
 * @typedef {{section: HTMLElement, pieces: Piece[], beside: Set<HTMLElement>}} Sheet
 */
/** @typedef {{sheet: Sheet, from: number, to: number}} Run The pieces from `from` up to `to`. */

/** @type {(section: HTMLElement) => number} */
const roomFor = (section) => one(document, "main").clientHeight - section.offsetTop;

/** @type {(section: HTMLElement) => number} */
const spareHeight = (section) => roomFor(section) - section.offsetHeight;

/** @type {(box: HTMLElement) => boolean} */
const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;

/** @type {(section: HTMLElement, scale: number, omits?: string) => void} */
function setScale(section, scale, omits = "") {
  document.documentElement.style.setProperty("--scale", String(scale));
  section.dataset.omits = omits;
}

/** @type {(run: Run) => HTMLElement[]} */
export const picturesOf = ({ sheet, from, to }) => [...new Set(sheet.pieces.slice(from, to).flatMap((piece) => piece.picture ?? []))];

/**
 * The trace whose steps a run shows. After its steps, only its tree stays.
 * @type {(run: Run) => HTMLElement | undefined}
 */
export const traceOf = ({ sheet, from, to }) => sheet.pieces.slice(from, to).find(({ block }) => block.matches(".stepper"))?.block;

/**
 * Notes how many em wide each table, listing and formula is, and which are too wide even at the least scale.
 * @param {HTMLElement} section
 */
function measureWidths(section) {
  const boxes = all(section, WIDE_BLOCKS);
  for (const box of boxes) box.classList.remove("too-wide");
  const tooWide = boxes.filter(isTooWide);
  for (const box of boxes) box.style.width = "min-content";
  const widths = boxes.map((box) => (box.getBoundingClientRect().width + 2) / parseFloat(getComputedStyle(box).fontSize));
  for (const [index, box] of boxes.entries()) {
    box.style.removeProperty("width");
    box.style.setProperty("--ems", String(widths[index]));
  }
  for (const box of tooWide) box.classList.add("too-wide");
}

/**
 * A picture goes beside the words if that leaves them more room, and a column that is wide enough.
 * @type {(section: HTMLElement, pieces: Piece[], picture: HTMLElement) => boolean}
 */
function goesBeside(section, pieces, picture) {
  const rem = parseFloat(getComputedStyle(section).fontSize);
  const { width, height } = /** @type {SVGSVGElement} */ (picture.querySelector("svg")).viewBox.baseVal;
  // A drawing's smallest text is 16 of its units.
  const [across, down] = [(width * rem) / 16 / section.clientWidth, (height * rem) / 16 / roomFor(section)];
  if (down < 0.22 || down < 0.8 * across || across > (down > 0.75 ? 0.8 : 0.6)) return false;
  picture.classList.add("beside");
  const column = (section.clientWidth - picture.offsetWidth) / rem - 3;
  picture.classList.remove("beside");
  return pieces.every((piece) => piece.picture !== picture || Number(piece.block.style.getPropertyValue("--ems")) <= column);
}

/**
 * The section must be the one on show.
 * @type {(section: HTMLElement, pieces: Piece[]) => Sheet}
 */
export function measureSheet(section, pieces) {
  for (const element of all(section, "[data-slide]")) delete element.dataset.slide;
  for (const picture of all(section, ".beside")) picture.classList.remove("beside");
  section.style.removeProperty("--beside");
  setScale(section, LEAST_SCALE);
  measureWidths(section);
  const pictures = new Set(pieces.flatMap((piece) => piece.picture ?? []));
  const beside = new Set([...pictures].filter((picture) => goesBeside(section, pieces, picture)));
  for (const element of withHolders(section, pieces.map((piece) => piece.element))) element.dataset.slide = "off";
  return { section, pieces, beside };
}

/** @type {(section: HTMLElement, elements: HTMLElement[]) => Set<HTMLElement>} */
function withHolders(section, elements) {
  const found = new Set();
  for (const element of elements) {
    for (let at = element; at !== section; at = /** @type {HTMLElement} */ (at.parentElement)) found.add(at);
  }
  return found;
}

/** @param {Run} run */
function reveal(run) {
  const { section, pieces, beside } = run.sheet;
  const [own, pictures] = [pieces.slice(run.from, run.to).map((piece) => piece.element), picturesOf(run)];
  const shown = withHolders(section, [...own, ...pictures]);
  for (const element of all(section, '[data-slide="on"]')) element.dataset.slide = "off";
  for (const element of shown) element.dataset.slide = "on";
  const aside = pictures.length === 1 && beside.has(pictures[0]) && !traceOf(run) ? pictures[0] : undefined;
  for (const picture of pictures) {
    picture.classList.toggle("kept", !own.includes(picture));
    picture.classList.toggle("beside", picture === aside);
    picture.style.removeProperty("--zoom");
  }
  for (const picture of all(section, ".in-part")) picture.classList.remove("in-part");
  section.style.setProperty("--beside", aside ? `calc(${aside.offsetWidth}px + var(--least))` : "0px");
}

/** @type {(run: Run, scale: number, omits?: string) => boolean} */
function fitsAt(run, scale, omits) {
  const [{ section }, trace] = [run.sheet, traceOf(run)];
  setScale(section, trace ? Math.min(scale, TRACE_SCALE) : scale, omits);
  if (trace && !stage(trace, () => spareHeight(section))) return false;
  return spareHeight(section) >= 0 && !all(section, `[data-slide="on"]:is(${WIDE_BLOCKS}):not(.too-wide)`).some(isTooWide);
}

/**
 * Whether a run fits at a scale. At the least scale, a heading or command may give way to a picture.
 * @type {(run: Run, scale: number) => boolean}
 */
export function fits(run, scale) {
  reveal(run);
  const mayOmit = scale === LEAST_SCALE && picturesOf(run).length > 0;
  return fitsAt(run, scale) || (mayOmit && OMISSIONS.some((omits) => fitsAt(run, scale, omits)));
}

/**
 * Shows a run as large as it fits. If it does not fit at all, its picture is shown in part.
 * @param {Run} run
 */
export function showRun(run) {
  reveal(run);
  for (let scale = traceOf(run) ? TRACE_SCALE : 1; scale > LEAST_SCALE; scale -= SCALE_STEP) if (fitsAt(run, scale)) return;
  if (fits(run, LEAST_SCALE) || traceOf(run)) return;
  const { section } = run.sheet;
  for (const picture of all(section, ".tree, .figure, .kept").filter((picture) => isShown(picture) && !picture.matches(".beside"))) {
    const height = Math.max(picture.offsetHeight + spareHeight(section) - 1, LEAST_WINDOW * roomFor(section));
    picture.style.setProperty("--window", `${height}px`);
    picture.classList.add("in-part");
  }
}
