/** Runs in the page. It lists what the player could not find or could not press. `whole` allows a question no scrolling. */
export async function outOfReach(whole: boolean) {
  // The cues are set in the frame after a change. Spots are placed a frame later, and that may be a change too.
  const frames = document.querySelector(".spots-toggle") ? 5 : 2;
  const settle = async () => {
    for (let frame = 0; frame < frames; frame++)
      await new Promise(requestAnimationFrame);
  };
  await settle();
  const layer = [...document.querySelectorAll("main, main dialog[open]")].at(
    -1,
  )!;
  const shown = (selector: string) =>
    [...layer.querySelectorAll<HTMLElement>(selector)].filter(
      (it) =>
        it.checkVisibility({
          visibilityProperty: true,
          opacityProperty: true,
        }) && !it.closest("[inert]"),
    );
  const faults: string[] = [];
  const report = (element: Element, fault: string) =>
    faults.push(
      `${element.ariaLabel ?? (element.textContent.slice(0, 30) || element.className)}: ${fault}`,
    );
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const isInside = (inner: DOMRect, outer: DOMRect) =>
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -2;

  for (const box of shown(".scrolls")) {
    if (box.scrollWidth > box.clientWidth + 1) report(box, "scrolls sideways");
    if (
      box.matches(".passage") &&
      box.clientHeight < parseFloat(getComputedStyle(box).lineHeight)
    )
      report(box, "has no room for a line");
  }

  // These let presses through, so only their boxes can tell what they cover.
  const pieces = shown(
    ".hud > :not(.toasts), .speaker, .toolbar, .game-middle:has(> *)",
  );
  for (const [at, one] of pieces.entries())
    for (const other of pieces.slice(at + 1)) {
      const [a, b] = [boxOf(one), boxOf(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 1)
        report(one, `overlaps ${other.className}`);
    }

  const cued: Element[] = shown(".scrolls").filter(
    (box) => getComputedStyle(box, "::after").position === "sticky",
  );
  for (const control of shown("button:enabled, input, select, summary")) {
    const isSpot = control.matches(".spot-button");
    // These are placed on the picture, whatever box they belong to.
    const scroller = control.matches(".spot-button, .spots-toggle")
      ? null
      : control.closest(".scrolls:not(:has(> .cover))");
    const { scrollTop = 0 } = scroller ?? {};
    if (scroller && !isInside(boxOf(control), boxOf(scroller))) {
      const isAhead = boxOf(control).bottom > boxOf(scroller).bottom;
      if (isAhead && !cued.includes(scroller))
        report(control, "is out of view, with no cue");
      if (whole && control.closest("[data-question]"))
        report(control, "needs scrolling");
      control.scrollIntoView({ block: "center" });
    }
    const box = boxOf(control);
    const fitsScroller = !scroller || box.height <= scroller.clientHeight;
    if (
      fitsScroller &&
      !isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))
    )
      report(control, "is off the screen");
    // Cards overlap, so one edge of them will do. The cue lies over whatever is at the foot of a list.
    const isHit = (share: number) => {
      const { left, top, width, height } = boxOf(control);
      return control.contains(
        document.elementFromPoint(left + share * width, top + height / 2),
      );
    };
    const isClear = () => {
      if (isSpot) return isHit(0.5);
      return control.matches(".table-card")
        ? isHit(0.15) || isHit(0.85)
        : isHit(0.15) && isHit(0.85);
    };
    if (!isClear() && scroller?.matches("[data-more]")) {
      control.scrollIntoView({ block: "center" });
      await settle();
    }
    // While a card is held, it and the places where it can go are meant to lie over the rest.
    if (!isClear() && !control.closest(".table-cloth:has([aria-pressed=true])"))
      report(control, "is covered");
    if (scroller) scroller.scrollTop = scrollTop;
  }
  return faults;
}
