import { createMemo, For, Show, type JSX } from "solid-js";
import type { Explored, Visited } from "./explored.ts";
import { nameOf, RouteRow } from "./route-row.tsx";
import { layTracks } from "./tracks.ts";
import { words } from "./words.ts";
import "./route.css";

/** A longer chapter is drawn a part at a time, so the page stays as small at any size of story. */
const PART = 40;

/** The chart of one chapter. It shows the part that holds `around`. */
export function Route(props: {
  explored: Explored;
  stops: Visited[];
  around?: Visited;
  show(stop: Visited): void;
  goTo(stop: Visited, row?: "unexplored"): void;
}): JSX.Element {
  const position = (): number => props.stops.indexOf(props.around!);
  const first = createMemo(() => Math.max(0, position() - (position() % PART)));
  const rows = createMemo(() =>
    layTracks(props.stops.slice(first(), first() + PART)),
  );
  const lanes = createMemo(() =>
    Math.max(2, ...rows().map(({ lane }) => lane + 1)),
  );
  const parts = createMemo(() =>
    props.stops.filter((_, at) => at % PART === 0),
  );
  const nextUnexplored = (): Visited | undefined =>
    [...props.stops.slice(first() + PART), ...props.stops].find(
      ({ unexplored }) => unexplored > 0,
    );

  return (
    <>
      <Show when={parts().length > 1}>
        <div class="row route-parts">
          <select
            aria-label={words("chapters.part")}
            onChange={({ target }) =>
              props.show(parts()[target.selectedIndex]!)
            }
          >
            <For each={parts()}>
              {(stop, at) => (
                <option selected={at() * PART === first()}>
                  {`${at() + 1} / ${parts().length} · ${nameOf(stop)}`}
                </option>
              )}
            </For>
          </select>
          <Show when={nextUnexplored()}>
            <button
              class="button"
              onClick={() => props.goTo(nextUnexplored()!, "unexplored")}
            >
              {words("chapters.findUnexplored")}
            </button>
          </Show>
        </div>
      </Show>
      <ol
        class="route"
        aria-label={words("chapters.chart")}
        style={{ "--lanes": lanes() }}
      >
        <For each={rows()}>
          {(row) => <RouteRow {...props} row={row} lanes={lanes()} />}
        </For>
      </ol>
      <Show when={props.stops[first() + PART]}>
        {(next) => (
          <div class="row panel-foot">
            <button class="button" onClick={() => props.goTo(next())}>
              {words("chapters.nextPart")}
            </button>
          </div>
        )}
      </Show>
    </>
  );
}
