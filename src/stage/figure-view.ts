// One figure's elements. Each that an animation moves is its own, so that none of them disturbs another.
import { drawSprite, part, setVariables } from "./elements.ts";
import type { PlacedFigure, Placement } from "./figures.ts";

export type Turn = Record<"rotate" | "mirror" | "opacity", number>;

/** The middle of a figure's bottom edge and the length of its unit, in pixels. */
export type Footing = Record<"x" | "y" | "size", number>;

export const turnOf = ({ rotate, flip, opacity }: Placement): Turn => ({
  rotate,
  mirror: flip ? -1 : 1,
  opacity,
});

export class FigureView {
  /** As large as the stage, so that its percentages are the stage's. Entrances move it. */
  readonly layer: HTMLElement;
  readonly body: HTMLElement;
  /** For a motion that repeats, and for one that ends. */
  readonly loop: HTMLElement;
  readonly pose: HTMLElement;
  readonly turned: HTMLElement;
  art: HTMLElement;
  figure!: PlacedFigure;

  constructor(name: string, parent: HTMLElement) {
    this.layer = part("scene-figure", parent);
    this.layer.dataset.figure = name;
    this.body = part("scene-body", this.layer);
    this.loop = part("scene-loop", this.body);
    this.pose = part("scene-pose", this.loop);
    this.turned = part("scene-turned", this.pose);
    this.art = part("", this.turned);
  }

  draw(figure: PlacedFigure): void {
    const { name, kind, sprite, placement, listening } = figure;
    const { x, y } = placement;
    if (!this.shows(figure))
      this.art.replaceWith((this.art = drawSprite(name, sprite)));
    this.figure = figure;
    this.body.toggleAttribute("data-listening", listening);
    this.body.toggleAttribute("data-off-stage", x <= 0 || x >= 100);
    this.body.dataset.kind = kind;
    this.body.dataset.stands = typeof y === "number" ? "centred" : y;
    setVariables(this.body, {
      x: x / 100,
      y: typeof y === "number" ? y / 100 : undefined,
      width: sprite.width,
      height: sprite.height,
      scale: figure.scale,
    });
    this.turn(turnOf(placement));
  }

  shows({ sprite }: PlacedFigure): boolean {
    return JSON.stringify(sprite) === JSON.stringify(this.figure?.sprite);
  }

  turn({ rotate, mirror, opacity }: Turn): void {
    const { style } = this.turned;
    style.transform =
      rotate || mirror < 1 ? `rotate(${rotate}deg) scaleX(${mirror})` : "";
    style.opacity = opacity < 1 ? `${opacity}` : "";
  }

  /** Where the styles have put it, whatever is moving it. */
  footing(): Footing {
    const { left, bottom, width } = getComputedStyle(this.body);
    const across = parseFloat(width);
    return {
      x: parseFloat(left) + across / 2,
      y: -parseFloat(bottom),
      size: across / this.figure.sprite.width,
    };
  }
}
