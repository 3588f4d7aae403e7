import type { Project } from "../../compiler/project/project.ts";
import { explore } from "../check/explore.ts";
import { arrowsFrom, type Way } from "./arrows.ts";
import { boxesOf, type Box } from "./boxes.ts";
import { drawIndex, drawPage, type WholeMap } from "./drawings.ts";
import { xml } from "./labels.ts";
import { layOut } from "./lay-out.ts";
import { cutIntoPages } from "./pages.ts";
import { classOf } from "./route-picker.ts";
import { routesOf } from "./routes.ts";
import { paste, withLineClasses, type Panel } from "./svg.ts";

export interface MapOptions {
  /** Where a click on a section, choice or ending leads. `file` is under content/. */
  link(file: string, line: number): string;
}

const INDEX = "page-index";

/** The story as one SVG picture. The project must have no errors. */
export async function storyMap(
  project: Project,
  { link }: MapOptions,
): Promise<string> {
  const survey = await explore(project);
  const boxes = boxesOf(survey);
  const arrows = boxes.all.map((box) => arrowsFrom(survey, boxes, box));
  const routes = routesOf(survey, boxes, arrows.flat());
  const heads = new Set(arrows.flat().map(({ to }) => to));
  const pages = cutIntoPages(
    boxes.all.filter((box) => box.kind !== "return" || heads.has(box)),
  );
  const pageOf = new Map(
    pages.flatMap((page) => page.boxes.map((one) => [one, page] as const)),
  );
  const map: WholeMap = {
    pageOf: (box) => pageOf.get(box)!,
    arrowsFrom: ({ id }) => arrows[id]!,
    classesOf: (parts: readonly (Box | Way)[]) =>
      routes.flatMap((route, at) =>
        parts.some((part) => route.parts.has(part)) ? classOf(at) : [],
      ),
  };

  const whole = pages.length === 1;
  const drawings = pages.map((page) => drawPage(page, map));
  const svgs = await layOut([
    ...drawings.map(({ graph }) => graph),
    ...(whole ? [] : [drawIndex(pages, map)]),
  ]);
  const panels = pages.map(({ number, title }, at): Panel => ({
    id: `page-${number}`,
    svg: withLineClasses(svgs[at]!, drawings[at]!.lines),
    ...(!whole && { title: `Page ${number}: ${title}`, index: INDEX }),
  }));
  if (!whole)
    panels.unshift({ id: INDEX, title: "Index of pages", svg: svgs.at(-1)! });

  return paste(project.game.title, panels, routes).replace(
    /<a xlink:href="#(box|page)-(\d+)"/g,
    (_, kind: string, number: string) => {
      if (kind === "page") return `<a href="#page-${number}"`;
      const { file, line } = boxes.all[Number(number)]!;
      return `<a href="${xml(link(file, line))}" data-file="${xml(file)}" data-line="${line}"`;
    },
  );
}
