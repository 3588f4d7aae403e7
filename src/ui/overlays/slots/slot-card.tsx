import { createSignal, onMount, Show, type JSX } from "solid-js";
import {
  MAX_LABEL_LENGTH,
  type Slot,
} from "../../../saves/storage/slot-list.ts";
import { Thumbnail } from "../../../stage/thumbnail.tsx";
import type { RichText, Span } from "../../../story/text.ts";
import { Text } from "../../../text/text.tsx";
import { useRuntime } from "../../context.ts";
import { Icon } from "../../icon.tsx";
import { words } from "./words.ts";

const BIN_ICON = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const PENCIL_ICON = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";

export const isManual = (name: string): boolean => /^\d+$/.test(name);

export function slotTitle(name: string): string {
  if (name === "quick" || name === "unsaved") return words(`slot.${name}`);
  const [, kind = "manual", number = name] =
    /^(auto|left)-(.*)/.exec(name) ?? [];
  return words(`slot.${kind as "auto" | "left" | "manual"}`, { number });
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
  onLabel(label: string): void;
}): JSX.Element {
  const { stage } = useRuntime();
  const absence = (): string =>
    words(props.slot ? "slot.unreadable" : "slot.empty");
  const named = (key: "slot.name" | "slot.deleteSlot"): string =>
    words(key, { slot: slotTitle(props.name) });
  const [isNaming, setNaming] = createSignal(false);
  let pencil!: HTMLButtonElement;

  function finishNaming({ value }: HTMLInputElement): void {
    if (!isNaming()) return;
    setNaming(false);
    props.onLabel(value.trim());
  }

  function onNameKey(event: KeyboardEvent): void {
    if (event.isComposing || !/^(Enter|Escape)$/.test(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") setNaming(false);
    pencil.focus();
  }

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
          <Show when={props.slot?.label}>
            <strong dir="auto">{props.slot!.label} </strong>
          </Show>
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
        <Show when={isManual(props.name) && props.slot!.preview}>
          <button
            ref={pencil}
            class="slot-tool slot-name"
            aria-label={named("slot.name")}
            title={named("slot.name")}
            onClick={() => setNaming(true)}
          >
            <Icon path={PENCIL_ICON} />
          </button>
        </Show>
        <button
          class="slot-tool slot-delete"
          aria-label={named("slot.deleteSlot")}
          title={words("slot.delete")}
          onClick={() => props.onDelete()}
        >
          <Icon path={BIN_ICON} />
        </button>
        <Show when={isNaming()}>
          <input
            ref={(field) => onMount(() => (field.focus(), field.select()))}
            class="slot-field"
            dir="auto"
            aria-label={named("slot.name")}
            placeholder={named("slot.name")}
            enterkeyhint="done"
            maxlength={MAX_LABEL_LENGTH}
            value={props.slot!.label ?? ""}
            on:keydown={onNameKey}
            onBlur={({ target }) => finishNaming(target)}
          />
        </Show>
      </Show>
    </li>
  );
}
