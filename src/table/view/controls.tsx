// The buttons beside the table: for the selected part, and for the game as a whole.
import {
  createEffect,
  createMemo,
  For,
  Index,
  Match,
  on,
  Show,
  Switch,
  type JSX,
} from "solid-js";
import { activations } from "../legal.ts";
import type { Intent } from "../state.ts";
import { Badge, CardFace } from "./card.tsx";
import { useSeat } from "./seat.ts";
import { words } from "./words.ts";

/** An illegal one can still be pressed, to hear why. */
function IntentButton(props: {
  intent: Intent;
  primary?: boolean;
  children: JSX.Element;
}): JSX.Element {
  const seat = useSeat();
  return (
    <button
      class="button"
      classList={{ primary: props.primary }}
      aria-disabled={!seat.allows(props.intent)}
      onClick={() => seat.attempt(props.intent)}
    >
      {props.children}
    </button>
  );
}

function Abilities(props: { part?: string }): JSX.Element {
  const { board, perspective } = useSeat();
  const label = (key: string): string =>
    perspective().text(board().data.abilities[key]!.text, {
      me: perspective().me,
      self: props.part,
    }) ?? words("table.done");
  return (
    <Index each={activations(board(), props.part)}>
      {(intent) => (
        <IntentButton intent={intent()} primary>
          {label(intent().ability)}
        </IntentButton>
      )}
    </Index>
  );
}

export function Details(): JSX.Element {
  const seat = useSeat();
  const part = (): string | undefined =>
    seat.held() ?? seat.hovered() ?? seat.selected();

  let element!: HTMLDivElement;
  // On a phone it may lie below the fold of the panel.
  createEffect(
    on(
      seat.selected,
      (selected) => selected && element.scrollIntoView({ block: "nearest" }),
    ),
  );

  function Shown(shown: { part: string }): JSX.Element {
    const face = createMemo(() => seat.perspective().face(shown.part));
    const isOwn = (): boolean =>
      !face().hidden &&
      seat.board().controller(shown.part) === seat.perspective().me;
    return (
      <>
        <CardFace face={{ ...face(), turn: 0, stats: [] }} />
        <div class="table-reading">
          <h3>
            {face().name} <i>{face().lie}</i>
          </h3>
          <p class="table-stats">
            <Index each={face().stats}>
              {(stat) => (
                <span>
                  <Badge {...stat()} /> {stat().label}
                </span>
              )}
            </Index>
          </p>
          <p class="table-text">{face().text}</p>
        </div>
        <div class="row">
          <Show when={isOwn()}>
            <Abilities part={shown.part} />
          </Show>
          <Show when={seat.nextFacing(shown.part)}>
            {(turn) => (
              <IntentButton intent={turn()}>
                {words("table.turnOver")}
              </IntentButton>
            )}
          </Show>
        </div>
      </>
    );
  }

  return (
    <div
      ref={element}
      class="table-details"
      role="group"
      aria-label={words("table.details")}
    >
      <Show
        when={part()}
        keyed
        fallback={
          <p class="table-help">
            {words("table.help")} <span>{words("table.keys")}</span>
          </p>
        }
      >
        {(part) => <Shown part={part} />}
      </Show>
    </div>
  );
}

export function Actions(props: { children: JSX.Element }): JSX.Element {
  const seat = useSeat();
  const { board, perspective } = seat;
  const openable = createMemo(() =>
    Object.keys(board().data.dialogs).filter(
      (name) => board().data.dialogs[name]!.opener,
    ),
  );
  const pass = (): string | false => {
    const { pass } = board().phase;
    return pass !== false && (perspective().text(pass) ?? words("table.pass"));
  };

  return (
    <div class="table-actions row">
      <Switch>
        <Match when={board().state.result !== null}>
          <IntentButton intent={{ type: "leave" }} primary>
            {words("table.continue")}
          </IntentButton>
        </Match>
        <Match when={!perspective().viewer && !board().state.computer}>
          <button class="button primary" onClick={seat.takeSeat}>
            {words("table.show", {
              player: perspective().player(board().actor),
            })}
          </button>
        </Match>
        <Match when={seat.question()}>
          <button class="button primary" onClick={() => seat.deferred.set()}>
            {words("table.answer")}
          </button>
        </Match>
        <Match when>
          <Abilities />
          <Show when={pass()}>
            <IntentButton intent={{ type: "pass" }} primary>
              {pass()}
            </IntentButton>
          </Show>
        </Match>
      </Switch>
      <For each={openable()}>
        {(name) => (
          <button class="button" onClick={() => seat.opened.set({ name })}>
            {perspective().text(board().data.dialogs[name]!.opener)}
          </button>
        )}
      </For>
      {props.children}
    </div>
  );
}
