import { Show, type JSX } from "solid-js";
import type { Slot } from "../../../saves/index.ts";
import { Thumbnail } from "../../../stage/thumbnail.tsx";
import type { RichText, Span } from "../../../story/text.ts";
import { Text } from "../../../text/text.tsx";
import { useRuntime } from "../../context.ts";
import { Icon } from "../../icon.tsx";
import { words } from "../../../system/saving/words.ts";

const BIN_ICON = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

export function slotTitle(name: string): string {
  if (name === "quick" || name === "unsaved") return words(`slot.${name}`);
  const number = name.replace("auto-", "");
  return words(name === number ? "slot.manual" : "slot.auto", { number });
}

/** A slot is a button, so links and components in its line give way to their words. */
function withoutControls(text: RichText): Span[] {
  return (typeof text === "string" ? [text] : text).flatMap((span) => {
    if (typeof span === "string" || !("children" in span)) return span;
    const children = withoutControls(span.children);
    return span.type === "link" || span.type === "component"
      ? children
      : { ...span, children };
  });
}

export function SlotCard(props: {
  name: string;
  slot: Slot | undefined;
  time: string | undefined;
  /** The picture can wait for the list's first paint. */
  pictured: boolean;
  disabled: boolean;
  onPick(): void;
  onDelete(): void;
}): JSX.Element {
  const { stage } = useRuntime();
  const absence = (): string =>
    words(props.slot ? "slot.unreadable" : "slot.empty");

  return (
    <li class="slot" data-empty={props.slot ? undefined : ""}>
      <button
        data-slot={props.name}
        disabled={props.disabled}
        onClick={() => props.onPick()}
      >
        <span class="slot-picture">
          <Show when={props.pictured && props.slot?.preview}>
            {(preview) => (
              <Thumbnail
                screen={preview().screen}
                manifest={stage()?.manifest()}
              />
            )}
          </Show>
        </span>
        <b>
          {slotTitle(props.name)}
          <span class="slot-comma">,</span>
        </b>
        <time>{props.time}</time>
        <span class="slot-line" dir="auto">
          <Show when={props.slot?.preview} fallback={absence()}>
            {(preview) => (
              <>
                {preview().speaker && `${preview().speaker}: `}
                <Text text={withoutControls(preview().text)} />
              </>
            )}
          </Show>
        </span>
      </button>
      <Show when={props.slot}>
        <button
          class="slot-delete"
          aria-label={words("slot.deleteNamed", { time: props.time ?? "?" })}
          title={words("slot.delete")}
          onClick={() => props.onDelete()}
        >
          <Icon path={BIN_ICON} />
        </button>
      </Show>
    </li>
  );
}
