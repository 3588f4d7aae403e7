// Sets the drawings side by side in one SVG picture.
import { INK } from "./drawings.ts";
import { printable } from "./labels.ts";

export interface Panel {
  id: string;
  title?: string;
  /** The id of the index, which the title leads back to. */
  index?: string;
  svg: string;
}

const MARGIN = 24;
const HEADING = 44;
/** Panels are set side by side up to this width. A phone shrinks a wider picture further. */
const ROW_WIDTH = 980;
const BACK = "Index";
const KEY =
  "Blue: section. Yellow: choice. Green: ending. Dotted: call. Red and dashed: unreachable.";

export function paste(title: string, panels: Panel[]): string {
  let [x, y, bottom, right] = [MARGIN, 72, 72, 620];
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
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${right}" height="${bottom}" viewBox="0 0 ${right} ${bottom}" font-family="Helvetica,Arial,sans-serif" fill="${INK}">
<title>${xml(title)}: story map</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${MARGIN}" y="34" font-size="20" font-weight="bold">${xml(title)}</text>
<text x="${MARGIN}" y="56" font-size="12">${KEY}</text>
${pasted.join("\n")}
</svg>
`;
}

export function xml(text: string): string {
  return printable(text).replace(
    /[&<>"]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}
