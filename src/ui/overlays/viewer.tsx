import { createEffect, createSignal, Show, type JSX } from "solid-js";
import { defineWords } from "../../locale/words.ts";
import type { ViewerProps } from "../../system/config.ts";
import "./viewer.css";

export default function Viewer(props: ViewerProps): JSX.Element {
  function followVolume(video: HTMLVideoElement): void {
    const { get } = props.system.settings;
    createEffect(() => {
      video.volume = get("masterVolume");
      video.muted = get("masterMuted");
    });
  }

  return (
    <Show when={props.video} fallback={<Pictures {...props} />}>
      <video
        ref={(video) => followVolume(video)}
        src={props.url}
        aria-label={props.title}
        controls
        autoplay
        playsinline
      />
    </Show>
  );
}

function Pictures(props: ViewerProps): JSX.Element {
  const [at, setAt] = createSignal(0);
  const total = (): number => props.variants?.length ?? 1;
  const shown = (): { title: string; url: string } =>
    props.variants?.[at()] ?? props;
  const turn = (by: number): number => setAt((at() + by + total()) % total());

  return (
    <>
      <img src={shown().url} alt={shown().title} onClick={() => turn(1)} />
      <Show when={total() > 1}>
        <div class="row variants">
          <button class="button" onClick={() => turn(-1)}>
            {words("viewer.previous")}
          </button>
          <p class="soft" aria-live="polite" aria-atomic="true">
            {words("viewer.count", { number: at() + 1, total: total() })}
            <span class="spoken"> {shown().title}</span>
          </p>
          <button class="button" onClick={() => turn(1)}>
            {words("viewer.next")}
          </button>
        </div>
      </Show>
    </>
  );
}

const words = defineWords({
  en: {
    "viewer.previous": "Previous",
    "viewer.next": "Next",
    "viewer.count": "{number} of {total}",
  },
  ja: {
    "viewer.previous": "前へ",
    "viewer.next": "次へ",
    "viewer.count": "{number} / {total}",
  },
  zh: {
    "viewer.previous": "上一张",
    "viewer.next": "下一张",
    "viewer.count": "{number} / {total}",
  },
  fr: {
    "viewer.previous": "Précédente",
    "viewer.next": "Suivante",
    "viewer.count": "{number} sur {total}",
  },
  es: {
    "viewer.previous": "Anterior",
    "viewer.next": "Siguiente",
    "viewer.count": "{number} de {total}",
  },
  de: {
    "viewer.previous": "Zurück",
    "viewer.next": "Weiter",
    "viewer.count": "{number} von {total}",
  },
  ar: {
    "viewer.previous": "السابقة",
    "viewer.next": "التالية",
    "viewer.count": "{number} من {total}",
  },
});
