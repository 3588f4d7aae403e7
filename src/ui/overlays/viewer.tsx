import { createEffect, Show, type JSX } from "solid-js";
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
