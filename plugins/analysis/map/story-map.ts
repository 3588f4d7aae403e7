import { VERDICTS_ONLY } from "../check/effort.ts";
import { explore } from "../check/explore.ts";
import type { Project } from "../../compiler/project/project.ts";
import { drawIndex, drawPage } from "./drawings.ts";
import { layOut } from "./lay-out.ts";
import { paste, xml, type Panel } from "./svg.ts";
import { cutIntoPages } from "./pages.ts";
import { boxesOf } from "./boxes.ts";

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
  const boxes = boxesOf(await explore(project, VERDICTS_ONLY));
  const pages = cutIntoPages(boxes);
  const pageOf = new Map(
    pages.flatMap((page) => page.boxes.map((one) => [one, page] as const)),
  );

  const whole = pages.length === 1;
  const svgs = await layOut([
    ...pages.map((page) => drawPage(page, pageOf)),
    ...(whole ? [] : [drawIndex(pages, pageOf)]),
  ]);
  const panels = pages.map(({ number, title }, at): Panel => ({
    id: `page-${number}`,
    svg: svgs[at]!,
    ...(!whole && { title: `Page ${number}: ${title}`, index: INDEX }),
  }));
  if (!whole)
    panels.unshift({ id: INDEX, title: "Index of pages", svg: svgs.at(-1)! });

  return paste(project.game.title, panels).replace(
    /<a xlink:href="#(box|page)-(\d+)"/g,
    (_, kind: string, number: string) => {
      if (kind === "page") return `<a href="#page-${number}"`;
      const { file, line } = boxes[Number(number)]!;
      return `<a href="${xml(link(file, line))}" data-file="${xml(file)}" data-line="${line}"`;
    },
  );
}
