import {
  createEffect,
  createMemo,
  createSignal,
  ErrorBoundary,
  For,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
  type JSX,
} from "solid-js";
import { chooseIntent } from "../opponent.ts";
import { Actions, Details } from "./controls.tsx";
import { createLog, Events, LogDialog } from "./events.tsx";
import { createGestures } from "./gestures.ts";
import { Inspector } from "./inspector.tsx";
import { createMotion } from "./motion.ts";
import { Place } from "./place.tsx";
import type { TableViewProps } from "./props.ts";
import { QuestionDialog } from "./question.tsx";
import { createSeat, SeatContext } from "./seat.ts";
import { words } from "./words.ts";
import { Prompt, Status, Waiting } from "./status.tsx";
import "./table.css";
import "./cards.css";
import "./panel.css";
import "./dialogs.css";
import "./small-screens.css";

/** Long enough to see one move before the next, with animations and without. */
const THINKING_MS = { moving: 850, still: 250 };

export function TableView(props: TableViewProps): JSX.Element {
  // The view works out the writer's expressions too. One that fails is shown, and Back leads out of it.
  function failure(error: Error, reset: () => void): JSX.Element {
    createEffect(on(() => props.table, reset, { defer: true }));
    return (
      <p class="card sheet" role="alert">
        {error.message}
      </p>
    );
  }
  return (
    <ErrorBoundary fallback={failure}>
      <Table {...props} />
    </ErrorBoundary>
  );
}

function Table(props: TableViewProps): JSX.Element {
  const seat = createSeat(props);
  const { state } = seat;
  let root!: HTMLElement;

  const focusOn = (...selectors: string[]): void =>
    selectors
      .map((selector) => root.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  const focusOnOffer = (): void =>
    focusOn(".table-target[aria-disabled=false]", ".table-details button");
  const motion = createMotion(seat, props);
  const gestures = createGestures(seat, motion, focusOnOffer);

  const paths = createMemo(() => {
    const { wide } = seat.board().data.layout;
    const [x, y] = [0, 1] as const;
    return Object.keys(wide).sort(
      (a, b) => wide[a]![y] - wide[b]![y] || wide[a]![x] - wide[b]![x],
    );
  });
  const asked = createMemo(() => !seat.deferred() && seat.question());
  const log = createLog(seat);
  const [showsLog, setShowsLog] = createSignal(false);
  const isCovered = (): boolean => showsLog() || !!(seat.opened() ?? asked());
  const cloth = (): string | undefined =>
    seat.url(seat.board().data.background);

  createEffect(() => {
    if (!state().computer || props.paused || seat.opened() || showsLog())
      return;
    if (!seat.laidOut.done()) return;
    const intent = chooseIntent(seat.board().table, state());
    if (!intent) return;
    const wait = props.animate ? THINKING_MS.moving : THINKING_MS.still;
    const timer = setTimeout(() => props.act(intent), wait);
    onCleanup(() => clearTimeout(timer));
  });

  /** Whatever had the focus may have gone with the last move. It then follows the part, or goes to what can be done. */
  function restoreFocus(): void {
    const focused = document.activeElement!;
    const isLost = focused === document.body || focused.closest("[inert]");
    const isOver = state().result !== null;
    if (props.paused || !seat.laidOut.done() || !(isLost || isOver)) return;
    const card = seat.cards.get(seat.selected()!);
    const isShuffled = state().log.some(({ type }) => type === "shuffle");
    const action = ".table-actions button";
    if (isCovered()) focusOn("dialog button:not([tabindex])");
    else if (isOver || !seat.perspective().viewer) focusOn(action);
    else if (card && !card.inert && !isShuffled) card.focus();
    else focusOn("[data-playable]:not([inert])", action, ".table-card");
  }
  const isPaused = (): boolean => props.paused;
  const causes = [
    seat.perspective,
    seat.held,
    seat.laidOut.done,
    isCovered,
    isPaused,
  ];
  createEffect(on(causes, () => queueMicrotask(restoreFocus)));

  function cancel(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    if (showsLog()) setShowsLog(false);
    else if (seat.opened()) seat.opened.set(undefined);
    else if (asked()) seat.deferred.set(true);
    else if (seat.held()) seat.held.set(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <SeatContext.Provider value={seat}>
      <section
        ref={root}
        class="table"
        aria-label={seat.perspective().text(seat.board().data.title)}
        data-thinking={state().computer ? "" : undefined}
        data-sandbox={seat.board().data.rules ? undefined : ""}
        onKeyDown={cancel}
      >
        <div class="table-room" inert={isCovered()}>
          <div
            class="table-cloth"
            data-grid
            style={{ "background-image": cloth() && `url("${cloth()}")` }}
          >
            <div class="table-places">
              <For each={paths()}>
                {(id) => <Place id={id} gestures={gestures} />}
              </For>
            </div>
          </div>
          <div class="table-panel sheet">
            <div
              class="table-notes scrolls"
              role="group"
              aria-label={seat.perspective().text(seat.board().data.title)}
              tabindex="0"
            >
              <Status />
              <Prompt />
              <Details />
              <Show when={!isCovered()}>
                <Waiting />
              </Show>
            </div>
            <Events lines={log()} />
            <Actions>
              <button
                class="button table-log-opener"
                aria-label={words("table.events")}
                title={words("table.events")}
                onClick={() => setShowsLog(true)}
              >
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M5 6h14M5 12h14M5 18h9" />
                </svg>
              </button>
            </Actions>
          </div>
          <p class="spoken" role="status">
            {seat.held() &&
              words("table.holding", {
                part: seat.perspective().face(seat.held()!).name,
              })}
          </p>
        </div>
        <Switch>
          <Match when={showsLog()}>
            <LogDialog lines={log()} onClose={() => setShowsLog(false)} />
          </Match>
          <Match when={seat.opened()} keyed>
            {(opened) => <Inspector opened={opened} />}
          </Match>
          <Match when={asked()} keyed>
            {(question) => <QuestionDialog question={question} />}
          </Match>
        </Switch>
      </section>
    </SeatContext.Provider>
  );
}
