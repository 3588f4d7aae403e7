import { createEffect } from "solid-js";
import type { Settings } from "../settings.ts";

export function followFullScreen(settings: Settings): void {
  function apply(): void {
    const wanted = settings.get("fullScreen");
    if (!document.fullscreenEnabled || wanted === !!document.fullscreenElement)
      return;
    if (!wanted) void document.exitFullscreen();
    else if (navigator.userActivation.isActive)
      document.documentElement
        .requestFullscreen()
        .catch(() => settings.set("fullScreen", false));
  }

  createEffect(apply);
  // A page may fill the screen only during a gesture, so a stored setting waits for one.
  for (const type of ["click", "keyup"])
    addEventListener(type, () => settings.get("fullScreen") && apply());
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) settings.set("fullScreen", false);
  });
}
