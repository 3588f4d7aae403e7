import { createRenderEffect, type JSX } from "solid-js";
import type { Screen } from "../story/screen.ts";
import type { AssetManifest } from "../delivery/manifest.ts";
import { pictureOf } from "./picture.ts";
import { Scene } from "./scene.ts";

export interface ThumbnailProps {
  screen: Screen;
  /** Nothing is drawn until there is one. */
  manifest: AssetManifest | undefined;
}

/** A screen at rest, without GSAP or Howler. It fills its nearest positioned ancestor. */
export function Thumbnail(props: ThumbnailProps): JSX.Element {
  const scene = new Scene();
  createRenderEffect(() => {
    if (props.manifest) scene.draw(pictureOf(props.manifest, props.screen));
  });
  return (
    <div class="stage" data-still aria-hidden="true">
      {scene.element}
    </div>
  );
}
