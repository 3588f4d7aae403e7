// A dialog that the manifest declares. With a stack it is the inspector: the pile in order, top first, with a cursor.
import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Show,
  type JSX,
} from "solid-js";
import type { DialogButton } from "../data.ts";
import type { Intent } from "../state.ts";
import { CardFace } from "./card.tsx";
import { Dialog } from "./dialog.tsx";
import { useSeat, type Opened } from "./seat.ts";
import { describeFace } from "./perspective.ts";
import { words } from "./words.ts";

export function Inspector(props: { opened: Opened }): JSX.Element {
  const seat = useSeat();
  const { board, perspective } = seat;
  // eslint-disable-next-line solid/reactivity -- each opening gets a dialog of its own
  const { name, path: from, inserting } = props.opened;
  const dialog = createMemo(() => board().data.dialogs[name]!);
  const pathId = (written: string): string =>
    board().pathId(written, perspective().me);
  const path = (): string | undefined => {
    const { stack } = dialog();
    if (stack === undefined) return undefined;
    // `stack: deck` opened from the other player's deck shows that one.
    const isOpener = from && board().data.paths[from]!.name === stack;
    return inserting || isOpener ? from : pathId(stack);
  };
  const pile = createMemo(() =>
    (board().state.paths[path()!] ?? [])
      .filter((it) => it !== inserting)
      .reverse(),
  );

  const [wanted, setWanted] = createSignal(0);
  const last = (): number => Math.max(0, pile().length - (inserting ? 0 : 1));
  const cursor = (): number => Math.min(wanted(), last());
  const shown = (): string[] =>
    inserting ? pile().toSpliced(cursor(), 0, inserting) : pile();
  let fan: HTMLOListElement | undefined;
  createEffect(() =>
    fan?.children[cursor()]?.scrollIntoView({
      block: "nearest",
      inline: "nearest",
    }),
  );

  function intentsOf({ draw, deal, look, activate }: DialogButton): Intent[] {
    if (activate) return [{ type: "activate", ability: activate }];
    if (look) {
      const top = pile().slice(0, look);
      const hide = !top.some((part) => board().isHidden(part));
      return top.flatMap((part) => {
        const facing = board()
          .kindOf(part)
          .facings.find((it) => board().hides(it) === hide);
        const stays = !facing || board().isHidden(part) === hide;
        return stays ? [] : { type: "face", part, facing };
      });
    }
    const parts = draw ? pile().slice(cursor()) : pile();
    return (draw ? [draw] : (deal ?? []))
      .slice(0, parts.length)
      .map((to, at) => ({ type: "move", part: parts[at]!, path: pathId(to) }));
  }

  const close = (): unknown => seat.opened.set(undefined);
  function press(button: DialogButton): void {
    const done = intentsOf(button).every(seat.attempt);
    // A rule may have opened another dialog meanwhile.
    if (done && !button.look && seat.opened()?.name === name) close();
  }
  const insert = (): unknown =>
    seat.putDown(inserting!, from!, pile().length - cursor());

  return (
    <Dialog title={perspective().text(dialog().title)} onClose={close}>
      <For each={dialog().body}>
        {(key) => <p>{perspective().text(key)}</p>}
      </For>
      <Show when={shown().length > 0}>
        <ol
          ref={fan}
          class="table-fan"
          aria-label={perspective().path(path()!)}
        >
          <For each={shown()}>
            {(part, at) => (
              <li aria-current={at() === cursor()}>
                <button
                  tabindex={-1}
                  aria-label={describeFace(perspective().face(part))}
                  onClick={() => setWanted(at())}
                >
                  <CardFace face={perspective().face(part)} />
                </button>
              </li>
            )}
          </For>
        </ol>
        <label class="table-cursor">
          {words("table.position")}
          <input
            type="range"
            min={1}
            max={last() + 1}
            value={cursor() + 1}
            onInput={(event) =>
              setWanted(event.currentTarget.valueAsNumber - 1)
            }
            onKeyDown={(event) => {
              if (event.key !== "Enter" || !inserting || event.repeat) return;
              event.preventDefault();
              insert();
            }}
          />
          <b aria-hidden="true">{cursor() + 1}</b>
        </label>
        <p class="table-text" aria-live="polite">
          <strong>{perspective().face(shown()[cursor()]!).name}</strong>{" "}
          {perspective().face(shown()[cursor()]!).text}
        </p>
      </Show>
      <div class="row">
        <Show
          when={!inserting}
          fallback={
            <button class="button primary" onClick={insert}>
              {words("table.insert")}
            </button>
          }
        >
          <For each={dialog().buttons}>
            {(button) => (
              <button
                class="button"
                aria-disabled={
                  !intentsOf(button).slice(0, 1).every(seat.allows)
                }
                onClick={() => press(button)}
              >
                {perspective().text(button.text)}
              </button>
            )}
          </For>
        </Show>
      </div>
    </Dialog>
  );
}
