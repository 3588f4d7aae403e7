import { VERDICTS_ONLY } from "../check/effort.ts";
import { explore } from "../check/explore.ts";
import { buildModel } from "../check/model/model.ts";
import type { Project } from "../../compiler/project/project.ts";
import { drawIndex, drawSheet } from "./drawings.ts";
import { layOut } from "./lay-out.ts";
import { paste, xml, type Panel } from "./page.ts";
import { cutIntoSheets } from "./sheets.ts";
import { stationsOf } from "./stations.ts";

export interface MapOptions {
  /** Where a click on a section, choice or ending leads. `file` is under content/. */
  link(file: string, line: number): string;
}

const INDEX = "sheet-index";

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

  const whole = sheets.length === 1;
  const svgs = await layOut([
    ...sheets.map((sheet) => drawSheet(sheet, sheetOf)),
    ...(whole ? [] : [drawIndex(sheets, sheetOf)]),
  ]);
  const panels = sheets.map(({ number, title }, at): Panel => ({
    id: `sheet-${number}`,
    svg: svgs[at]!,
    ...(!whole && { title: `Sheet ${number}: ${title}`, index: INDEX }),
  }));
  if (!whole)
    panels.unshift({ id: INDEX, title: "Index of sheets", svg: svgs.at(-1)! });

  return paste(project.game.title, panels).replace(
    /<a xlink:href="#(station|sheet)-(\d+)"/g,
    (_, kind: string, number: string) => {
      if (kind === "sheet") return `<a href="#sheet-${number}"`;
      const { file, line } = stations[Number(number)]!;
      return `<a href="${xml(link(file, line))}" data-file="${xml(file)}" data-line="${line}"`;
    },
  );
}
