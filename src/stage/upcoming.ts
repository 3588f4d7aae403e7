import type { Arguments, Look, Op } from "../story/program.ts";
import type { Figure, Screen, Transition } from "../story/screen.ts";
import { spansIn } from "../story/text.ts";
import { own } from "../story/values.ts";
import {
  findAsset,
  findPortrait,
  findSprite,
  type Asset,
  type AssetManifest,
} from "./manifest.ts";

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

  function command(name: string, args: Arguments): void {
    const file = constant<string>(args, "name");
    if (name === "bg") pictures.add(findAsset(manifest, `backgrounds/${file}`));
    if (name === "sound") sounds.add(`sounds/${file}`);
    if (name === "music" && file !== screen.music?.name) music ??= file;
    if (name === "voice") sounds.add(`voice/${file}`);

    const who = name === "show" ? constant<Figure>(args, "who") : undefined;
    if (who?.kind === "prop")
      pictures.add(findAsset(manifest, `props/${who.name}`));
    else if (who) {
      onStage.add(who.name);
      dress(who.name, constant(args, "look"));
    }
    const transition = constant<Transition>(
      args,
      name === "with" ? "transition" : "with",
    );
    if (transition?.name === "mask")
      pictures.add(findAsset(manifest, `masks/${transition.option}`));
  }

  for (const op of ops) {
    if (op.op === "command") command(op.name, op.args);
    if (op.op !== "say") continue;
    if (op.voice) sounds.add(`voice/${op.voice}`);
    if (op.who)
      pictures.add(findPortrait(manifest, op.who, dress(op.who, op.look)));
    for (const span of spansIn(op.text))
      if (span.type === "command") command(span.name, span.args);
  }
  return {
    pictures: [...pictures].filter((it) => !!it).slice(0, PICTURES_AHEAD),
    sounds: [...sounds],
    music,
  };
}
