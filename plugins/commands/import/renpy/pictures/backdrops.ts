// The pictures that fill the window.
import { isOpaque, type Drawing } from "../../story/drawing.ts";
import { slugOf } from "../../story/names.ts";
import type { Statement } from "../read/lexer.ts";
import { parseSay } from "../read/say.ts";
import type { Art } from "./art.ts";
import { byCase } from "./looks.ts";
import type { Stage } from "./stage.ts";

/** The stage fits a background to the window by itself. */
function unscaled(drawing: Drawing): Drawing {
  const isScaled = "of" in drawing && Object.keys(drawing).length === 2;
  const shape = ({ size = [0, 1] }: Drawing): number => size[0] / size[1];
  return isScaled && Math.abs(shape(drawing) / shape(drawing.of) - 1) < 0.03
    ? unscaled(drawing.of)
    : drawing;
}

export function backdropOf(stage: Stage, art: Art, name: string): string {
  const names = art.map(({ drawing, name: word }) =>
    "colour" in drawing
      ? drawing.colour
          .slice(0, drawing.colour.length > 5 ? 7 : 4)
          .replace(/^#0+$/, "black")
      : stage.game.assets.use(
          unscaled(drawing),
          "backgrounds",
          slugOf(art[1] ? `${name} ${word}` : name),
        ),
  );
  return byCase(stage, `${name} picture`, art, names);
}

export function covers({ game }: Stage, [first]: Art): boolean {
  const { drawing } = first!;
  if ("colour" in drawing) return /^#(.{3}f?|.{6}(ff)?)$/i.test(drawing.colour);
  return (
    isOpaque(drawing) &&
    drawing.size!.every((side, at) => side >= game.images.size[at]!)
  );
}

/** Whether it is hidden again under the same label, for the story to go on with what was beneath it. */
export function isPassingCover(
  { game, scope }: Stage,
  statement: Statement,
  tag: string,
): boolean {
  const { story, order } = scope.world.outline;
  const from = order.get(statement);
  if (from === undefined || tag === "bg") return false;
  let isHidden = false;
  for (
    let at = from + 1;
    story[at] && story[at]![1] === story[from]![1];
    at++
  ) {
    const { code } = story[at]![0];
    const [verb, other = ""] = code.toLowerCase().split(/\s+/);
    const isCover =
      game.covering.has(other) || game.images.backdrops.has(other);
    if (verb === "scene" || (verb === "show" && other !== tag && isCover))
      return false;
    isHidden ||= verb === "hide" && other === tag;
    if (isHidden && parseSay(code)) return true;
  }
  return false;
}
