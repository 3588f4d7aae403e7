// A message that is too long for its box is read a boxful at a time. The box is a `Passage`.

/** Lengths along the direction in which lines follow one another, from the start of what the box shows. */
function measure(box: Element): {
  size: number;
  extent(rect: DOMRect): number;
  /** How far it can still scroll. */
  left: number;
  startOf(rect: DOMRect): number;
  scroll(by: number): void;
} {
  const view = box.getBoundingClientRect();
  return box.matches("[data-vertical]")
    ? {
        size: box.clientWidth,
        extent: ({ width }) => width,
        left: box.scrollWidth - box.clientWidth + box.scrollLeft,
        startOf: ({ right }) => view.right - right,
        scroll: (by) => box.scrollBy(-by, 0),
      }
    : {
        size: box.clientHeight,
        extent: ({ height }) => height,
        left: box.scrollHeight - box.clientHeight - box.scrollTop,
        startOf: ({ top }) => top - view.top,
        scroll: (by) => box.scrollBy(0, by),
      };
}

/** Scrolls along with a reveal. It moves nothing around the box. */
export function keepInView(edge: Element): void {
  const box = edge.closest(".passage");
  const line = [...edge.getClientRects()].at(-1);
  if (!box || !line) return;
  const { size, extent, startOf, scroll } = measure(box);
  const beyond = startOf(line) + 1.25 * extent(line) - size;
  if (beyond > 0) scroll(beyond);
}

/** Shows as much of the last message as fits, from its start. */
export function showLastMessage(box: Element, onlyForwards = false): void {
  const paragraph = box.lastElementChild;
  const last =
    paragraph?.querySelector(".text ~ .text:last-child") ?? paragraph;
  if (!last) return;
  const { startOf, scroll } = measure(box);
  const start = startOf(last.getBoundingClientRect());
  if (start > 0 || !onlyForwards) scroll(start);
}

/** Undefined when the player has all that has been revealed in view. `share` is how much of the message a page holds. */
export function nextPage(): { share: number; turn(): void } | undefined {
  const box = document.querySelector("[data-message]");
  if (!box) return undefined;
  const { size, extent, left, startOf, scroll } = measure(box);
  const { lineHeight, fontSize } = getComputedStyle(box);
  const line = parseFloat(lineHeight) || 1.2 * parseFloat(fontSize);
  const [unread] = [...box.querySelectorAll(".text-unread")].flatMap((run) =>
    run.textContent ? [...run.getClientRects()] : [],
  );
  if (left < line / 4 || (unread && startOf(unread) < size)) return undefined;
  const message = box.lastElementChild!.getBoundingClientRect();
  return {
    share: Math.min(1, size / extent(message)),
    // By whole lines, so that one which was cut off comes again.
    turn: () => scroll(Math.max(1, Math.floor(size / line - 0.1)) * line),
  };
}
