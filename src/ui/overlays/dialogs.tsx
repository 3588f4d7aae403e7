import { createEffect, Show, type JSX } from "solid-js";
import type { ConfirmProps, ViewerProps } from "../../system/config.ts";
import { t } from "../strings/index.ts";

export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <div class="row">
      <button class="button" onClick={() => props.system.back(false)}>
        {t("cancel")}
      </button>
      <button
        class="button primary"
        data-action="confirm"
        onClick={() => props.system.back(true)}
      >
        {props.yes}
      </button>
    </div>
  );
}

export function Viewer(props: ViewerProps): JSX.Element {
  function followVolume(video: HTMLVideoElement): void {
    const { get } = props.system.settings;
    createEffect(() => {
      video.volume = get("masterVolume");
      video.muted = get("masterMuted");
    });
  }

  return (
    <Show
      when={props.video}
      fallback={<img src={props.url} alt={props.title} />}
    >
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
