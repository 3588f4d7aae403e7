import {
  createMemo,
  createUniqueId,
  Index,
  onCleanup,
  Show,
  type JSX,
} from "solid-js";
import { useSeat } from "./seat.ts";
import { describeFace, type Face } from "./perspective.ts";

/** How a part looks. It is only a picture: whoever shows it gives it a name. */
export function CardFace(props: { face: Face }): JSX.Element {
  const seat = useSeat();
  return (
    <span
      class="table-face"
      aria-hidden="true"
      data-back={props.face.hidden ? "" : undefined}
      style={{ rotate: `${props.face.turn}deg` }}
    >
      <Show when={seat.url(props.face.picture)} keyed>
        {(url) => <img src={url} alt="" draggable={false} />}
      </Show>
      <Show when={!props.face.hidden}>
        <span class="table-badges">
          <Index each={props.face.stats}>{(it) => <Badge {...it()} />}</Index>
        </span>
        <span class="table-name">{props.face.name}</span>
      </Show>
    </span>
  );
}

export function Badge(props: Face["stats"][number]): JSX.Element {
  return (
    <b
      class="table-badge"
      data-slot={props.slot % 3}
      data-changed={props.value === props.printed ? undefined : ""}
      data-value={props.value}
    />
  );
}

export interface Gestures {
  press(event: PointerEvent, part: string): void;
  click(event: MouseEvent, part: string): void;
}

/** A part where it lies on the table. */
export function Card(props: {
  part: string;
  buried: boolean;
  gestures: Gestures;
}): JSX.Element {
  const seat = useSeat();
  // eslint-disable-next-line solid/reactivity -- a list keyed by part makes a card for each
  const { part } = props;
  const face = createMemo(() => seat.perspective().face(part));
  const isPlayable = createMemo(
    () =>
      seat.question()?.answers.includes(part) ?? seat.offers(part).length > 0,
  );
  const textId = createUniqueId();

  function register(element: HTMLElement): void {
    seat.cards.set(part, element);
    onCleanup(
      () => seat.cards.get(part) === element && seat.cards.delete(part),
    );
  }

  function turnByKey(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!isPlain || event.key.toLowerCase() !== "t") return;
    event.preventDefault();
    const turn = seat.nextFacing(part);
    if (turn) seat.attempt(turn);
    else seat.explain(part);
  }

  return (
    <button
      ref={register}
      class="table-card"
      aria-label={describeFace(face())}
      aria-describedby={textId}
      aria-pressed={seat.held() === part}
      aria-hidden={props.buried || undefined}
      inert={props.buried}
      tabindex={seat.held() || props.buried ? -1 : 0}
      data-readable={face().hidden ? undefined : ""}
      data-playable={isPlayable() ? "" : undefined}
      onPointerDown={(event) => props.gestures.press(event, part)}
      onClick={(event) => props.gestures.click(event, part)}
      onKeyDown={turnByKey}
      onFocus={({ currentTarget }) => {
        if (!currentTarget.matches(":focus-visible")) return;
        seat.selected.set(part);
        seat.hovered.set(undefined);
      }}
      onPointerMove={({ pointerType }) => {
        if (pointerType === "mouse" && !face().hidden) seat.hovered.set(part);
      }}
      onPointerLeave={() => seat.hovered.set(undefined)}
    >
      <CardFace face={face()} />
      <span id={textId} hidden>
        {face().text}
      </span>
    </button>
  );
}
