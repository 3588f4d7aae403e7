import {
  createEffect,
  createMemo,
  createSignal,
  For,
  on,
  Show,
  type JSX,
} from "solid-js";
import { loadAssets, loadCatalogue, site } from "../../delivery/index.ts";
import { EMPTY_SCREEN } from "../../story/screen.ts";
import type { PageProps } from "../../system/config.ts";
import { replay } from "../../system/playback/replay.ts";
import { screenWithMusic } from "../../system/playback/staging.ts";
import { useRuntime } from "../context.ts";
import { fetched } from "../fetched.ts";
import { gradually } from "../../frames/turns.ts";
import { collect, type Item, type Room } from "./collections.ts";
import { Page } from "./page.tsx";
import { defineWords } from "../../locale/words.ts";
import { t } from "../../locale/first-words.ts";
import "./extras.css";

/** Outside the page, so that a replay comes back to the room that it left. */
const [wanted, setWanted] = createSignal<Room>();

const tally = (items: Item[]): string =>
  words("extras.found", {
    found: items.filter(({ found }) => found).length,
    total: items.length,
  });

const plainTile = ({ found, title }: Item): JSX.Element => (
  <span class="tile" data-locked={found ? undefined : ""}>
    {found ? title : words("extras.locked")}
  </span>
);

export default function Extras(props: PageProps): JSX.Element {
  const { deferred, stage, system } = useRuntime();
  const data = fetched("extras", () =>
    Promise.all([loadAssets(), loadCatalogue()]),
  );
  const rooms = createMemo(() =>
    data() ? collect(...data()!, deferred()!.saves) : [],
  );
  const current = createMemo(
    () => rooms().find(([room]) => room === wanted()) ?? rooms()[0],
  );
  const [track, setTrack] = createSignal(site.settings.titleScreen.music);
  const [silent, setSilent] = createSignal(false);

  const play = (): unknown =>
    stage()?.show(
      silent() || !track() ? EMPTY_SCREEN : screenWithMusic(track()),
    );
  createEffect(on([track, silent, stage], play, { defer: true }));

  async function open(room: Room, item: Item): Promise<void> {
    const { id, title, url } = item;
    if (room === "music") setTrack(track() === id ? undefined : id);
    else if (room === "replays")
      replay(
        system,
        data()![1].replays.find(({ at }) => at === id)!,
      );
    else {
      const video = room === "movies";
      const variants = item.variants?.filter(({ found }) => found);
      setSilent(video);
      await props.system.dialog("viewer", { title, url, video, variants });
      setSilent(false);
    }
  }

  function tiles([room, items]: [Room, Item[]]): JSX.Element {
    const count = gradually(() => items.length, 60, 120);
    return (
      <section aria-label={words(`extras.${room}`)}>
        <p class="tally soft">{tally(items)}</p>
        <ul class="tiles" data-room={room} data-grid>
          <For each={items.slice(0, count())}>
            {(item) => (
              <li>
                <Show
                  when={item.found && room !== "endings"}
                  fallback={plainTile(item)}
                >
                  <button
                    class="tile"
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
                    <Show when={item.variants?.[1]}>
                      {" "}
                      <span class="tile-count">{tally(item.variants!)}</span>
                    </Show>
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
              {words(`extras.${room}`)}
            </button>
          )}
        </For>
      </nav>
      <Show when={current()} keyed>
        {tiles}
      </Show>
    </Page>
  );
}

const words = defineWords({
  en: {
    "extras.gallery": "Gallery",
    "extras.music": "Music room",
    "extras.movies": "Movie room",
    "extras.endings": "Endings",
    "extras.replays": "Replay",
    "extras.locked": "Not found yet",
    "extras.found": "{found} of {total}",
  },
  ja: {
    "extras.gallery": "ギャラリー",
    "extras.music": "音楽鑑賞",
    "extras.movies": "ムービー鑑賞",
    "extras.endings": "エンディング",
    "extras.replays": "回想",
    "extras.locked": "未発見",
    "extras.found": "{found} / {total}",
  },
  zh: {
    "extras.gallery": "画廊",
    "extras.music": "音乐鉴赏",
    "extras.movies": "影片鉴赏",
    "extras.endings": "结局",
    "extras.replays": "回想",
    "extras.locked": "尚未发现",
    "extras.found": "{found} / {total}",
  },
  fr: {
    "extras.gallery": "Galerie",
    "extras.music": "Musiques",
    "extras.movies": "Vidéos",
    "extras.endings": "Fins",
    "extras.replays": "Rejouer",
    "extras.locked": "Pas encore découvert",
    "extras.found": "{found} sur {total}",
  },
  es: {
    "extras.gallery": "Galería",
    "extras.music": "Música",
    "extras.movies": "Vídeos",
    "extras.endings": "Finales",
    "extras.replays": "Repetir",
    "extras.locked": "Aún sin descubrir",
    "extras.found": "{found} de {total}",
  },
  de: {
    "extras.gallery": "Galerie",
    "extras.music": "Musik",
    "extras.movies": "Filme",
    "extras.endings": "Enden",
    "extras.replays": "Szenen",
    "extras.locked": "Noch nicht entdeckt",
    "extras.found": "{found} von {total}",
  },
  ar: {
    "extras.gallery": "المعرض",
    "extras.music": "الموسيقى",
    "extras.movies": "الأفلام",
    "extras.endings": "النهايات",
    "extras.replays": "إعادة المشاهد",
    "extras.locked": "لم يُكتشف بعد",
    "extras.found": "{found} من {total}",
  },
});
