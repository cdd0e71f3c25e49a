// A box that shows only a part of what it holds: the sign that there is more, and a way through all of it.

/** A move is at most this much of the box, so that what an edge cuts at one stop is whole at the next. */
const STRIDE = 0.7;

/** @typedef {{left: number, top: number}} Offset */
/** @typedef {{box: HTMLElement, start: Offset, offset: Offset}} Stop */

/**
 * Names the sides beyond which there is more, for the style sheet to mark.
 * @param {HTMLElement} box
 */
export function markEdges(box) {
  const hidden = {
    top: box.scrollTop,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
    bottom: box.scrollHeight - box.clientHeight - box.scrollTop,
    left: box.scrollLeft,
  };
  box.dataset.more = Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 1 ? [side] : [])).join(" ");
}

/** @type {(whole: number, part: number) => number[]} */
function offsetsAlong(whole, part) {
  if (whole - part <= 1 || part === 0) return [0];
  const moves = Math.ceil((whole - part) / (STRIDE * part));
  return Array.from({ length: moves + 1 }, (_, move) => Math.ceil((move * (whole - part)) / moves));
}

/**
 * Where a box must be scrolled, row by row, to show what it does not show now.
 * @type {(box: HTMLElement) => Stop[]}
 */
export function stopsOf(box) {
  const start = { left: box.scrollLeft, top: box.scrollTop };
  const lefts = offsetsAlong(box.scrollWidth, box.clientWidth);
  const offsets = offsetsAlong(box.scrollHeight, box.clientHeight).flatMap((top) => lefts.map((left) => ({ left, top })));
  return offsets.slice(start.left + start.top > 1 ? 0 : 1).map((offset) => ({ box, start, offset }));
}

/**
 * Leaves the boxes as they are after the first `count` of the stops.
 * @type {(stops: Stop[], count: number) => void}
 */
export function panThrough(stops, count) {
  for (const { box, start } of stops) box.scrollTo(start);
  for (const { box, offset } of stops.slice(0, count)) box.scrollTo(offset);
  for (const { box } of stops) markEdges(box);
}

/**
 * Keeps the marks true when a wheel or a finger scrolls.
 * @param {Event} event
 */
function followScroll({ target }) {
  if (target instanceof HTMLElement && target.matches("[data-more]")) markEdges(target);
}

document.addEventListener("scroll", followScroll, { capture: true });
