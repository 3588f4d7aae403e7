import { For, Show, type JSX } from "solid-js";
import { Icon, ICONS } from "../icon.tsx";
import { describeShare } from "./chapter-list.tsx";
import type { Explored, Visited } from "./explored.ts";
import { Rails } from "./rails.tsx";
import type { Row } from "./tracks.ts";
import { words } from "./words.ts";

/** A pool of events may lead to thousands. */
const MAX_NAMED = 5;
const ONWARD = "M5 12h14M13 6l6 6-6 6";

export const nameOf = ({ kind, title }: Visited): string =>
  title || words(kind === "fork" ? "chapters.fork" : "chapters.passage");

export function RouteRow(props: {
  row: Row;
  lanes: number;
  explored: Explored;
  goTo(stop: Visited): void;
}): JSX.Element {
  const stop = (): Visited => props.row.stop;
  const named = (ids: number[]): Visited[] =>
    ids.slice(0, MAX_NAMED).map((id) => props.explored.stops.get(id)!);
  const more = (ids: number[]): string =>
    ids.length > MAX_NAMED
      ? words("chapters.more", { count: ids.length - MAX_NAMED })
      : "";
  const spoken = (ids: number[]): string =>
    named(ids)
      .map((it) =>
        it.kind === "choice" ? words("chapters.choice") : nameOf(it),
      )
      .concat(more(ids) || [])
      .join(", ");
  const isBack = ({ id, chapter }: Visited): boolean =>
    (chapter - stop().chapter || id - stop().id) <= 0;

  const unexplored = (): JSX.Element => (
    <p>
      {stop().unexplored > 1
        ? words("chapters.unexploredMany", { count: stop().unexplored })
        : words("chapters.unexplored")}
    </p>
  );

  const options = (): JSX.Element => (
    <ul class="route-options" aria-label={words("chapters.choice")}>
      <For each={stop().picked}>{(text) => <li dir="auto">{text}</li>}</For>
      <Show when={stop().unpicked > 0}>
        <li data-unpicked>
          {words("chapters.unpicked", { count: stop().unpicked })}
        </li>
      </Show>
    </ul>
  );

  const heading = (): JSX.Element => (
    <p class="route-name">
      <b dir="auto">{nameOf(stop())}</b>{" "}
      <Show when={stop().kind === "ending"}>
        <span class="route-tag">{words("chapters.ending")}</span>
      </Show>
      <Show when={stop().total > 0}>
        <span class="soft">{describeShare(stop())}</span>
      </Show>
    </p>
  );

  return (
    <li
      class="route-row"
      data-kind={props.row.isUnexplored ? "unexplored" : stop().kind}
      data-whole={stop().read === stop().total ? "" : undefined}
      data-stop={stop().id}
      aria-current={
        stop().isHere && !props.row.isUnexplored ? "location" : undefined
      }
      tabindex="0"
    >
      <Rails row={props.row} lanes={props.lanes} />
      <Show when={!props.row.isUnexplored} fallback={unexplored()}>
        {stop().kind === "choice" ? options() : heading()}
        <Show when={stop().isHere}>
          <p class="route-tag">{words("chapters.here")}</p>
        </Show>
        <Show when={props.row.drawn.length > 0}>
          <p class="spoken">
            {words("chapters.leadsTo", { names: spoken(props.row.drawn) })}
          </p>
        </Show>
        <Show when={props.row.linked.length > 0}>
          <p class="route-links">
            <For each={named(props.row.linked)}>
              {(other) => (
                <button
                  aria-label={words("chapters.leadsTo", {
                    names: nameOf(other),
                  })}
                  onClick={() => props.goTo(other)}
                >
                  <Icon path={isBack(other) ? ICONS.back : ONWARD} />
                  <span dir="auto">{nameOf(other)}</span>
                </button>
              )}
            </For>
            {more(props.row.linked)}
          </p>
        </Show>
      </Show>
    </li>
  );
}
