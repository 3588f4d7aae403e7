import type { Game, Look } from "../../story/program.ts";
import { filterScreen } from "../../story/commands/parts.ts";
import type { Screen } from "../../story/screen.ts";
import { own } from "../../story/values.ts";
import type { LoadOptions, Loss } from "./outcome.ts";

/** The screen without the pictures, sounds and characters that the game no longer has, which it adds to `lost`. */
export async function fitScreen(
  screen: Screen,
  game: Game,
  { hasAsset = () => true }: LoadOptions,
  lost: Loss[],
): Promise<Screen> {
  const pathOf = (...parts: (string | undefined)[]): string =>
    ["characters", ...parts].filter(Boolean).join("/");

  const looks: Record<string, Look> = {};
  for (const [who, look] of Object.entries(screen.looks)) {
    const character = own(game.characters, who);
    if (!character) continue;
    const { layered, look: usual = {} } = character;
    const pictures = layered
      ? Object.keys(usual).map((layer) => [layer, look[layer]])
      : [[look.outfit, look.face]];
    looks[who] = look;
    for (const [folder = "", picture] of pictures) {
      const name = pathOf(who, folder, picture);
      const side = pathOf(who, "side", layered && folder, picture);
      if ((layered && !picture) || (await hasAsset(name))) continue;
      if (await hasAsset(side)) continue;
      looks[who] = layered ? { ...looks[who], [folder]: usual[folder] } : usual;
      if (screen.figures.some((it) => it.name === who))
        lost.push({ kind: "asset", name });
    }
  }

  const figures = screen.figures.filter(({ kind, name }) => {
    if (kind === "prop" || own(game.characters, name)) return true;
    lost.push({ kind: "character", name });
  });

  const gone = new Set<string | undefined>();
  filterScreen(screen, (part, value) => !!gone.add(part.asset?.(value)));
  for (const name of gone) {
    if (!name || (await hasAsset(name))) gone.delete(name);
    else lost.push({ kind: "asset", name });
  }
  const kept = { ...screen, looks, figures };
  return filterScreen(kept, (part, value) => !gone.has(part.asset?.(value)));
}
