// Phones hide their scroll bars, so a box of the class `scrolls` is marked while it has more to show. overflow.css draws the cue.
import "./overflow.css";

/** Less than this is padding, or rounding. */
const NOTICEABLE_PX = 8;

function mark(box: HTMLElement): void {
  const hidden = box.scrollHeight - box.clientHeight;
  // A reversed column counts down from 0.
  const isAtEnd = hidden - Math.abs(box.scrollTop) < NOTICEABLE_PX;
  const more =
    hidden < NOTICEABLE_PX ? undefined : isAtEnd ? "behind" : "ahead";
  if (!more) delete box.dataset.more;
  else if (box.dataset.more !== more) box.dataset.more = more;
}

export function markOverflow(): void {
  let frame = 0;
  // In the next frame, whose layout then serves for the measuring too.
  const check = (): unknown =>
    (frame ||= requestAnimationFrame(() => {
      frame = 0;
      document.querySelectorAll<HTMLElement>(".scrolls").forEach(mark);
    }));

  const observer = new MutationObserver(check);
  observer.observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  // The settings that change sizes are attributes of this.
  observer.observe(document.documentElement, { attributes: true });
  for (const type of ["scroll", "load", "toggle"])
    document.addEventListener(type, check, true);
  addEventListener("resize", check);
  document.fonts.addEventListener("loadingdone", check);
  check();

  // The cue is no element of its own, so a click on it comes to the box.
  document.addEventListener("click", ({ target, y }) => {
    const box = target as Element;
    const isOnCue =
      box.matches("[data-more=ahead]") &&
      getComputedStyle(box, "::after").position === "sticky" &&
      box.getBoundingClientRect().bottom - y < 64;
    if (isOnCue) box.scrollBy(0, 0.7 * box.clientHeight);
  });
}
