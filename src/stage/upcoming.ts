import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { findCommand } from "../story/commands/index.ts";
import { contentsOf } from "../story/contents.ts";
import type { Arguments, Look, Op } from "../story/program.ts";
import type { Figure, Screen, Transition } from "../story/screen.ts";
import { own } from "../story/values.ts";
import { findPortrait, findSprite } from "./manifest.ts";

const PICTURES_AHEAD = 10;

function constant<Type>(args: Arguments, name: string): Type | undefined {
  const argument = own(args, name);
  return argument && "constant" in argument
    ? (argument.constant as Type)
    : undefined;
}

/** The first few pictures that these ops ask for, and the keys of their sound effects and voices, and the first new music. */
export function upcomingAssets(
  manifest: AssetManifest,
  screen: Screen,
  ops: readonly Op[],
): { pictures: Asset[]; sounds: string[]; music?: string } {
  const pictures = new Set<Asset | undefined>();
  const sounds = new Set<string>();
  let music: string | undefined;
  const looks = new Map(Object.entries(screen.looks));
  const onStage = new Set(screen.figures.map(({ name }) => name));

  function dress(who: string, change?: Look): Look {
    const look = { ...looks.get(who), ...change };
    looks.set(who, look);
    if (onStage.has(who)) pictures.add(findSprite(manifest, who, look));
    return look;
  }

  function picture(key: string): void {
    if (findAsset(manifest, key)?.width) pictures.add(findAsset(manifest, key));
  }

  function command(name: string, args: Arguments): void {
    for (const [key, { type, folder }] of Object.entries(
      findCommand(name)?.params ?? {},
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
    const who = name === "show" ? constant<Figure>(args, "who") : undefined;
    if (who?.kind !== "character") return;
    onStage.add(who.name);
    dress(who.name, constant(args, "look"));
  }

  for (const op of ops) {
    if (op.op === "say" && op.voice) sounds.add(`voice/${op.voice}`);
    if (op.op === "say" && op.who)
      pictures.add(findPortrait(manifest, op.who, dress(op.who, op.look)));
    for (const { name, args } of contentsOf(op).commands) command(name, args);
  }
  return {
    pictures: [...pictures].filter((it) => !!it).slice(0, PICTURES_AHEAD),
    sounds: [...sounds],
    music,
  };
}
