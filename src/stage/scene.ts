// Draws a picture at rest. Animations only ever lead up to what is drawn here, so they cannot change where things end.
import { siteUrl } from "../delivery/fetch-json.ts";
import { nameOf } from "../story/screen.ts";
import { part, setVariables } from "./elements.ts";
import { FigureView } from "./figure-view.ts";
import { aspectOf, sceneryParts, type Picture } from "./picture.ts";

/** For a row of so many characters on an upright screen, the height of one as a percentage of the screen's width. */
const UPRIGHT_HEIGHTS = [136, 136, 136, 112, 94];

export class Scene {
  /** The window, bars and all. */
  readonly element = part("scene-window");
  private readonly frame = part("scene", this.element);
  private readonly view = part("scene-view", this.frame);
  readonly cameraLoop = part("scene-camera", this.view);
  readonly camera = part("scene-camera", this.cameraLoop);
  /** As large as the frame, around `background`, which is as large as its picture. */
  readonly backdrop = part("scene-backdrop", this.camera);
  readonly background = part("scene-picture", this.backdrop);
  private readonly image = new Image();
  private readonly scenery = sceneryParts.map(({ entry }) => ({
    element: part(`scene-part scene-${entry}`, this.frame),
    drawn: "",
  }));
  readonly figures = new Map<string, FigureView>();

  draw(picture: Picture): void {
    const { figures, crowd, camera, frame } = picture;
    this.element.dataset.drawn = this.background.dataset.picture = "";
    this.frame.toggleAttribute("data-bars", !!frame);
    this.frame.toggleAttribute("data-pixel-art", !!picture.pixelArt);
    setVariables(this.frame, { frame });
    this.drawBackground(picture);

    for (const [name, { layer }] of this.figures) {
      if (figures.some((figure) => figure.name === name)) continue;
      layer.remove();
      this.figures.delete(name);
    }
    figures.forEach((figure, index) => {
      const view =
        this.figures.get(figure.name) ??
        new FigureView(figure.name, this.camera);
      this.figures.set(figure.name, view);
      view.layer.style.zIndex = `${index + 1}`;
      view.draw(figure);
    });
    setVariables(this.view, {
      "upright-height":
        UPRIGHT_HEIGHTS[crowd?.count ?? 0] ?? UPRIGHT_HEIGHTS.at(-1),
      "row-needs": crowd?.row,
      "speaker-x": crowd?.speaker?.x,
      "speaker-room": crowd?.speaker?.room,
    });

    this.view.style.transform = `translateX(${camera.pan}%) scale(${camera.zoom})`;
    picture.scenery.forEach((scenery, index) =>
      this.drawScenery(scenery, index),
    );
  }

  private drawBackground({ background = {}, aspect }: Picture): void {
    const { art, alt = "", color = "", focus, pan } = background;
    // A name that is no colour, as in a save from before a picture was removed, must not keep the last one.
    this.backdrop.style.backgroundColor = "";
    this.backdrop.style.backgroundColor = color;
    const shape = aspectOf(art) ?? aspect;
    const offset = (side: "x" | "y", room: string, size: string): string =>
      pan?.[side] === undefined
        ? `clamp(${room} - ${size}, ${room} / 2 - ${size} * ${(focus?.[side] ?? 50) / 100}, 0px)`
        : `calc((${room} - ${size}) * ${pan[side] / 100})`;
    setVariables(this.background, {
      shape,
      // In a pan, a narrow window shows no more of the picture's height than the stage does.
      reach: pan ? Math.max(shape, aspect) : shape,
      left: offset("x", "100cqw", "var(--across)"),
      top: offset("y", "100cqh", "var(--down)"),
    });

    if (!art) return this.image.remove();
    this.image.alt = alt;
    if (this.image.src !== siteUrl(art.url)) this.image.src = siteUrl(art.url);
    if (!this.image.parentNode) this.background.append(this.image);
  }

  private drawScenery(
    scenery: Picture["scenery"][number],
    index: number,
  ): void {
    const { entry, draw } = sceneryParts[index]!;
    const { value, art } = scenery;
    const layer = this.scenery[index]!;
    const wanted = JSON.stringify(scenery);
    if (layer.drawn === wanted) return;
    layer.drawn = wanted;
    layer.element.replaceChildren();
    if (!value) return this.frame.removeAttribute(`data-${entry}`);
    this.frame.dataset[entry] = String(nameOf(value));
    draw?.(value as never, {
      add: () => part("", layer.element),
      picture: art && { ...art, url: siteUrl(art.url) },
    });
  }
}
