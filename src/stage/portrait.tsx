import { createEffect, createMemo, onCleanup, Show, type JSX } from "solid-js";
import type { AssetManifest } from "../delivery/manifest.ts";
import type { Look } from "../story/program.ts";
import { drawSprite, part } from "./elements.ts";
import { findPortrait, type Sprite } from "./sprites.ts";

export interface PortraitProps {
  manifest: AssetManifest | undefined;
  who: string;
  look: Look | undefined;
}

/** A speaker's side portrait, or nothing if there is none. The theme gives `.portrait` its width. */
export function Portrait(props: PortraitProps): JSX.Element {
  const sprite = createMemo(
    () => props.manifest && findPortrait(props.manifest, props.who, props.look),
    undefined,
    { equals: (before, now) => JSON.stringify(before) === JSON.stringify(now) },
  );

  function draw(sprite: () => Sprite): HTMLElement {
    const element = part("portrait stage-portrait");
    createEffect(() => {
      const art = drawSprite(props.who, sprite());
      const images = [...art.querySelectorAll("img")];
      let wanted = true;
      onCleanup(() => (wanted = false));
      element.ariaHidden = "true";
      element.style.aspectRatio = `${sprite().width / sprite().height}`;
      if (images.every(({ complete }) => complete))
        return element.replaceChildren(art);
      // No layer shows before the others, and one speaker's face does not stand by another's words.
      if (element.dataset.who !== props.who) element.replaceChildren();
      void Promise.allSettled(images.map((image) => image.decode())).then(
        () => wanted && element.replaceChildren(art),
      );
    });
    createEffect(() => (element.dataset.who = props.who));
    return element;
  }

  return <Show when={sprite()}>{draw}</Show>;
}
