// The show: which slide is on, the keys that change it, and the address that remembers it.
import { all, isPresenting, isShortcut, isShown, onAction, one } from "./dom.js";
import { showRun, traceOf, WIDE_BLOCKS } from "./fitting.js";
import { markEdges, panThrough, stopsOf } from "./panning.js";
import { QUESTIONS } from "./pieces.js";
import { slidesOf } from "./slides.js";
import { fitToWindow, goToStep, sliderOf } from "./stepper.js";
import { resetTree, treeKey } from "./tree.js";

/** @typedef {import("./slides.js").Slide} Slide */
/**
 * A place in the lesson, whatever the size of the screen.
 * @typedef {{page: number, piece: number, step: number}} Place
 */

const FORWARD = ["PageDown", " ", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "Backspace", "ArrowLeft", "ArrowUp"];
/** Hints and answers open in their turn. A whole program stays folded until it is asked for. */
const FOLDS = "section details:not(.program, .on-screen, .on-screen *)";
/** Keys are for typing in these, except for the two that a clicker sends. */
const FIELDS = "textarea, input:not([type=range])";
const CLICKER = ["PageDown", "PageUp"];
/** These show a part of what they hold if all of it does not fit. */
const WINDOWS = `.view, .figure, .kept .film, ${WIDE_BLOCKS}`;

const sections = all(document, "main > section");
/** @type {Slide[]} */
let slides = [];
let current = 0;
/**
 * The way through what the slide shows in part, and how many of the stops have been made.
 * @type {import("./panning.js").Stop[]}
 */
let stops = [];
let stopsMade = 0;

/** @type {(selector: string) => HTMLElement[]} */
const onSlide = (selector) => all(slides[current].sheet.section, selector).filter(isShown);

/** @type {(slide: Slide) => HTMLElement[]} */
const blocksOn = ({ sheet, from, to }) => sheet.pieces.slice(from, to).map((piece) => piece.block);

/** @returns {Place} */
function place() {
  const [slide, trace] = [slides[current], traceOf(slides[current])];
  return { page: sections.indexOf(slide.sheet.section), piece: slide.fresh, step: trace ? sliderOf(trace).valueAsNumber : stopsMade };
}

/** @type {(place: Place) => number} */
const slideAt = ({ page, piece }) => slides.findLastIndex((slide) => slide.sheet.section === sections[page] && slide.fresh <= piece);

function rememberPlace() {
  const { page, piece, step } = place();
  history.replaceState(null, "", `#slide-${page}-${piece}-${step}`);
}

/** A slide's steps are those of its trace, or else the stops through what it shows in part. */
function lastStep() {
  const trace = traceOf(slides[current]);
  return trace ? Number(sliderOf(trace).max) : stops.length;
}

/** @param {number} step */
function showStep(step) {
  const trace = traceOf(slides[current]);
  stopsMade = Math.min(step, stops.length);
  panThrough(stops, stopsMade);
  if (trace) goToStep(trace, step);
  const part = stops.length > 0 ? ` (${stopsMade + 1}/${stops.length + 1})` : "";
  one(document, ".bar output").textContent = `${current + 1} / ${slides.length}${part}`;
  rememberPlace();
}

/** @param {HTMLElement} section */
function showSection(section) {
  for (const other of sections) other.classList.toggle("shown", other === section);
}

/** @type {(index: number, step: number) => void} */
function show(index, step) {
  current = Math.min(Math.max(index, 0), slides.length - 1);
  const slide = slides[current];
  showSection(slide.sheet.section);
  showRun(slide);
  for (const trace of onSlide(".stepper.kept")) goToStep(trace, Infinity);
  const windows = [...onSlide(WINDOWS), one(document, "main")];
  for (const box of windows) box.scrollTo(0, 0);
  onSlide(".tree").forEach(resetTree);
  windows.forEach(markEdges);
  stops = traceOf(slide) ? [] : windows.flatMap(stopsOf);
  const heading = slide.sheet.section.querySelector("h1, h2");
  one(document, ".bar .title").textContent = heading && !isShown(heading) ? heading.textContent : "";
  showStep(step);
}

/**
 * Cuts some sections anew. The others keep their slides.
 * @param {HTMLElement[]} stale
 */
function cut(stale) {
  slides = sections.flatMap((section) => {
    if (!stale.includes(section)) return slides.filter((slide) => slide.sheet.section === section);
    for (const fold of all(section, FOLDS)) fold.setAttribute("open", "");
    showSection(section);
    return slidesOf(section);
  });
}

/** @param {Place} at */
function cutAndShow(at) {
  cut(sections);
  show(slideAt(at), at.step);
}

/**
 * The slide that has taken over from `old` since its section was cut again. Pieces before it may have come or gone.
 * @type {(old: Slide) => number}
 */
function successorOf({ sheet: { section, pieces }, fresh }) {
  // A piece that was replaced is found by the last one before it that is still there.
  const anchor = pieces.slice(0, fresh + 1).findLast((piece) => piece.element.isConnected);
  const newPieces = slides.find((slide) => slide.sheet.section === section)?.sheet.pieces ?? [];
  const piece = newPieces.findIndex((other) => other.element === anchor?.element) + (anchor === pieces[fresh] ? 0 : 1);
  return slideAt({ page: sections.indexOf(section), piece: Math.max(piece, 0), step: 0 });
}

