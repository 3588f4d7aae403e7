import { createMemo, For, Show, type JSX } from "solid-js";
import type { Narrative } from "../../system/narrative-handle.ts";
import { isSkipping } from "../../system/narrative.ts";
import { plainText } from "../../story/text.ts";
import { lastParagraph } from "../../text/paragraph.ts";
import { showsText } from "./text-box.tsx";
import { t } from "../../locale/first-words.ts";

/**
 * What a screen reader announces: the current message, whole from the start. It is in the page before the game
 * begins, because a live region that arrives with its text is not read.
 */
export function StoryLog(props: { narrative?: Narrative }): JSX.Element {
  const current = createMemo(() => {
    const { narrative } = props;
    const hasText = narrative && showsText(narrative.rest());
    return hasText ? lastParagraph(narrative.messages()) : [];
  });
  return (
    <div
      class="spoken"
      role="log"
      aria-label={t("story")}
      aria-busy={props.narrative && isSkipping(props.narrative.playMode())}
    >
      <For each={current()}>
        {(message) => (
          <p>
            <Show when={!message.join && message.speaker}>
              <span data-speaker>{message.speaker}</span>
              {": "}
            </Show>
            {plainText(message.text)}
          </p>
        )}
      </For>
    </div>
  );
}
