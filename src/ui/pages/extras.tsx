import {
  createEffect,
  createMemo,
  createSignal,
  For,
  on,
  Show,
  type JSX,
} from "solid-js";
import { loadAssets, loadCatalogue } from "../../delivery/index.ts";
import { EMPTY_SCREEN } from "../../story/screen.ts";
import type { PageProps } from "../../system/config.ts";
import { replay } from "../../system/late/replay.ts";
import { screenWithMusic } from "../../system/late/staging.ts";
import { useSurroundings } from "../context.ts";
import { fetched } from "../fetched.ts";
import { gradually } from "../../frames/turns.ts";
import { t } from "../strings/index.ts";
import { collect, type Item, type Room } from "./collections.ts";
import { Page } from "./page.tsx";

/** Outside the page, so that a replay comes back to the room that it left. */
const [wanted, setWanted] = createSignal<Room>();

export function Extras(props: PageProps): JSX.Element {
  const { late, stage, system } = useSurroundings();
  const data = fetched("extras", () =>
    Promise.all([loadAssets(), loadCatalogue()]),
  );
  const rooms = createMemo(() =>
    data() ? collect(...data()!, late()!.saves) : [],
  );
  const current = createMemo(
    () => rooms().find(([room]) => room === wanted()) ?? rooms()[0],
  );
  const [track, setTrack] = createSignal<string>();
  const [silent, setSilent] = createSignal(false);

  createEffect(
    on(
      [track, silent, stage],
      () => stage()?.show(silent() ? EMPTY_SCREEN : screenWithMusic(track())),
      {
        defer: true,
      },
    ),
  );

  async function open(room: Room, { id, title, url }: Item): Promise<void> {
    if (room === "music") setTrack(track() === id ? undefined : id);
    else if (room === "replays")
      replay(
        system,
        data()![1].replays.find(({ at }) => at === id)!,
      );
    else {
      const video = room === "movies";
      setSilent(video);
      await props.system.dialog("viewer", { title, url, video });
      setSilent(false);
    }
  }

  function shelf([room, items]: [Room, Item[]]): JSX.Element {
    const count = gradually(() => items.length, 60, 120);
    const found = items.filter((item) => item.found).length;
    return (
      <section class="panel-body" aria-label={t(`extras.${room}`)} tabindex="0">
        <p class="tally">{t("extras.found", { found, total: items.length })}</p>
        <ul class="shelf" data-room={room} data-grid>
          <For each={items.slice(0, count())}>
            {(item) => (
              <li data-found={item.found ? "" : undefined}>
                <Show
                  when={item.found && room !== "endings"}
                  fallback={
                    <span>{item.found ? item.title : t("extras.locked")}</span>
                  }
                >
                  <button
                    aria-pressed={
                      room === "music" ? track() === item.id : undefined
                    }
                    onClick={() => open(room, item)}
                  >
                    {room === "gallery" ? (
                      <img src={item.url} alt={item.title} loading="lazy" />
                    ) : (
                      item.title
                    )}
                  </button>
                </Show>
              </li>
            )}
          </For>
        </ul>
      </section>
    );
  }

  return (
    <Page system={props.system} name="extras">
      <nav class="row rooms" aria-label={t("extras")}>
        <For each={rooms()}>
          {([room]) => (
            <button
              class="button"
              aria-pressed={room === current()?.[0]}
              onClick={() => setWanted(room)}
            >
              {t(`extras.${room}`)}
            </button>
          )}
        </For>
      </nav>
      <Show when={current()} keyed>
        {shelf}
      </Show>
    </Page>
  );
}
