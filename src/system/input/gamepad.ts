import type { Actions } from "../actions.ts";
import { PAD_INPUTS } from "../bindings.ts";
import { topLayer } from "./focus.ts";
import { isOperated } from "./keyboard.ts";

/** Buttons 12 to 15 of the standard mapping. */
const DIRECTIONS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const INPUTS = [...PAD_INPUTS, ...DIRECTIONS];
/** Of a pad that the browser does not know, only the first four can be taken for face buttons. The menu has all else. */
const UNKNOWN_INPUTS = ["pad-a", "pad-b", "pad-start", "pad-start"];
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** By index. On an unknown device the first axes may be a pedal or a throttle, which rests at one end. */
const centred = new Set<number>();

function heldInputs(pad: Gamepad): string[] {
  const {
    buttons,
    axes: [x = 0, y = 0],
  } = pad;
  const isUnknown = pad.mapping === "";
  if (Math.hypot(x, y) < STICK_THRESHOLD) centred.add(pad.index);
  const stick = isUnknown && !centred.has(pad.index) ? [] : [-y, y, -x, x];
  return [
    ...(isUnknown ? UNKNOWN_INPUTS : INPUTS).filter(
      (_, index) => buttons[index]?.pressed,
    ),
    ...DIRECTIONS.filter((_, index) => stick[index]! > STICK_THRESHOLD),
  ];
}

/** A made-up key event has no default action, so sliders and lists are moved here. */
function adjust(control: Element, by: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex =
      (control.selectedIndex + by + control.length) % control.length;
  else if (control.matches("[type=range]"))
    (control as HTMLInputElement).stepUp(by);
  else return false;
  for (const type of ["input", "change"])
    control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function listenToGamepads(actions: Actions): void {
  /** When each held input next repeats. */
  const held = new Map<string, number>();
  let frame = 0;

  function press(input: string): void {
    const focused = document.activeElement as HTMLElement;
    if (DIRECTIONS.includes(input)) {
      const by = (input === "ArrowRight") === (document.dir === "rtl") ? -1 : 1;
      if (/Left|Right/.test(input) && adjust(focused, by)) return;
      // As a key, so that a table or a component can use it first. A field would keep the key, and with it the focus.
      const target = focused.matches("select, input, textarea, video")
        ? topLayer()
        : focused;
      target.dispatchEvent(
        new KeyboardEvent("keydown", {
          key: input,
          bubbles: true,
          cancelable: true,
        }),
      );
    } else if (input !== "pad-a" || !isOperated(focused)) actions.press(input);
    else if (focused.matches("form input:not([type])"))
      focused.closest("form")!.requestSubmit();
    else focused.click();
  }

  function poll(now: number): void {
    const pads = navigator.getGamepads().filter((pad) => !!pad);
    const down = new Set(pads.flatMap(heldInputs));
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    for (const input of held.keys())
      if (!down.has(input) && held.delete(input)) actions.release(input);
    for (const input of down) {
      const repeats = DIRECTIONS.includes(input) && now >= held.get(input)!;
      if (held.has(input) && !repeats) continue;
      held.set(input, now + (repeats ? REPEAT_MS : FIRST_REPEAT_MS));
      press(input);
    }
  }

  const start = (): unknown => (frame ||= requestAnimationFrame(poll));
  addEventListener("gamepadconnected", start);
  try {
    if (navigator.getGamepads().some(Boolean)) start();
  } catch {
    // A frame can be denied gamepads, and plain http has none.
  }
}
