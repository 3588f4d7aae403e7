import {
  createComputed,
  createEffect,
  createMemo,
  on,
  Show,
  type JSX,
} from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Rest } from "../../story/state.ts";
import type { GameProps } from "../../system/config.ts";
import { useRuntime } from "../context.ts";
import { EndingCard, InputCard, ModalCard } from "./cards.tsx";
import { Choices } from "./choices.tsx";
import { showsText, TextBox } from "./text-box.tsx";
import { Toolbar } from "./toolbar.tsx";
import { t } from "../../locale/first-words.ts";

const isPressed = ({ type }: Rest): boolean => /line|hold|start/.test(type);

export function GameView(props: GameProps): JSX.Element {
  const { views, reading } = useRuntime();
  // eslint-disable-next-line solid/reactivity -- the handle never changes
  const { narrative } = props;
  const rest = createMemo(narrative.rest);
  let root!: HTMLDivElement;

  function question(rest: Rest): JSX.Element {
    if (rest.type === "choice")
      return <Choices rest={rest} narrative={narrative} />;
    if (rest.type === "input")
      return <InputCard rest={rest} narrative={narrative} />;
    if (rest.type === "ending")
      return <EndingCard rest={rest} narrative={narrative} />;
    if (rest.type === "hold" && rest.command === "modal")
      return <ModalCard rest={rest} narrative={narrative} />;
    return undefined;
  }

  const hasText = (): boolean =>
    narrative.messages().length > 0 &&
    showsText(rest()) &&
    !(rest().type === "hold" && narrative.screen().windowHidden);

  // A browser lays the page out when the element with the focus is removed or hidden, and again when the focus is given anew.
  createComputed(
    on(
      createMemo(() => (/line|table/.test(rest().type) ? rest().type : rest())),
      () => {
        const focused = document.activeElement as HTMLElement;
        const isLeaving = isPressed(rest())
          ? ".game-middle *"
          : ".game-middle *, [data-advance]";
        if (root.contains(focused) && focused.matches(isLeaving))
          focused.blur();
      },
      { defer: true },
    ),
  );

  // A question takes the focus, and the story takes it back when the element that had it has gone.
  createEffect(
    on(
      [rest, narrative.hidden, narrative.paused],
      ([now, hidden, paused], before) => {
        if (hidden || paused) return;
        const focused = document.activeElement!;
        const isLost = focused === document.body || focused.matches("[hidden]");
        const asked =
          root.querySelector<HTMLElement>("[data-autofocus]") ??
          root.querySelector<HTMLElement>("[data-question]");
        const isNew =
          now !== before?.[0] && !focused.matches("[data-action=back]");
        if (isLost || (asked && isNew))
          (asked ?? root.querySelector<HTMLElement>("[data-advance]")!).focus();
      },
    ),
  );

  return (
    <div
      ref={root}
      class="layer game"
      data-hidden={narrative.hidden() ? "" : undefined}
    >
      <div class="game-middle">
        {question(rest())}
        <Dynamic component={views()?.Activity} />
      </div>
      <Show when={hasText()}>
        <TextBox narrative={narrative} />
      </Show>
      <button
        class="next"
        aria-label={t("action.advance")}
        hidden={!isPressed(rest())}
        data-advance
        data-ready={reading.phase() === "revealing" ? undefined : ""}
        onClick={() => narrative.advance()}
      />
      <Toolbar {...props} />
      <Dynamic component={views()?.Hud} {...props} />
    </div>
  );
}
