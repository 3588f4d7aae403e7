// What follows `with` and `at`.
import type { Game } from "../game/game.ts";
import type { TextScope } from "./text.ts";
import {
  asCall,
  asNumber,
  asString,
  parsePython,
  type Python,
} from "../read/python.ts";

/** `0.5` as `500ms`, after a space; nothing for none. */
export function duration(seconds: number | undefined): string {
  if (!seconds || seconds < 0) return "";
  return Number.isInteger(seconds)
    ? ` ${seconds}s`
    : ` ${Math.round(seconds * 1000)}ms`;
}

/** Follows names to what they were defined as. */
function defined({ outline }: Game, code: string): Python {
  let node = parsePython(code);
  for (let depth = 0; depth < 10 && outline.definitions.has(node.text); depth++)
    node = outline.definitions.get(node.text)!.value;
  return node;
}

/** A command: usually `with …`. Nothing where the stage does it by itself. */
export function convertTransition(
  game: Game,
  code: string,
  { note }: TextScope,
): string | undefined {
  const node = defined(game, code);
  const { name = node.text, args = [], named } = asCall(node) ?? {};
  const [, kind, direction] =
    /^(wipe|slide|slideaway|push)(left|right|up|down)$/.exec(name) ?? [];
  if (kind) return `with ${kind === "wipe" ? "wipe" : "slide"} ${direction}`;
  if (/^(None|move|ease|MoveTransition)$/.test(name)) return undefined;
  if (/^(dissolve|fade|blinds)$/.test(name)) return `with ${name}`;
  if (/^[vh]punch$/.test(name)) return "motion camera shake";
  if (/^(move|ease)(in|out)(left|right)$/.test(name)) return "with slide";
  if (name === "Pause") return `pause${duration(asNumber(args[0]))}`;
  if (name === "Dissolve") return `with dissolve${duration(asNumber(args[0]))}`;
  if (name === "Fade") {
    const seconds = args
      .slice(0, 3)
      .reduce((sum, arg) => sum + (asNumber(arg) ?? 0), 0);
    const colour = game.media.resolve(
      asString(named?.get("color")) ?? "",
    )?.colour;
    return `with fade${colour ? ` ${colour}` : ""}${duration(seconds)}`;
  }
  const mask =
    name === "ImageDissolve" &&
    game.media.resolve(asString(args[0]) ?? "")?.file;
  if (mask)
    return `with mask ${game.media.use(mask, "masks")}${duration(asNumber(args[1]))}`;
  note(`The transition ${name} is a dissolve`);
  return "with dissolve";
}

const PLACES: Record<string, string> = {
  left: "left",
  right: "right",
  center: "center",
  default: "center",
  reset: "center",
  offscreenleft: "-25%",
  offscreenright: "125%",
};
const RAISED: Record<string, string> = {
  topleft: "left",
  topright: "right",
  top: "center",
  truecenter: "center",
};

export function convertPosition(
  game: Game,
  code: string,
  { note }: TextScope,
): string | undefined {
  if (Object.hasOwn(PLACES, code)) return PLACES[code];
  const lines = game.outline.transforms
    .get(code)
    ?.block.map((inner) => inner.code) ?? [defined(game, code).text];
  const [, property, amount] =
    /\b(xalign|xpos|xcenter)\b[ =]*(\d?\.\d+)/.exec(lines.join(" ")) ?? [];
  note(
    `Of the transform ${code}, ${property || code in RAISED ? "only the horizontal place" : "nothing"} is kept`,
  );
  // Aligned to an edge, a figure's centre is still some way in from it.
  if (property)
    return `${Math.round(property === "xalign" ? 15 + 70 * Number(amount) : 100 * Number(amount))}%`;
  return Object.hasOwn(RAISED, code) ? RAISED[code] : undefined;
}
