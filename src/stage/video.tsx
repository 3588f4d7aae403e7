import {
  createEffect,
  createMemo,
  onCleanup,
  onMount,
  type JSX,
} from "solid-js";
import { siteUrl } from "../delivery/fetch-json.ts";
import { findAsset } from "../delivery/manifest.ts";
import type { ArtStatus, Stage } from "./types.ts";

export interface VideoProps {
  stage: Stage;
  /** A file under videos/. */
  name: string;
  paused?: boolean;
  /** It has played to its end, or the player has turned videos off. */
  onEnd(): void;
}

/** Fills its nearest positioned ancestor. A slow or failed download shows in `stage.status()`. */
export function Video(props: VideoProps): JSX.Element {
  let video!: HTMLVideoElement;
  const source = createMemo(() => {
    const manifest = props.stage.manifest();
    const asset = manifest && findAsset(manifest, `videos/${props.name}`);
    return asset && siteUrl(asset.url);
  });

  function play(): void {
    video.play().catch((error: Error) => {
      // A browser that refuses sound without a gesture still allows a silent film.
      if (error.name !== "NotAllowedError" || video.muted) return;
      video.muted = true;
      play();
    });
  }

  function report(status: ArtStatus): void {
    props.stage.reportVideo(status, () => {
      video.load();
      play();
    });
  }

  onMount(() => {
    if (!props.stage.allows("video", props.name)) props.onEnd();
  });
  createEffect(() => {
    const { master, sound, muted } = props.stage.volumes();
    // iOS ignores `volume`, but heeds `muted`.
    video.volume = master * sound;
    video.muted = !!muted || master * sound === 0;
  });
  createEffect(() => (source() && !props.paused ? play() : video.pause()));
  onCleanup(() => {
    report("ready");
    video.removeAttribute("src");
    video.load();
  });

  return (
    <video
      ref={(element) => (video = element)}
      class="stage-video"
      src={source()}
      playsinline
      onWaiting={() => video.isConnected && report("loading")}
      onCanPlay={() => report("ready")}
      onError={() => report("failed")}
      onEnded={() => props.onEnd()}
    />
  );
}
