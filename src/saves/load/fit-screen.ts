import type { Game, Look } from "../../story/program.ts";
import { changeScreen, type Loop, type Screen } from "../../story/screen.ts";
import { own } from "../../story/values.ts";
import type { LoadOptions } from "./outcome.ts";

/** The screen without the pictures, sounds and characters that the game no longer has. */
export async function fitScreen(
  screen: Screen,
  game: Game,
  { hasAsset = () => true }: LoadOptions,
): Promise<Screen> {
  const has = (...parts: (string | undefined)[]): boolean | Promise<boolean> =>
    hasAsset(parts.filter(Boolean).join("/"));

  const looks: Record<string, Look> = {};
  for (const [who, look] of Object.entries(screen.looks)) {
    const character = own(game.characters, who);
    if (!character) continue;
    const shown =
      (await has("characters", who, look.outfit, look.face)) ||
      (await has("characters", who, "side", look.face));
    looks[who] = shown ? look : (character.look ?? {});
  }

  const figures = [];
  for (const figure of screen.figures) {
    const kept =
      figure.kind === "prop"
        ? await has("props", figure.name)
        : own(game.characters, figure.name);
    if (kept) figures.push(figure);
  }

  const ambience: Loop[] = [];
  for (const loop of screen.ambience)
    if (await has("sounds", loop.name)) ambience.push(loop);

  const { background, music } = screen;
  return changeScreen(screen, {
    looks,
    figures,
    ambience,
    background:
      background && (await has("backgrounds", background.name))
        ? background
        : undefined,
    music: music && (await has("music", music.name)) ? music : undefined,
  });
}
