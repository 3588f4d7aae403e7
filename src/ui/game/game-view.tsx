import {
  createComputed,
  createEffect,
  createMemo,
  on,
  Show,
  type JSX,
} from "solid-js";
import type { Rest } from "../../story/state.ts";
import { own } from "../../story/values.ts";
import type { Narrative } from "../../system/narrative-handle.ts";
import type { GameProps } from "../../system/config.ts";
import { useRuntime, type QuestionView } from "../context.ts";
import { EndingCard, InputCard, ModalCard } from "./cards.tsx";
import { Choices } from "./choices.tsx";
import { showsText, TextBox } from "./text-box.tsx";
import { Toolbar } from "./toolbar.tsx";
import { t } from "../../locale/first-words.ts";
import { Dynamic } from "../dynamic.tsx";

/** By the type of the rest, or the command that holds the story. */
const QUESTIONS: Record<string, QuestionView> = {
  choice: Choices,
  input: InputCard,
  ending: EndingCard,
  modal: ModalCard,
};

const isPressed = ({ type }: Rest): boolean => /line|hold|start/.test(type);

function Question(props: { narrative: Narrative }): JSX.Element {
  const { views } = useRuntime();
  const rest = (): Rest => props.narrative.rest();
  const kind = (): string => {
    const now = rest();
    return now.type === "hold" ? now.command : now.type;
  };
  return (
    <Dynamic
      component={views()?.questionFor(rest()) ?? own(QUESTIONS, kind())}
      rest={rest() as never}
      narrative={props.narrative}
    />
  );
}

export function GameView(props: GameProps): JSX.Element {
  const { views, reading, session } = useRuntime();
  // eslint-disable-next-line solid/reactivity -- the handle never changes
  const { narrative } = props;
  const rest = createMemo(narrative.rest);
  let root!: HTMLDivElement;

  const hasText = (): boolean =>
    narrative.messages().length > 0 &&
    showsText(rest()) &&
    !(/hold|component/.test(rest().type) && narrative.screen().windowHidden);

  // A browser lays the page out when the element with the focus is removed or hidden, and again when the focus is given anew.
  createComputed(
    on(
      createMemo(() =>
        /line|table/.test(rest().type) ? rest().type : session.position(),
      ),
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
      [session.position, narrative.hidden, narrative.paused],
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
      <div class="game-middle scrolls">
        {/* Each question is drawn anew, but not for a change of language, which would lose what has been typed. */}
        <Show when={session.position()} keyed>
          <Question narrative={narrative} />
        </Show>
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
