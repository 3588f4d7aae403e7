import { createMemo, Show, type JSX } from "solid-js";
import { site } from "../../delivery/index.ts";
import type { Message, Rest } from "../../story/state.ts";
import type { RichText } from "../../story/text.ts";
import { own } from "../../story/values.ts";
import type { Narrative } from "../../system/narrative-handle.ts";
import { Passage } from "../../text/passage.tsx";
import { useRuntime } from "../context.ts";
import { Dynamic } from "../dynamic.tsx";

export function showsText(rest: Rest): boolean {
  if (rest.type === "hold") return rest.command !== "video";
  return rest.type !== "table" && rest.type !== "ending";
}

const isInteractive = (text: RichText): boolean =>
  typeof text !== "string" &&
  text.some(
    (span) =>
      typeof span !== "string" &&
      "children" in span &&
      (/link|component/.test(span.type) || isInteractive(span.children)),
  );

/** The theme `page` keeps what has been read on screen, this far back. */
const IS_COLUMN = site.settings.theme.base === "page";
const COLUMN_LENGTH = 60;

export function TextBox(props: { narrative: Narrative }): JSX.Element {
  const { story, stage, views } = useRuntime();
  const last = (): Message | undefined => props.narrative.messages().at(-1);
  const color = (who?: string): string | undefined =>
    who && own(story().game.characters, who)?.color;
  // The log has the same words, so a screen reader needs these only for what it can operate in them.
  const isRepeat = (): boolean =>
    !props.narrative.messages().some(({ text }) => isInteractive(text));

  const isPage = (): boolean => IS_COLUMN || !!last()?.page;
  const history = createMemo(() =>
    IS_COLUMN
      ? props.narrative.history().slice(-COLUMN_LENGTH)
      : views()?.withReplies?.(props.narrative),
  );

  return (
    <div
      class="sheet text-box"
      data-page={IS_COLUMN || last()?.page}
      data-caption={last()?.caption && ""}
      data-bare={
        props.narrative.screen().windowHidden || (last()?.caption && !isPage())
          ? ""
          : undefined
      }
      aria-hidden={isRepeat()}
      style={{ "--speaker": isPage() ? undefined : color(last()?.who) }}
    >
      <Show when={!isPage() && last()?.who}>
        {(who) => (
          <Dynamic
            component={stage()?.Portrait}
            manifest={stage()?.manifest()}
            who={who()}
            look={
              own(props.narrative.screen().looks, who()) ??
              own(story().game.characters, who())?.look
            }
          />
        )}
      </Show>
      <Show when={!isPage() && last()?.speaker}>
        <div class="speaker">{last()?.speaker}</div>
      </Show>
      <Passage
        messages={props.narrative.messages()}
        earlier={history()?.map(({ message }) => message)}
        isAnswer={(message) =>
          !!history()?.find((it) => it.message === message)?.answer
        }
        reveal={props.narrative.reveal()}
        vertical={site.settings.vertical && last()?.page !== "phone"}
        // Mixed with the ink, any colour can be read on the paper.
        color={(who) =>
          `color-mix(in oklab, ${color(who) ?? "var(--accent)"} 42%, var(--ink))`
        }
      />
    </div>
  );
}
