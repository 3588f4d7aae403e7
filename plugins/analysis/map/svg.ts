// Sets the drawings side by side in one SVG picture.
import { INK } from "./drawings.ts";
import { xml } from "./labels.ts";
import { routePicker } from "./route-picker.ts";
import type { LitRoute } from "./routes.ts";

export interface Panel {
  id: string;
  title?: string;
  /** The id of the index, which the title leads back to. */
  index?: string;
  svg: string;
}

const MARGIN = 24;
const TITLE = 72;
const MIN_WIDTH = 760;
const HEADING = 44;
/** Panels are set side by side up to this width. A phone shrinks a wider picture further. */
const ROW_WIDTH = 980;
const BACK = "Index";
const KEY =
  "Blue: section. Yellow: choice. Green: ending. Dotted: call. Red and dashed: unreachable.";

export function paste(
  title: string,
  panels: Panel[],
  routes: readonly LitRoute[],
): string {
  let [x, y, bottom, right] = [MARGIN, 0, 0, MIN_WIDTH];
  const pasted = panels.map(({ id, title = "", index, svg }) => {
    const [, width = 0, height = 0] = /width="(\d+)pt" height="(\d+)pt"/
      .exec(svg)!
      .map(Number);
    const room = Math.max(width, (title.length + BACK.length) * 9);
    if (x > MARGIN && x + room > ROW_WIDTH) [x, y] = [MARGIN, bottom];
    const heading = title ? HEADING : 0;
    const drawing = svg
      .slice(svg.indexOf("<g "), svg.lastIndexOf("</svg>"))
      .replace(/<!--.*?-->\n|<title>.*?<\/title>\n| id="\w+"(?=>| class)/g, "");
    const back = index
      ? `<a href="#${index}"><tspan dx="12" font-weight="normal" fill="#1a56b0" text-decoration="underline">${BACK}</tspan></a>`
      : "";
    const panel = `<g id="${id}" transform="translate(${x} ${y})">
<text y="28" font-size="15" font-weight="bold">${xml(title)}${back}</text>
<g transform="translate(0 ${heading})">${drawing}</g></g>`;
    x += room + 2 * MARGIN;
    right = Math.max(right, x - MARGIN);
    bottom = Math.max(bottom, y + heading + height + MARGIN);
    return panel;
  });
  const picker = routePicker(routes, Math.min(right, ROW_WIDTH) - 2 * MARGIN);
  const top = TITLE + picker.height + MARGIN / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${right}" height="${top + bottom}" viewBox="0 0 ${right} ${top + bottom}" class="story-map" font-family="Helvetica,Arial,sans-serif" fill="${INK}">
<title>${xml(title)}: story map</title>
<style>.story-map .condition { fill: #5b2a9d; font-style: italic; } .story-map .change { fill: #1d6b45; }</style>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${MARGIN}" y="34" font-size="20" font-weight="bold">${xml(title)}</text>
<text x="${MARGIN}" y="56" font-size="12">${KEY} <tspan class="condition">Condition.</tspan> <tspan class="change">Effect.</tspan></text>
<g transform="translate(${MARGIN} ${TITLE})">${picker.svg}</g>
<g transform="translate(0 ${top})">${pasted.join("\n")}</g>
</svg>
`;
}

/** Graphviz cannot give a class to one line of a label. `lines` has those of each arrow, by the number in its id. */
export function withLineClasses(
  svg: string,
  lines: readonly (readonly string[])[],
): string {
  let left: string[] = [];
  return svg.replace(
    /<g id="arrow(\d+)"|<g id="node|<text /g,
    (tag, arrow?: string) => {
      if (tag === "<text ")
        return left.length > 0 ? `<text class="${left.shift()}" ` : tag;
      left = arrow === undefined ? [] : [...lines[Number(arrow)]!];
      return tag;
    },
  );
}
