// The stage's elements, and its styles.
import { siteUrl } from "../delivery/fetch-json.ts";
import { sceneryParts } from "./picture.ts";
import type { Sprite } from "./sprites.ts";
import css from "./stage.css?inline";

document.head.appendChild(document.createElement("style")).textContent =
  css + sceneryParts.map((part) => part.css).join("");

export function part(className: string, parent?: Element): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

/** An undefined value removes the variable. */
export function setVariables(
  { style }: HTMLElement,
  variables: Record<string, string | number | undefined>,
): void {
  for (const [name, value] of Object.entries(variables))
    style.setProperty(`--${name}`, `${value ?? ""}`);
}

/** One element for all the layers, so that whatever fades or dims it treats them as one picture. */
export function drawSprite(
  who: string,
  { width, height, alt = "", layers }: Sprite,
): HTMLElement {
  const element = part("scene-art");
  setVariables(element, { width, height });
  if (layers.some(({ shownIn }) => shownIn)) element.dataset.face = who;
  layers.forEach(({ art, shownIn, hiddenIn }, index) => {
    const image = element.appendChild(new Image());
    image.src = siteUrl(art.url);
    image.alt = index === 0 ? alt : "";
    Object.assign(image.style, {
      left: `${((art.left ?? 0) / width) * 100}%`,
      top: `${((art.top ?? 0) / height) * 100}%`,
      width: `${(art.width! / width) * 100}%`,
      height: `${(art.height! / height) * 100}%`,
    });
    if (shownIn) image.dataset.shownIn = shownIn;
    if (hiddenIn?.length) image.dataset.hiddenIn = hiddenIn.join(" ");
  });
  return element;
}

/** A copy that stays as it is while the original changes. */
export function snapshot(original: HTMLElement): HTMLElement {
  const copy = original.cloneNode(true) as HTMLElement;
  copy.ariaHidden = "true";
  for (const { dataset } of [
    copy,
    ...copy.querySelectorAll<HTMLElement>("[data-figure], [data-picture]"),
  ]) {
    delete dataset.figure;
    delete dataset.picture;
  }
  return copy;
}
