import type { Game, Look } from "../../story/program.ts";
import { filterScreen } from "../../story/commands/parts.ts";
import type { Screen } from "../../story/screen.ts";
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

  const keys = new Set<string | undefined>();
  filterScreen(screen, (part, value) => !!keys.add(part.asset?.(value)));
  for (const key of keys) if (key && !(await has(key))) keys.delete(key);
  const figures = screen.figures.filter(
    ({ kind, name }) => kind === "prop" || own(game.characters, name),
  );
  return filterScreen({ ...screen, looks, figures }, (part, value) =>
    keys.has(part.asset?.(value)),
  );
}
