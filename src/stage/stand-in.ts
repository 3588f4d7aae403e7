// A picture at rest in the stage's place. It needs no GSAP, and the stage goes on from it.
import { part } from "./elements.ts";
import type { Picture } from "./picture.ts";
import { Scene } from "./scene.ts";

const FADE_MS = 200;

export interface StandIn {
  element: HTMLElement;
  scene: Scene;
}

/** Its art must have arrived. */
export function createStandIn(
  picture: Picture,
  still: boolean,
  fadeMs = FADE_MS,
): StandIn {
  const [element, scene] = [part("stage"), new Scene()];
  element.append(scene.element);
  element.toggleAttribute("data-stand-in", true);
  element.toggleAttribute("data-still", still);
  scene.draw(picture);
  if (!still) scene.element.animate({ opacity: [0, 1] }, fadeMs);
  return { element, scene };
}
