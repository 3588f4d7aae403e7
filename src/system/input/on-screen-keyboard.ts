// A phone's keyboard lies over the page without resizing it, and a page that cannot scroll stays beneath.
const MARGIN = 8;

/** Lifts the game, or the open dialog, until the field that is being typed in is clear of the keyboard. */
export function keepFieldsInView(): void {
  const view = visualViewport;
  if (!view) return;
  let lifted: HTMLElement | null | undefined;

  const lift = (): void => {
    lifted?.style.removeProperty("translate");
    const field = document.activeElement;
    const isCovered = view.height * view.scale < innerHeight - 1;
    if (!isCovered || !field?.matches(":read-write")) return;

    // With its label and button, as far as there is room for them.
    const { bottom } = (field.closest("form") ?? field).getBoundingClientRect();
    const hidden = bottom + MARGIN - view.offsetTop - view.height;
    const room = field.getBoundingClientRect().top - MARGIN - view.offsetTop;
    const by = Math.min(hidden, room);
    lifted = field.closest<HTMLElement>("dialog, main");
    if (by > 0) lifted?.style.setProperty("translate", `0 ${-by}px`);
  };

  view.addEventListener("resize", lift);
  view.addEventListener("scroll", lift);
  // Not on `focusout`: what moved then would slip from under the finger that presses it.
  addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":read-write")) lift();
  });
  lift();
}
