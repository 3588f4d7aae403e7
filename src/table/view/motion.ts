// The page always shows the state as it is; a tween only starts a card from where it was.
import { gsap } from "gsap";
import { createComputed, createEffect, on, onCleanup } from "solid-js";
import type { TableState } from "../state.ts";
import type { TableViewProps } from "./props.ts";
import type { Seat } from "./seat.ts";

export interface Motion {
  lift(card: HTMLElement): void;
  /** Sends a card from where it is drawn to where it belongs. */
  settle(card: HTMLElement, delay?: number): void;
}

const SECONDS = 0.38;
const STAGGER = 0.07;

export function createMotion(seat: Seat, props: TableViewProps): Motion {
  const moving = (): boolean => props.animate && !props.paused;
  const rest = (card: HTMLElement): void => {
    gsap.killTweensOf(card);
    gsap.set(card, { clearProps: "all" });
    delete card.dataset.lifted;
  };
  const motion: Motion = {
    lift(card) {
      rest(card);
      card.dataset.lifted = "";
    },
    settle(card, delay = 0) {
      if (!moving()) return rest(card);
      card.dataset.lifted = "";
      gsap.to(card, {
        ...{ x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0 },
        delay,
        duration: SECONDS,
        ease: "power3.out",
        overwrite: true,
        onComplete: () => rest(card),
      });
    },
  };

  const { state } = seat;
  const before = new Map<string, DOMRect>();
  // This runs before the page is updated, and the effect below after it.
  createComputed(
    on(state, () => {
      before.clear();
      for (const [part, card] of seat.cards)
        before.set(part, card.getBoundingClientRect());
    }),
  );

  /** Starts these parts from where they were. */
  function bring(only: ReadonlySet<string>, last?: TableState): void {
    if (!moving()) return;
    const { log, facings, paths } = state();
    const shuffled = log.flatMap((it) =>
      it.type === "shuffle" ? it.path : [],
    );
    const moves = log.filter((event) => event.type === "move");

    const starts = Object.entries(paths).flatMap(([path, parts]) =>
      parts.flatMap((part, index) => {
        const card = seat.cards.get(part);
        if (!card || !only.has(part)) return [];
        // Following each card through a shuffle would show where the hidden ones went.
        if (shuffled.includes(path))
          return { card, from: { rotation: index % 2 ? 14 : -14 }, order: 0 };
        const order = moves.findIndex((move) => move.part === part);
        const origin = seat.places.get(moves[order]?.from ?? "");
        const was = before.get(part) ?? origin?.getBoundingClientRect();
        const now = card.getBoundingClientRect();
        const turned = last && last.facings[part] !== facings[part];
        const x = was ? was.x + was.width / 2 - now.x - now.width / 2 : 0;
        const y = was ? was.y + was.height / 2 - now.y - now.height / 2 : 0;
        if (Math.hypot(x, y) > 2) return { card, from: { x, y }, order };
        return turned ? { card, from: { scaleX: 0 }, order: 0 } : [];
      }),
    );
    for (const { card, from, order } of starts) {
      gsap.set(card, from);
      motion.settle(card, Math.min(Math.max(order, 0), 10) * STAGGER);
    }
  }

  createEffect(
    on(state, (_, last) => {
      for (const card of seat.cards.values())
        if ("lifted" in card.dataset) rest(card);
      bring(new Set(seat.cards.keys()), last);
    }),
  );
  createEffect(on(seat.laidOut.latest, (parts) => bring(new Set(parts))));
  createEffect(() => moving() || seat.cards.forEach(rest));
  onCleanup(() => gsap.killTweensOf([...seat.cards.values()]));
  return motion;
}
