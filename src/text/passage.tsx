import { For, Show, type JSX } from "solid-js";
import type { Message } from "../story/state.ts";
import { Text, type TextProps } from "./text.tsx";

export interface PassageProps {
  /** `State.messages`: one message, a joined one, or a full page. */
  messages: readonly Message[];
  /** Applies to the last message, and is read when that message first appears. */
  reveal?: TextProps["reveal"];
  /** Sets a full page in vertical lines. */
  vertical?: boolean;
  /** The colour of a speaker's name on a full page. */
  color?(who: string): string | undefined;
}

/** The text on screen. Within the size that its parent allows, it scrolls along with the reveal. */
export function Passage(props: PassageProps): JSX.Element {
  const isPage = (): boolean => !!props.messages.at(-1)?.page;
  return (
    <div
      class="passage"
      data-message
      data-page={isPage() ? "" : undefined}
      data-vertical={isPage() && props.vertical ? "" : undefined}
    >
      <For each={props.messages}>
        {(message) => (
          <p data-join={message.join && ""}>
            <Show when={message.page && !message.join && message.speaker}>
              <b
                class="passage-speaker"
                style={{ color: props.color?.(message.who!) }}
              >
                {message.speaker}
              </b>
            </Show>
            <Text
              text={message.text}
              reveal={
                message === props.messages.at(-1) ? props.reveal : undefined
              }
            />
          </p>
        )}
      </For>
    </div>
  );
}
