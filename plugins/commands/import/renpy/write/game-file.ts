// game.yaml, and each scene's front matter.
import { stringify } from "yaml";
import type { Value } from "../../../../../src/story/values.ts";
import { newGameId } from "../../../starter/game-id.ts";
import { slugOf } from "../game/cast.ts";
import type { Game } from "../game/game.ts";
import { asString } from "../read/python.ts";
import { tolerating } from "../report.ts";
import { convertPlain } from "../statements/text.ts";
import type { Variable } from "../game/variables.ts";

const START: Record<string, Value> = {
  integer: 0,
  boolean: false,
  string: "",
  set: [],
};

/** The settings that are carried over. */
export const CARRIED =
  /^(config\.(name|main_menu_music)|gui\.(about|main_menu_background))$/;

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  (typeof value === "object" && Object.keys(value!).length === 0);

function declare(
  variables: Variable[],
  wrap = (value: Value): unknown => value,
): Record<string, unknown> {
  const typed = variables.filter(({ type }) => type);
  return Object.fromEntries(
    typed.map(({ code, type, default: value }) => [
      code.replace(/^meta\./, ""),
      wrap(value ?? START[type!]!),
    ]),
  );
}

export const setting = ({ outline }: Game, name: string): string | undefined =>
  asString(outline.definitions.get(name)?.value);

/** Text with no variables in it, as a title has. */
export const fixedText = (text: string): string =>
  convertPlain(text, { variable: () => undefined, note: () => {} }).replace(
    /\\(.)/g,
    "$1",
  );

export const nameText = (game: Game, name: string): string =>
  convertPlain(name, game.variables.names(undefined)).replaceAll('\\"', '"');

export function gameFile(game: Game, language: string): string {
  const { cast, media, variables, styles } = game;
  const title = fixedText(setting(game, "config.name") ?? "") || "Untitled";
  const use = (name: string, folder: string): string | undefined => {
    const file = media.findFile(setting(game, name) ?? "");
    return file && tolerating(() => media.use(file, folder));
  };
  const source = [...game.outline.scripts.values()]
    .flat()
    .filter(({ code }) => /^(init|define)\b/.test(code))
    .map((statement) => statement.source())
    .join("\n");
  const [, width, height] =
    /gui\.init\(\s*(\d+)\s*,\s*(\d+)/.exec(source) ??
    /screen_width *= *(\d+)[^]*?screen_height *= *(\d+)/.exec(source) ??
    [];
  const global = variables.ofFile(undefined);
  const isMeta = ({ code }: Variable): boolean => code.startsWith("meta.");

  const entries = Object.entries({
    id: newGameId(slugOf(title)),
    title,
    language,
    // With no size of its own, a Ren'Py game is 800 by 600.
    resolution: [Number(width ?? 800), Number(height ?? 600)],
    titleScreen: JSON.parse(
      JSON.stringify({
        background: use("gui.main_menu_background", "backgrounds"),
        music: use("config.main_menu_music", "music"),
      }),
    ),
    credits: (setting(game, "gui.about") ?? "")
      .split("\n")
      .map(fixedText)
      .filter(Boolean),
    characters: Object.fromEntries(
      [...cast.members.values()].map(({ key, name, color }) => [
        key,
        { name: nameText(game, name) || key, color },
      ]),
    ),
    vars: declare(global.filter((variable) => !isMeta(variable))),
    meta: declare(global.filter(isMeta), (value) =>
      typeof value === "boolean" && !value
        ? value
        : { default: value, merge: "latest" },
    ),
    styles: styles.declared,
  });
  return stringify(
    Object.fromEntries(entries.filter(([, value]) => !isEmpty(value))),
    { lineWidth: 0 },
  );
}

export function frontMatter({ variables }: Game, file: string): string {
  const vars = declare(variables.ofFile(file));
  return isEmpty(vars) ? "" : `---\n${stringify({ vars })}---\n\n`;
}