/**
 * Keeps the place when `element` has changed. If it was in view it stays so, even if it has grown onto another slide.
 * @param {Element} element
 */
function followChange(element) {
  const [{ step }, old, changed] = [place(), slides[current], element.closest(QUESTIONS) ?? element];
  const wereInView = blocksOn(old).filter((block) => !block.isConnected || changed.contains(block));
  const isAnswered = changed.matches(QUESTIONS) && wereInView.some((block) => block.matches(".options"));
  cut(sections.filter((section) => section === old.sheet.section || section.contains(changed)));

  const showsChange = (/** @type {Slide} */ slide) => blocksOn(slide).some((block) => changed.contains(block) && (!isAnswered || block.matches(".options")));
  const [successor, first] = [successorOf(old), slides.findIndex(showsChange)];
  const index = wereInView.length === 0 || first < 0 || showsChange(slides[successor]) ? successor : first;
  const isSameSlide = index === successor && blocksOn(old).every((block) => block.isConnected);
  // A reply comes last, so a question that is shown in part goes to its end.
  show(index, isAnswered ? Infinity : isSameSlide ? step : 0);
}

/**
 * One step, or else one slide.
 * @type {(by: number, skipsSteps: boolean) => void}
 */
function advance(by, skipsSteps) {
  const step = place().step + by;
  if (!skipsSteps && step >= 0 && step <= lastStep()) showStep(step);
  else if (slides[current + by]) show(current + by, by < 0 && !skipsSteps ? Infinity : 0);
}

/** @param {Place} at */
function begin(at) {
  document.documentElement.classList.add("presenting");
  cutAndShow(at);
}

function finish() {
  const [block] = blocksOn(slides[current]);
  document.documentElement.classList.remove("presenting");
  for (const fold of all(document, FOLDS)) fold.removeAttribute("open");
  for (const box of all(document, "[data-more]")) delete box.dataset.more;
  all(document, ".tree").forEach(resetTree);
  all(document, ".stepper").forEach(fitToWindow);
  history.replaceState(null, "", location.pathname + location.search);
  (block.closest(".quiz, section > details") ?? block).scrollIntoView();
}

function toggle() {
  // A button that kept the focus would take the next Space or Enter.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const page = sections.findIndex((section) => section.getBoundingClientRect().bottom > 60);
  if (isPresenting()) finish();
  else begin({ page: Math.max(page, 0), piece: 0, step: 0 });
}

function followAddress() {
  const found = location.hash.match(/^#slide-(\d+)-(\d+)-(\d+)$/);
  const target = document.getElementById(location.hash.slice(1));
  if (found) {
    begin({ page: Number(found[1]), piece: Number(found[2]), step: Number(found[3]) });
  } else if (target && isPresenting()) {
    const index = slides.findIndex((slide) => blocksOn(slide).some((block) => block.contains(target) || target.contains(block)));
    show(index < 0 ? current : index, 0);
  }
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const targetIn = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const field = targetIn(event, FIELDS);
  // Escape gives the keys back to the show.
  if (event.key === "Escape" && isPresenting()) field?.blur();
  if (isShortcut(event) || (field && !CLICKER.includes(event.key))) return;
  if (event.key === "p" || (event.key === "Escape" && isPresenting())) return toggle();
  if (!isPresenting()) return;
  const [drawing] = onSlide(".tree");
  if (drawing && treeKey(drawing, event)) return;
  if (FORWARD.includes(event.key)) advance(1, event.shiftKey);
  else if (BACKWARD.includes(event.key)) advance(-1, event.shiftKey);
  else if (event.key === "Home") show(0, 0);
  else if (event.key === "End") show(slides.length, 0);
  else return;
  event.preventDefault();
}

/** @param {Event} event */
function followProgram(event) {
  const program = targetIn(event, ".program");
  if (program) followChange(program);
}

/** @param {HTMLElement} bar */
export function presenter(bar) {
  /** @type {(run: (event: Event) => void) => (event: Event) => void} */
  const inShow = (run) => (event) => isPresenting() && run(event);
  onAction(bar, "present", toggle);
  onAction(bar, "leave", toggle);
  onAction(bar, "previous", () => advance(-1, true));
  onAction(bar, "next", () => advance(1, true));
  document.addEventListener("keydown", onKey);
  // Some browsers press a button when Space comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => isPresenting() && event.key === " " && !targetIn(event, FIELDS) && event.preventDefault());
  document.addEventListener("input", inShow((event) => targetIn(event, ".stepper") && rememberPlace()));
  document.addEventListener("changed", inShow((event) => followChange(/** @type {Element} */ (event.target))));
  document.addEventListener("click", inShow((event) => targetIn(event, `${FOLDS} > summary`) && event.preventDefault()));
  // This event does not bubble.
  document.addEventListener("toggle", inShow(followProgram), { capture: true });
  window.addEventListener("resize", inShow(() => cutAndShow(place())));
  window.addEventListener("hashchange", followAddress);
  // Images have their sizes only by then.
  window.addEventListener("load", followAddress);
}
