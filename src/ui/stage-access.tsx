// What a game's components and screens can ask of the stage.
import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  Show,
  type JSX,
} from "solid-js";
import { loadAssets, siteUrl } from "../delivery/index.ts";
import { findAsset, type AssetManifest } from "../delivery/manifest.ts";
import { figureAt, layoutOf, type StageLayout } from "../stage/coordinates.ts";
import { useRuntime } from "./context.ts";

const [manifest, setManifest] = /* @__PURE__ */ createSignal<AssetManifest>();

/** The address of a picture such as `props/map`. Reactive: it is undefined until the list of pictures has arrived. */
export function pictureUrl(key: string): string | undefined {
  const known = manifest();
  // After a failure the stage offers Retry, and the next call asks again.
  if (!import.meta.env.SSR) loadAssets().then(setManifest, () => {});
  const asset = known && findAsset(known, key);
  if (known && !asset)
    reportError(
      new Error(
        `The game ships no picture ${key}. List it under \`pictures\` in game.yaml.`,
      ),
    );
  return asset && siteUrl(asset.url);
}

export interface StageAccess {
  /** Reactive: it is measured again after a resize, a new picture and an animation. Undefined before the first picture. */
  layout(): StageLayout | undefined;
  /** The name of the figure whose own shape is at this point of the viewport. */
  figureAt(x: number, y: number): string | undefined;
}

export function useStage(): StageAccess {
  const { stage } = useRuntime();
  const layout = createMemo(() => {
    const now = stage();
    now?.redrawn();
    return now && layoutOf(now.element);
  });
  return {
    layout,
    figureAt: (x, y) => stage() && figureAt(stage()!.element, x, y),
  };
}

/** A box that lies exactly on the background or event picture. Unless `cropped`, the picture is shown whole meanwhile. */
export function OnPicture(props: {
  cropped?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  const { stage } = useRuntime();
  const { layout } = useStage();
  createEffect(() => {
    if (stage() && !props.cropped) onCleanup(stage()!.showWhole());
  });
  return (
    <Show when={layout()?.picture}>
      {(box) => (
        <div
          class="on-picture"
          style={{
            position: "fixed",
            left: `${box().left}px`,
            top: `${box().top}px`,
            width: `${box().width}px`,
            height: `${box().height}px`,
          }}
        >
          {props.children}
        </div>
      )}
    </Show>
  );
}
