import {
  createMemo,
  createSignal,
  For,
  onCleanup,
  Show,
  type JSX,
} from "solid-js";
import type { Layout } from "../data.ts";
import { Card, type Gestures } from "./card.tsx";
import { drawnOn } from "./gradual-layout.ts";
import { useSeat } from "./seat.ts";
import { words } from "./words.ts";

/** One path: its parts, its label, and while a part is held the buttons that put it here. */
export function Place(props: { id: string; gestures: Gestures }): JSX.Element {
  const seat = useSeat();
  // eslint-disable-next-line solid/reactivity -- a list keyed by id makes a place for each
  const { id } = props;
  const path = createMemo(() => seat.board().data.paths[id]!);
  const parts = createMemo(() => seat.board().state.paths[id]!);
  const isStack = (): boolean => path().shape === "stack";
  const name = (): string => seat.perspective().path(id);
  const label = (): JSX.Element => (
    <>
      {/* Under a stack there is no room for its owner's name. */}
      <span>
        {isStack() ? seat.perspective().path(id, path().owner) : name()}
      </span>
      <Show when={isStack() && parts().length > 1}>
        <b data-value={parts().length} aria-hidden="true" />
      </Show>
    </>
  );
  const others = (): string[] => parts().filter((it) => it !== seat.held());

  const takes = (index?: number): boolean =>
    seat.held() !== undefined &&
    seat.allows({ type: "move", part: seat.held()!, path: id, index });
  const takesAnywhere = createMemo(() => others().length > 0 && takes(0));
  const isTarget = (): boolean =>
    seat.held() !== undefined &&
    (!parts().includes(seat.held()!) ||
      (takesAnywhere() && (!isStack() || path().dialog !== undefined)));

  const putHere = (): void => seat.putDown(seat.held()!, id);

  /** How many cards fit side by side, with their names in view. */
  const [room, setRoom] = createSignal(Infinity);
  const observer = new ResizeObserver(([entry]) => {
    const { width, height } = entry!.contentRect;
    setRoom((1.1 * width) / (height / 1.4));
  });
  onCleanup(() => observer.disconnect());

  const box = (shape: string, layout: Layout): JSX.CSSProperties =>
    Object.fromEntries(
      layout[id]!.map((share, side) => [`--${shape}-${side}`, `${share}%`]),
    );

  return (
    <div
      ref={(element) => {
        seat.places.set(id, element);
        onCleanup(() => seat.places.delete(id));
      }}
      class="table-place"
      role="group"
      aria-label={name()}
      data-shape={path().shape}
      data-deep={isStack() && parts().length > 2 ? "" : undefined}
      style={{
        ...box("wide", seat.board().data.layout.wide),
        ...box("tall", seat.board().data.layout.tall),
      }}
    >
      <div
        ref={(element) => observer.observe(element)}
        class="table-parts"
        data-crowded={!isStack() && parts().length > room() ? "" : undefined}
      >
        <For each={drawnOn(path(), parts())}>
          {(part) => (
            <div class="table-slot">
              <Show
                when={!isStack() && takesAnywhere() && part !== seat.held()}
              >
                <button
                  class="table-gap"
                  aria-label={words("table.putBefore", {
                    path: name(),
                    position: others().indexOf(part) + 1,
                  })}
                  onClick={() =>
                    seat.putDown(seat.held()!, id, others().indexOf(part))
                  }
                />
              </Show>
              <Show when={seat.laidOut.has(part)}>
                <Card
                  part={part}
                  buried={isStack() && part !== parts().at(-1)}
                  gestures={props.gestures}
                />
              </Show>
            </div>
          )}
        </For>
      </div>
      <Show
        when={path().dialog}
        fallback={<span class="table-label">{label()}</span>}
      >
        {(dialog) => (
          <button
            class="table-label"
            aria-label={words("table.inspect", { path: name() })}
            tabindex={seat.held() ? -1 : 0}
            onClick={() => seat.opened.set({ name: dialog(), path: id })}
          >
            {label()}
          </button>
        )}
      </Show>
      <Show when={isStack() && parts().length > 1}>
        <span class="spoken">{parts().length}</span>
      </Show>
      {/* A tap on a part that can be read only reads it, so a place that is covered by them needs a button above them. */}
      <Show when={isTarget()}>
        <div
          class="table-landing"
          data-takes={takes() ? "" : undefined}
          onClick={putHere}
        />
        <button
          class="table-target"
          aria-label={words("table.putOn", { path: name() })}
          aria-disabled={!takes()}
          onClick={putHere}
        />
      </Show>
    </div>
  );
}
