import { instance } from "@viz-js/viz";
import { VERDICTS_ONLY } from "../check/effort.ts";
import { explore } from "../check/explore.ts";
import { buildModel } from "../check/model/model.ts";
import { startProgress } from "../diagnostics/progress.ts";
import type { Project } from "../project/project.ts";
import { drawIndex, drawSheet, INK } from "./drawings.ts";
import { cutIntoSheets } from "./sheets.ts";
import { stationsOf } from "./stations.ts";

export interface MapOptions {
  /** Where a click on a section, choice or ending leads. `file` is under content/. */
  link(file: string, line: number): string;
}

interface Panel {
  id: string;
  title: string;
  svg: string;
}

const MARGIN = 24;
const HEADING = 36;
/** Panels are set side by side up to this width. */
const PAGE_WIDTH = 1400;
const KEY =
  "Blue: section. Yellow: choice. Green: ending. Dotted: call. Red and dashed: unreachable.";

/** The story as one SVG picture. The project must have no errors. */
export async function storyMap(
  project: Project,
  { link }: MapOptions,
): Promise<string> {
  const stations = stationsOf(explore(buildModel(project), VERDICTS_ONLY));
  const sheets = cutIntoSheets(stations);
  const sheetOf = new Map(
    sheets.flatMap((sheet) =>
      sheet.stations.map((one) => [one, sheet] as const),
    ),
  );

  const viz = await instance();
  const progress = startProgress("Drawing the map");
  const whole = sheets.length === 1;
  const panels = sheets.map((sheet): Panel => {
    progress.update(sheet.number, sheets.length);
    return {
      id: `sheet-${sheet.number}`,
      title: whole ? "" : `Sheet ${sheet.number}: ${sheet.title}`,
      svg: viz.renderString(drawSheet(sheet, sheetOf), { format: "svg" }),
    };
  });
  if (!whole) {
    const svg = viz.renderString(drawIndex(sheets, sheetOf), { format: "svg" });
    panels.unshift({ id: "sheet-index", title: "Index of sheets", svg });
  }
  progress.finish();

  return paste(project.game.title, panels).replace(
    /<a xlink:href="#(station|sheet)-(\d+)"/g,
    (_, kind: string, number: string) => {
      if (kind === "sheet") return `<a href="#sheet-${number}"`;
      const { file, line } = stations[Number(number)]!;
      return `<a href="${xml(link(file, line))}" data-file="${xml(file)}" data-line="${line}"`;
    },
  );
}

function paste(title: string, panels: Panel[]): string {
  let [x, y, bottom, right] = [MARGIN, 72, 72, 620];
  const pasted = panels.map(({ id, title, svg }) => {
    const [, width = 0, height = 0] = /width="(\d+)pt" height="(\d+)pt"/
      .exec(svg)!
      .map(Number);
    const room = Math.max(width, title.length * 9);
    if (x > MARGIN && x + room > PAGE_WIDTH) [x, y] = [MARGIN, bottom];
    const heading = title ? HEADING : 0;
    const drawing = svg
      .slice(svg.indexOf("<g "), svg.lastIndexOf("</svg>"))
      .replace(/<!--.*?-->\n|<title>.*?<\/title>\n| id="\w+"(?=>| class)/g, "");
    const panel = `<g id="${id}" transform="translate(${x} ${y})">
<text y="20" font-size="15" font-weight="bold">${xml(title)}</text>
<g transform="translate(0 ${heading})">${drawing}</g></g>`;
    x += room + 2 * MARGIN;
    right = Math.max(right, x - MARGIN);
    bottom = Math.max(bottom, y + heading + height + MARGIN);
    return panel;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${right}" height="${bottom}" viewBox="0 0 ${right} ${bottom}" font-family="Helvetica,Arial,sans-serif" fill="${INK}">
<rect width="100%" height="100%" fill="#fff"/>
<text x="${MARGIN}" y="34" font-size="20" font-weight="bold">${xml(title)}</text>
<text x="${MARGIN}" y="56" font-size="12">${KEY}</text>
${pasted.join("\n")}
</svg>
`;
}

function xml(text: string): string {
  return text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
