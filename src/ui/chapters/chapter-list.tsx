// The two ways to pick a chapter: tiles where there is room beside the chart, and otherwise a list that drops down.
import { For, Show, untrack, type JSX } from "solid-js";
import type { Screen } from "../../story/screen.ts";
import { gradually } from "../../frames/turns.ts";
import type { ChapterSave } from "../../saves/chapters.ts";
import { Thumbnail } from "../../stage/thumbnail.tsx";
import { useRuntime } from "../context.ts";
import { formatUnit } from "../format.ts";
import { percentOf, type Share, type Visited } from "./explored.ts";
import { words } from "./words.ts";

export interface Chapter extends Share {
  /** Only once the player has been at its beginning. */
  title?: string;
  save?: ChapterSave;
  /** It is one of game.yaml's, and so can have a save. */
  isDeclared: boolean;
  stops: Visited[];
}

interface Props {
  chapters: Chapter[];
  chosen: number;
  choose(chapter: number): void;
}

export const isOpen = ({ title, stops }: Chapter): boolean =>
  title !== undefined || stops.length > 0;

export const titleOf = ({ title }: Chapter): string =>
  title ?? words("chapters.locked");

export const describeShare = (share: Share): string =>
  words("chapters.read", { share: formatUnit(percentOf(share), "percent") });

export function ShareRead(props: { share: Share }): JSX.Element {
  const width = (): string => `${percentOf(props.share)}%`;
  return (
    <span class="share-read" style={{ "--share": width() }}>
      {describeShare(props.share)}
    </span>
  );
}

function Picture(props: { screen?: Screen; isDue: boolean }): JSX.Element {
  const { stage } = useRuntime();
  return (
    <Show when={props.screen?.background ?? props.screen?.cg}>
      <span class="chapter-picture">
        <Show when={props.isDue}>
          <Thumbnail screen={props.screen!} manifest={stage()?.manifest()} />
        </Show>
      </span>
    </Show>
  );
}

export function ChapterTiles(props: Props): JSX.Element {
  const count = untrack(() => props.chapters.length);
  const pictured = gradually(() => count, 8, 8);
  return (
    <ol class="tiles chapter-tiles scrolls" aria-label={words("chapters")}>
      <For each={props.chapters}>
        {(chapter, at) => (
          <li>
            <Show
              when={isOpen(chapter)}
              fallback={
                <span class="tile" data-locked>
                  {titleOf(chapter)}
                </span>
              }
            >
              <button
                class="tile"
                aria-pressed={at() === props.chosen}
                onClick={() => props.choose(at())}
              >
                <Picture
                  screen={chapter.save?.preview.screen}
                  isDue={at() < pictured()}
                />
                <span class="chapter-words">
                  <b dir="auto">{titleOf(chapter)}</b>{" "}
                  <ShareRead share={chapter} />
                </span>
              </button>
            </Show>
          </li>
        )}
      </For>
    </ol>
  );
}

export function ChapterSelect(props: Props): JSX.Element {
  const open = (): number[] =>
    props.chapters.flatMap((chapter, at) => (isOpen(chapter) ? at : []));
  return (
    <select
      class="chapter-select"
      aria-label={words("chapters")}
      onChange={({ target }) => props.choose(Number(target.value))}
    >
      <For each={open()}>
        {(at) => (
          <option value={at} selected={at === props.chosen}>
            {`${at + 1} / ${props.chapters.length} · ${titleOf(props.chapters[at]!)}`}
          </option>
        )}
      </For>
    </select>
  );
}
