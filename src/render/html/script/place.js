// Where the reader is in a lesson, and which pages they have read.
import { all, isShown, one } from "./dom.js";
import { recordOf, updateRecord } from "./progress.js";
import { union } from "./record.js";
import { watchStorage } from "./storage.js";

/** A page that only flies past is not read. */
const GLANCE_MILLISECONDS = 700;

const pages = all(document, "main > section");

/** @type {(block: Element) => boolean} */
function isInView(block) {
  const { top, bottom } = block.getBoundingClientRect();
  return isShown(block) && bottom > 0 && top < innerHeight;
}

/** @type {(page: HTMLElement) => boolean} */
function isEndReached(page) {
  const last = all(page, ":scope > :not(.on-screen, .on-paper)").at(-1) ?? page;
  return isShown(last) && last.getBoundingClientRect().bottom <= innerHeight + 1;
}

const currentPage = () => Math.max(0, pages.findLastIndex((page) => isShown(page) && page.getBoundingClientRect().top < innerHeight / 3));

/**
 * After a reload or the Back button, the browser finds the place itself.
 * @param {import("./settings.js").Lesson} lesson
 */
export function returnToPlace(lesson) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { page } = recordOf(lesson);
  if (page > 0 && location.hash === "" && scrollY === 0 && (visit?.type ?? "navigate") === "navigate") pages[page]?.scrollIntoView();
}

/** @param {import("./settings.js").Lesson} lesson */
export function followReader(lesson) {
  const contents = one(document, ".contents");
  const linkTo = (/** @type {number} */ page) => contents.querySelector(`[href="#${pages[page].id}"]`);
  let [place, inView] = [currentPage(), new Set()];
  function look() {
    const [before, now] = [inView, currentPage()];
    inView = new Set(document.hidden ? [] : pages.filter(isInView));
    const read = pages.flatMap((page, index) => (before.has(page) && isEndReached(page) ? [index] : []));
    updateRecord((record) => {
      // Only a move counts, or two tabs would keep overruling each other.
      if (now !== place) record.page = now;
      record.seen = union(record.seen, read);
    });
    place = now;
    pages.forEach((_, page) => linkTo(page)?.classList.toggle("here", page === now));
  }
  setInterval(look, GLANCE_MILLISECONDS);
  window.addEventListener("pagehide", look);
  watchStorage(() => recordOf(lesson).seen.forEach((page) => pages[page] && linkTo(page)?.classList.add("seen")));
  // Where there is a margin for it, the list stays open.
  const wide = matchMedia("(min-width: 1240px)");
  const fold = () => one(contents, "details").toggleAttribute("open", wide.matches);
  wide.addEventListener("change", fold);
  fold();
}
