import { createEffect } from "solid-js";
import type { Settings } from "../system/settings.ts";

/** Puts the settings that the theme's CSS reads on the root element. */
export function followAppearance({ get }: Settings): void {
  createEffect(() => {
    const { dataset, style } = document.documentElement;
    dataset.font = get("legibleFont") ? "legible" : "theme";
    dataset.contrast = get("highContrast") ? "high" : "theme";
    dataset.animations = get("animations") ? "on" : "off";
    dataset.window = get("windowOpacity") < 0.85 ? "clear" : "solid";
    style.setProperty("--text-size", String(get("textSize")));
    style.setProperty("--window-opacity", String(get("windowOpacity")));
  });
}
