// Draws a picture at rest. Animations only ever lead up to what is drawn here, so they cannot change where things end.
import { siteUrl } from "../delivery/fetch-json.ts";
import type { Asset } from "../delivery/manifest.ts";
import { nameOf } from "../story/screen.ts";
import { sceneryParts, type Picture, type PlacedFigure } from "./picture.ts";
import css from "./stage.css?inline";

document.head.appendChild(document.createElement("style")).textContent =
  css + sceneryParts.map((part) => part.css).join("");

export function part(className: string, parent?: Element): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

export interface FigureParts {
  /** As large as the stage, so that its percentages are the stage's. */
  layer: HTMLElement;
  body: HTMLElement;
  /** Inside the body, so that a motion and the speaker's step forward each have a transform of their own. */
  pose: HTMLElement;
  image: HTMLImageElement;
}

export class Scene {
  readonly element = part("scene");
  private readonly view = part("scene-view", this.element);
  readonly camera = part("scene-camera", this.view);
  private readonly backdrop = part("scene-backdrop", this.camera);
  private readonly background = new Image();
  private readonly scenery = sceneryParts.map(({ entry }) => ({
    element: part(`scene-part scene-${entry}`, this.element),
    drawn: "",
  }));
  readonly figures = new Map<string, FigureParts>();

  draw(picture: Picture): void {
    const { background, figures, camera } = picture;
    // A name that is no colour, as in a save from before a picture was removed, must not keep the last one.
    this.backdrop.style.backgroundColor = "";
    this.backdrop.style.backgroundColor = background?.color ?? "";
    if (background?.art) {
      showArt(this.background, background.art, background.alt);
      if (!this.background.parentNode) this.backdrop.append(this.background);
    } else this.background.remove();

    const names = new Set(figures.map(({ name }) => name));
    for (const [name, { layer }] of this.figures) {
      if (names.has(name)) continue;
      layer.remove();
      this.figures.delete(name);
    }
    figures.forEach((figure, index) => this.drawFigure(figure, index));

    this.view.style.transform = `translateX(${camera.pan}%) scale(${camera.zoom})`;
    this.element.dataset.drawn = "";
    picture.scenery.forEach((value, index) => this.drawScenery(value, index));
  }

  private drawScenery(value: unknown, index: number): void {
    const { entry, draw } = sceneryParts[index]!;
    const layer = this.scenery[index]!;
    if (layer.drawn === (layer.drawn = JSON.stringify(value))) return;
    layer.element.replaceChildren();
    if (!value) return this.element.removeAttribute(`data-${entry}`);
    this.element.dataset[entry] = String(nameOf(value));
    draw?.(value as never, { add: () => part("", layer.element) });
  }

  private drawFigure(figure: PlacedFigure, index: number): void {
    const { name, art, x, scale, listening } = figure;
    const { layer, body, image } = this.figures.get(name) ?? this.add(name);
    layer.style.zIndex = `${index + 1}`;
    layer.toggleAttribute("data-listening", listening);
    body.style.setProperty("--x", `${x}%`);
    body.style.setProperty("--width", `${art.width! * scale}`);
    body.style.setProperty("--height", `${art.height! * scale}`);
    showArt(image, art, art.alt);
  }

  private add(name: string): FigureParts {
    const layer = part("scene-figure", this.camera);
    layer.dataset.figure = name;
    const body = part("scene-body", layer);
    const pose = part("scene-pose", body);
    const parts = { layer, body, pose, image: pose.appendChild(new Image()) };
    this.figures.set(name, parts);
    return parts;
  }
}

function showArt(image: HTMLImageElement, art: Asset, alt = ""): void {
  const url = siteUrl(art.url);
  image.alt = alt;
  if (image.src !== url) image.src = url;
}

/** A copy that stays as it is while the original changes. */
export function snapshot<Original extends HTMLElement>(
  original: Original,
): Original {
  const copy = original.cloneNode(true) as Original;
  copy.ariaHidden = "true";
  delete copy.dataset.figure;
  for (const figure of copy.querySelectorAll("[data-figure]"))
    figure.removeAttribute("data-figure");
  return copy;
}
