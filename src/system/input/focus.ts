// Moves the focus by direction, for arrow keys and the direction pad.

export const CONTROLS =
  "button, a[href], input, select, textarea, summary, [contenteditable], [tabindex='0']";

export const topLayer = (): Element =>
  [...document.querySelectorAll("main, main dialog[open]")].at(-1)!;

function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      !control.matches(":disabled, [hidden], [tabindex='-1']") &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === "visible",
  );
}

/** The closest control wholly above or below. */
function nearest(
  controls: HTMLElement[],
  from: Element,
  sign: number,
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const control of controls) {
    const there = control.getBoundingClientRect();
    const gap = sign > 0 ? there.top - here.bottom : here.top - there.bottom;
    const distance = gap + Math.abs(there.left - here.left) / 8;
    if (gap >= -1 && distance < least) [best, least] = [control, distance];
  }
  return best;
}

/** `direction` is an arrow key's name. Up and down keep to the options of a choice, and to the columns of a grid. */
export function moveFocus(direction: string): void {
  const layer = topLayer();
  const from = document.activeElement!;
  const vertical = /Up|Down/.test(direction);
  let sign = /Down|Right/.test(direction) ? 1 : -1;
  if (!vertical && document.dir === "rtl") sign = -sign;

  const question =
    layer.matches("main") && layer.querySelector("[data-question]");
  const controls = controlsIn((vertical && question) || layer);
  const grid = vertical && from.closest("[data-grid]");
  const inOrder = sign > 0 ? controls : controls.toReversed();
  const side =
    sign > 0
      ? Node.DOCUMENT_POSITION_FOLLOWING
      : Node.DOCUMENT_POSITION_PRECEDING;
  const onward = inOrder.filter(
    (control) => from.compareDocumentPosition(control) & side,
  );
  const next = grid
    ? (nearest(controlsIn(grid), from, sign) ??
      onward.find((control) => !grid.contains(control)))
    : onward[0];
  (next ?? inOrder[0])?.focus({ focusVisible: true } as FocusOptions);
}
