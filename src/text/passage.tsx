import {
  createEffect,
  createMemo,
  For,
  on,
  onCleanup,
  onMount,
  Show,
  untrack,
  type JSX,
} from "solid-js";
import type { Message } from "../story/state.ts";
import { plainText } from "../story/text.ts";
import { showLastMessage } from "./paging.ts";
import { Text, type TextProps } from "./text.tsx";

export interface PassageProps {
  /** `State.messages`: one message, a joined one, or a full page. */
  messages: readonly Message[];
  /** What came before them, which may include them. With it, all is set as one page. */
  earlier?: readonly Message[];
  /** Whether one of `earlier` is the player's. */
  isAnswer?(message: Message): boolean;
  /** Applies to the last message, and is read when that message first appears. */
  reveal?: TextProps["reveal"];
  /** Sets a full page in vertical lines. */
  vertical?: boolean;
  /** The colour of a speaker's name on a full page. */
  color?(who: string): string | undefined;
}

/** Scripts that put no spaces between words, and their punctuation. */
const UNSPACED = /[\p{sc=Han}\p{sc=Thai}\u3000-\u30ff\uff00-\uffef]/u;

/** A joined message continues the sentence, after a space where a writer would have typed one. */
function gapBetween(before: Message, after: Message): string {
  const end = [...plainText(before.text)].at(-1) ?? " ";
  const [start = " "] = plainText(after.text);
  const isTight =
    /[\s\p{Pd}]/u.test(end) ||
    /[\s.,;:!?…،؟\p{Pe}\p{Pf}]/u.test(start) ||
    UNSPACED.test(end + start);
  return isTight ? "" : " ";
}

/** The text on screen. Within the size that its parent allows, it scrolls along with the reveal, and a press turns its pages. */
export function Passage(props: PassageProps): JSX.Element {
  const isPage = (): boolean =>
    !!(props.earlier ?? props.messages.at(-1)?.page);
  const all = createMemo(() => [
    ...new Set([...(props.earlier ?? []), ...props.messages]),
  ]);
  function paragraphOf(first: Message): Message[] {
    const rest = all().slice(all().indexOf(first));
    const end = rest.findIndex(({ join }, at) => at > 0 && !join);
    return end < 0 ? rest : rest.slice(0, end);
  }

  let box!: HTMLDivElement;
  // In a microtask, when the rest of the screen has taken its new shape too.
  createEffect(
    on(all, () => queueMicrotask(() => showLastMessage(box)), { defer: true }),
  );
  onMount(() => {
    const observer = new ResizeObserver(() => showLastMessage(box, true));
    observer.observe(box);
    onCleanup(() => observer.disconnect());
  });
  return (
    <div
      ref={box}
      class="passage scrolls"
      data-message
      data-page={isPage() ? "" : undefined}
      data-vertical={isPage() && props.vertical ? "" : undefined}
    >
      <For each={all().filter((message, at) => at === 0 || !message.join)}>
        {(first) => {
          const isEarlier = (): boolean =>
            !paragraphOf(first).some((it) => props.messages.includes(it));
          return (
            <p
              data-page={first.page}
              data-sent={first.sent}
              data-earlier={isEarlier() ? "" : undefined}
              data-answer={props.isAnswer?.(first) ? "" : undefined}
              inert={isEarlier()}
            >
              <Show when={isPage() && first.speaker}>
                <b
                  class="passage-speaker"
                  style={{ color: props.color?.(first.who!) }}
                >
                  {first.speaker}
                </b>
              </Show>
              <For each={paragraphOf(first)}>
                {(message, at) => (
                  <>
                    {untrack(
                      () =>
                        at() > 0 &&
                        gapBetween(paragraphOf(first)[at() - 1]!, message),
                    )}
                    <Text
                      text={message.text}
                      reveal={
                        message === props.messages.at(-1)
                          ? props.reveal
                          : undefined
                      }
                    />
                  </>
                )}
              </For>
            </p>
          );
        }}
      </For>
    </div>
  );
}
