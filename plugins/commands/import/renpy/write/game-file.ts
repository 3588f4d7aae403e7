// game.yaml.
import { newGameId } from "../../../starter/game-id.ts";
import { slugOf } from "../../story/names.ts";
import { tolerating } from "../../story/report.ts";
import { toYaml } from "../../story/yaml.ts";
import type { Game } from "../game/game.ts";
import { newScope } from "../python/scope.ts";
import { textOf } from "../python/terms.ts";
import { convertPlain } from "../statements/text.ts";
import { valueIn } from "../statements/values.ts";
import type { Declarations } from "./declarations.ts";

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  (typeof value === "object" && Object.keys(value!).length === 0);

export const setting = ({ settings }: Game, name: string): string | undefined =>
  textOf(settings.get(name));

/** Text with no variables in it, as a title has. */
export const fixedText = (text: string): string =>
  convertPlain(text, { value: () => undefined, note: () => {} }).replace(
    /\\(.)/g,
    "$1",
  );

export function nameText(game: Game, name: string): string {
  const scope = newScope(game, () => {});
  const value = (
    python: string,
    format: string,
  ): ReturnType<typeof valueIn> | undefined =>
    tolerating(() => valueIn(python, format, scope));
  return convertPlain(name, { value, note: scope.note }).replaceAll('\\"', '"');
}

/** Colours that were chosen for light text on a dark box cannot be read on the default theme's paper. */
function themeOf(game: Game): { base: string } | undefined {
  const hasColours = Object.values(game.styles.declared).some(
    (css) => css.color,
  );
  const isTextDark = /^#[0-7]/.test(setting(game, "gui.text_color") ?? "");
  return hasColours && !isTextDark ? { base: "glass" } : undefined;
}

export function gameFile(
  game: Game,
  language: string,
  declarations: Declarations,
): string {
  const { cast, assets, images, sounds, styles, layers } = game;
  const title = fixedText(setting(game, "config.name") ?? "") || "Untitled";
  const background = images.file(
    setting(game, "gui.main_menu_background") ?? "",
  );
  const music = sounds.find(setting(game, "config.main_menu_music") ?? "");
  const characters = new Map<string, object>(
    [...layers].map(([key, it]) => [key, { name: key, ...it }]),
  );
  for (const { key, name, color } of cast.members.values())
    characters.set(key, {
      ...characters.get(key),
      name: nameText(game, name) || key,
      color,
    });
  const positions = [...game.positions].map(([name, { x, y }]) => [
    name,
    y === undefined ? `${x}%` : { x: `${x}%`, y: y === "bottom" ? y : `${y}%` },
  ]);

  const entries = Object.entries({
    id: newGameId(slugOf(title)),
    title,
    language,
    resolution: images.size,
    theme: themeOf(game),
    titleScreen: JSON.parse(
      JSON.stringify({
        background:
          background && tolerating(() => assets.use(background, "backgrounds")),
        music: music && tolerating(() => assets.use({ file: music }, "music")),
      }),
    ),
    credits: (setting(game, "gui.about") ?? "")
      .split("\n")
      .map(fixedText)
      .filter(Boolean),
    characters: Object.fromEntries(characters),
    vars: declarations.variables(),
    meta: declarations.variables(undefined, true),
    functions: declarations.functions,
    positions: Object.fromEntries(positions),
    motions: Object.fromEntries(game.motions.all),
    styles: styles.declared,
  });
  return toYaml(
    Object.fromEntries(entries.filter(([, value]) => !isEmpty(value))),
  );
}
