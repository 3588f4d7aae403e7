// Mouse, touch and keyboard on a part. Each ends in an intent, or in nothing.
import { gsap } from "gsap";
import type { Gestures } from "./card.tsx";
import type { Motion } from "./motion.ts";
import type { Seat } from "./seat.ts";

/** In CSS pixels: how far a press moves before it is a drag, and how near a drop must be to a path. */
const DRAG_START = 8;
const DROP_REACH = 40;
/** A longer press only reads the part. */
const LONG_PRESS_MS = 450;

export function createGestures(
  seat: Seat,
  motion: Motion,
  focusOnOffer: () => void,
): Gestures {
  /** What the click that follows a press should do. */
  let pressed: "tap" | "spent" | undefined;
  let listening: AbortController | undefined;

  function drop(part: string, { clientX: x, clientY: y }: PointerEvent): void {
    const [nearest] = [...seat.places]
      .map(([path, element]) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const outside = (at: number, low: number, high: number): number =>
          Math.max(low - at, 0, at - high);
        const gap = Math.hypot(
          outside(x, left, right),
          outside(y, top, bottom),
        );
        return { path, gap };
      })
      .sort((a, b) => a.gap - b.gap);
    seat.held.set(undefined);
    if (!nearest || nearest.gap > DROP_REACH) return;

    const { path } = nearest;
    const { data, state } = seat.board();
    const inRow =
      data.paths[path]!.shape === "row" &&
      seat.allows({ type: "move", part, path, index: 0 });
    const isBefore = (other: string): boolean => {
      if (!seat.laidOut.has(other)) return false;
      const { left, width } = seat.cards.get(other)!.getBoundingClientRect();
      return left + width / 2 < x !== (document.dir === "rtl");
    };
    const others = state.paths[path]!.filter((other) => other !== part);
    const index = inRow ? others.filter(isBefore).length : undefined;
    const isHome =
      path === seat.board().pathOf(part) &&
      (index === undefined || index === seat.board().indexOf(part));
    if (!isHome) seat.putDown(part, path, index);
  }

  return {
    press(down, part) {
      if (down.button !== 0 || !down.isPrimary) return;
      const card = seat.cards.get(part)!;
      let dragging = false;
      listening?.abort();
      const { signal } = (listening = new AbortController());
      pressed = undefined;
      seat.selected.set(part);
      card.setPointerCapture(down.pointerId);

      const follow = (event: PointerEvent): void => {
        if (event.pointerId !== down.pointerId) return;
        const [x, y] = [event.pageX - down.pageX, event.pageY - down.pageY];
        if (!dragging && Math.hypot(x, y) < DRAG_START) return;
        if (!dragging) motion.lift(card);
        dragging = true;
        seat.held.set(part);
        gsap.set(card, { x, y });
      };
      const finish = (event: PointerEvent): void => {
        if (event.pointerId !== down.pointerId) return;
        listening!.abort();
        const isLong = event.timeStamp - down.timeStamp > LONG_PRESS_MS;
        const reads = isLong && event.pointerType !== "mouse";
        pressed = dragging || reads ? "spent" : "tap";
        if (!dragging) return;
        if (event.type === "pointerup" && seat.held() === part)
          drop(part, event);
        else seat.held.set(undefined);
        if (card.isConnected) motion.settle(card);
      };
      // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
      card.addEventListener(
        "touchmove",
        (event) => dragging && event.preventDefault(),
        { signal },
      );
      card.addEventListener("pointermove", follow, { signal });
      card.addEventListener("pointerup", finish, { signal });
      card.addEventListener("pointercancel", finish, { signal });
    },

    click(event, part) {
      // A click made by a key has no count.
      const how = event.detail === 0 ? undefined : pressed;
      pressed = undefined;
      if (how === "spent") return;
      seat.selected.set(part);
      seat.hovered.set(undefined);
      seat.notice.set(undefined);
      if (seat.question())
        return void seat.attempt({ type: "answer", value: part });
      if (seat.held() === part) return void seat.held.set(undefined);

      const offers = seat.offers(part);
      const moves = offers.some(({ type }) => type === "move");
      // A tap is also how a part is read, so it turns only one that has nothing to read and nowhere to go.
      const isHidden = seat.perspective().face(part).hidden;
      const turn = isHidden && !moves && seat.nextFacing(part);
      if (turn) return void seat.attempt(turn);
      seat.held.set(moves ? part : undefined);
      if (offers.length === 0) seat.explain(part);
      else if (how !== "tap") focusOnOffer();
    },
  };
}
