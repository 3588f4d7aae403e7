import { For, Show, type JSX } from "solid-js";
import type { Screen } from "../../story/screen.ts";
import type { MenuOption, Rest } from "../../story/state.ts";
import type { Narrative } from "../../system/narrative-handle.ts";
import { Text } from "../../text/text.tsx";
import { t } from "../../locale/first-words.ts";

/** Where a column of options can stand, in percent of the width, and how far from it a figure must be. */
const COLUMNS = { center: 50, right: 80, left: 20 };
const CLEARANCE = 26;

/** Three or four options would reach the faces on stage. Fewer stay under them, and more need the whole width. */
function clearColumn({ figures }: Screen, count: number): string | undefined {
  if (count < 3 || count > 4) return undefined;
  return Object.entries(COLUMNS).find(([, at]) =>
    figures.every(({ x }) => Math.abs(x - at) >= CLEARANCE),
  )?.[0];
}

/** The group takes the focus, never an option, so that no press meant for a line can pick one. */
export function Choices(props: {
  rest: Rest & { type: "choice" };
  narrative: Narrative;
  /** In place of the plain list. */
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div
      class="choices"
      role="group"
      aria-label={t("choices")}
      tabindex="-1"
      data-question
      data-column={clearColumn(
        props.narrative.screen(),
        props.rest.options.length,
      )}
    >
      <Show when={props.rest.timeout}>
        <progress
          aria-label={t("timeLeft")}
          value={props.narrative.timeLeft()}
        />
      </Show>
      {props.children ?? (
        <For each={props.rest.options}>
          {(option) => (
            <ListedOption option={option} narrative={props.narrative} />
          )}
        </For>
      )}
    </div>
  );
}

interface OptionProps {
  option: MenuOption;
  narrative: Narrative;
}

export function ListedOption(props: OptionProps): JSX.Element {
  return (
    <div>
      <OptionButton {...props} class="option">
        <Text text={props.option.text} />
      </OptionButton>
    </div>
  );
}

/** With the reason after it, where it cannot be picked. */
export function OptionButton(
  props: OptionProps & { class: string; children: JSX.Element },
): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- each option has an element of its own
  const { id, enabled, reason } = props.option;
  const isPicked = (): boolean => props.narrative.pickedBefore(id);
  return (
    <>
      <button
        class={props.class}
        aria-disabled={!enabled || undefined}
        aria-describedby={reason && `reason-${id}`}
        data-picked={isPicked() ? "" : undefined}
        title={isPicked() ? t("pickedBefore") : undefined}
        onClick={() => props.narrative.select(id)}
      >
        {props.children}
      </button>
      {reason && <small id={`reason-${id}`}>{reason}</small>}
    </>
  );
}
