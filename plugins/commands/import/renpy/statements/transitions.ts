// What follows `with`.
import { tolerating } from "../../story/report.ts";
import { artOf } from "../pictures/art.ts";
import { duration, type Stage } from "../pictures/stage.ts";
import { evaluate } from "../python/expressions.ts";
import { knownOf, numberOf, textOf } from "../python/terms.ts";
import { parsePython } from "../read/python.ts";

/** Those who come or go slide, and the rest of the stage stands still. */
export const FIGURES_SLIDE = "with slide";

/** A command: usually `with …`. Nothing where the stage does it by itself. */
export function convertTransition(
  { game, scope }: Stage,
  code: string,
): string | undefined {
  const term = tolerating(() => evaluate(parsePython(code), scope));
  if (term?.kind === "none") return "with cut";
  const {
    name = code,
    args = [],
    named,
  } = term?.kind === "outside" ? term : {};
  const time = (at: number): string =>
    duration(numberOf(args[at] ?? named?.get("time") ?? named?.get("delay")));
  const moves = /^(CropMove|PushMove)$/.test(name)
    ? textOf(args[1] ?? named?.get("mode"))
    : name;
  const [, kind, direction] =
    /^(wipe|slide|slideaway|push)(left|right|up|down)$/.exec(moves ?? "") ?? [];
  if (kind)
    return `with ${kind === "wipe" ? "wipe" : "slide"} ${direction}${time(0) || " 1s"}`;
  if (/^(\w*move|ease|MoveTransition)$/.test(name)) return undefined;
  if (name === "dissolve") return "with dissolve 500ms";
  if (name === "fade" || name === "blinds") return `with ${name} 1s`;
  if (/^([vh]punch|Move|Shake)$/.test(name)) return "motion camera shake";
  if (/(move|ease)(in|out)(left|right)$/.test(name)) return FIGURES_SLIDE;
  if (name === "Pause") return `pause${time(0)}`;
  if (name === "Dissolve") return `with dissolve${time(0)}`;
  if (name === "Fade") {
    const seconds = ["out_time", "hold_time", "in_time"].reduce(
      (sum, key, at) => sum + (numberOf(args[at] ?? named?.get(key)) ?? 0),
      0,
    );
    const colour = /^#([\da-f]{6}|[\da-f]{3})/i.exec(
      textOf(named?.get("color")) ?? "",
    )?.[0];
    return `with fade${colour ? ` ${colour}` : ""}${duration(seconds)}`;
  }
  const mask =
    name === "ImageDissolve" &&
    tolerating(() =>
      game.assets.use(artOf(game.images, args[0]!, scope)[0]!.drawing, "masks"),
    );
  if (mask && knownOf(args[3] ?? named?.get("reverse")))
    scope.note("The light parts of a reversed mask change first");
  if (mask) return `with mask ${mask}${time(1)}`;
  scope.note(`The transition ${name} is a dissolve`);
  return "with dissolve";
}
