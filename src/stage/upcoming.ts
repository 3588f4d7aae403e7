import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { builtInParameters } from "../story/commands/syntax.ts";
import { contentsOf } from "../story/contents.ts";
import type { Arguments, Look, Op } from "../story/program.ts";
import {
  changeLook,
  type Figure,
  type Screen,
  type Transition,
} from "../story/screen.ts";
import { own } from "../story/values.ts";
import { artIn, findPortrait, findSprite } from "./sprites.ts";

function constant<Type>(args: Arguments, name: string): Type | undefined {
  const argument = own(args, name);
  return argument && "constant" in argument
    ? (argument.constant as Type)
    : undefined;
}

/** The pictures that these ops ask for, and the keys of their sound effects and voices, and the first new music. */
export function upcomingAssets(
  manifest: AssetManifest,
  screen: Screen,
  ops: readonly Op[],
): { pictures: Asset[]; sounds: string[]; music?: string } {
  const pictures = new Map<string, Asset>();
  const sounds = new Set<string>();
  let music: string | undefined;
  const looks = new Map(Object.entries(screen.looks));
  const onStage = new Set(screen.figures.map(({ name }) => name));

  function want(assets: readonly (Asset | undefined)[]): void {
    // A sound or a film has no width.
    for (const art of assets) if (art?.width) pictures.set(art.url, art);
  }
  const picture = (key: string): void => want([findAsset(manifest, key)]);

  function dress(who: string, change?: Look): Look {
    const look = changeLook(looks.get(who), change);
    looks.set(who, look);
    if (onStage.has(who)) want(artIn(findSprite(manifest, who, look)));
    return look;
  }

  function command(name: string, args: Arguments): void {
    for (const [key, { type, folder }] of Object.entries(
      builtInParameters.get(name) ?? {},
    )) {
      const value = constant<string & Figure & Transition>(args, key);
      if (!value || name === "stop" || name === "hide") continue;
      if (type === "transition") picture(`masks/${value.option}`);
      else if (value.kind === "prop") picture(`props/${value.name}`);
      else if (folder === "music")
        music ??= value === screen.music?.name ? undefined : value;
      else if (folder === "sounds" || folder === "voice")
        sounds.add(`${folder}/${value}`);
      else if (folder) picture(`${folder}/${value}`);
    }
    const who = constant<Figure>(args, "who");
    if (who?.kind !== "character" || !/^(show|\(look\))$/.test(name)) return;
    if (name === "show") onStage.add(who.name);
    const before = looks.get(who.name);
    const look = constant<Look>(args, "look");
    // Any value of a variable may be the one.
    const tables = constant<Record<string, Look>[]>(args, "looks") ?? [];
    for (const change of tables.flatMap(Object.values))
      want(
        artIn(
          findSprite(
            manifest,
            who.name,
            changeLook(changeLook(before, look), change),
          ),
        ),
      );
    dress(who.name, look);
  }

  for (const op of ops) {
    if (op.op === "say" && op.voice) sounds.add(`voice/${op.voice}`);
    if (op.op === "say" && op.who)
      want(artIn(findPortrait(manifest, op.who, dress(op.who, op.look))));
    for (const { name, args } of contentsOf(op).commands) command(name, args);
  }
  return {
    pictures: [...pictures.values()],
    sounds: [...sounds],
    music,
  };
}
