// Where things on the stage are, in the pixels of the page's viewport, as pointer events and `position: fixed` count them.

export interface StageLayout {
  /** The part of the window that shows the stage, without any bars. */
  stage: DOMRect;
  /** All of the background or event picture, also what is cropped away. */
  picture: DOMRect;
  /** By name. */
  figures: Record<string, DOMRect>;
}

const figuresIn = (stage: HTMLElement): [string, HTMLElement][] =>
  [...stage.querySelectorAll<HTMLElement>("[data-figure]")].map((layer) => [
    layer.dataset.figure!,
    layer.querySelector(".scene-art")!,
  ]);

export function layoutOf(stage: HTMLElement): StageLayout | undefined {
  const picture = stage.querySelector("[data-picture]");
  if (!picture) return undefined;
  return {
    stage: picture.closest(".scene")!.getBoundingClientRect(),
    picture: picture.getBoundingClientRect(),
    figures: Object.fromEntries(
      figuresIn(stage).map(([name, art]) => [
        name,
        art.getBoundingClientRect(),
      ]),
    ),
  };
}

/** The front figure whose picture is not transparent at this point. */
export function figureAt(
  stage: HTMLElement,
  x: number,
  y: number,
): string | undefined {
  const depthOf = (art: HTMLElement): number =>
    Number(art.closest<HTMLElement>("[data-figure]")!.style.zIndex);
  return figuresIn(stage)
    .sort(([, a], [, b]) => depthOf(b) - depthOf(a))
    .find(([name]) => shapeOf(stage, name, new DOMRect(x, y, 1, 1), 1)[0])?.[0];
}

/** Whether the figure is there, for each cell of a grid of `size` by `size` over a part of the viewport, row by row. */
export function shapeOf(
  stage: HTMLElement,
  name: string,
  { x, y, width, height }: Pick<DOMRect, "x" | "y" | "width" | "height">,
  size: number,
): boolean[] {
  const [, art] = figuresIn(stage).find(([other]) => other === name)!;
  const box = art.getBoundingClientRect();
  let matrix = new DOMMatrix();
  for (let at = art; at !== stage; at = at.parentElement!)
    matrix = new DOMMatrix(getComputedStyle(at).transform).multiply(matrix);

  // The figure is drawn as the page draws it, on a canvas of the grid. However it is turned, its middle is its box's.
  const context = Object.assign(document.createElement("canvas"), {
    width: size,
    height: size,
  }).getContext("2d")!;
  const { a, b, c, d } = matrix;
  context.scale(size / width, size / height);
  context.transform(
    a,
    b,
    c,
    d,
    box.x + box.width / 2 - x,
    box.y + box.height / 2 - y,
  );
  context.translate(-art.offsetWidth / 2, -art.offsetHeight / 2);
  for (const image of art.querySelectorAll("img"))
    context.drawImage(
      image,
      image.offsetLeft,
      image.offsetTop,
      image.offsetWidth,
      image.offsetHeight,
    );
  const { data } = context.getImageData(0, 0, size, size);
  return Array.from({ length: size * size }, (_, at) => data[4 * at + 3]! > 64);
}
