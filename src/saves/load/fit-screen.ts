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
  const has = (...parts: (string | undefined)[]): boolean | Promise<boolean> =>
    hasAsset(parts.filter(Boolean).join("/"));

  const looks: Record<string, Look> = {};
  for (const [who, look] of Object.entries(screen.looks)) {
    const character = own(game.characters, who);
    if (!character) continue;
    // The stage gives a layer its default where the picture is gone.
    const shown =
      character.layered ||
      (await has("characters", who, look.outfit, look.face)) ||
      (await has("characters", who, "side", look.face));
    looks[who] = shown ? look : (character.look ?? {});
    const name = ["characters", who, look.outfit, look.face]
      .filter(Boolean)
      .join("/");
    if (!shown && screen.figures.some((it) => it.name === who))
      lost.push({ kind: "asset", name });
  }

  const figures = screen.figures.filter(
    ({ kind, name }) => kind === "prop" || own(game.characters, name),
  );
  for (const figure of screen.figures)
    if (!figures.includes(figure))
      lost.push({ kind: "character", name: figure.name });

  const gone = new Set<string | undefined>();
  filterScreen(screen, (part, value) => !!gone.add(part.asset?.(value)));
  for (const name of gone) {
    if (!name || (await has(name))) gone.delete(name);
    else lost.push({ kind: "asset", name });
  }
  return filterScreen(
    { ...screen, looks, figures },
    (part, value) => !gone.has(part.asset?.(value)),
  );
}
