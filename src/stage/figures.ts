// Who is drawn where, and in what order.
import { findAsset, type AssetManifest } from "../delivery/manifest.ts";
import type { Figure, Pose, Screen } from "../story/screen.ts";
import { own } from "../story/values.ts";
import { findSprite, spriteOf, type Sprite } from "./sprites.ts";

export interface Placement extends Required<Pose> {
  x: number;
  /** Its centre, the bottom edge, or the room above the text box. */
  y: number | "bottom" | "above-text";
}

export interface PlacedFigure extends Pick<Figure, "kind" | "name" | "motion"> {
  sprite: Sprite;
  placement: Placement;
  speaking: boolean;
  /** Its placement's, and more for a speaker. */
  scale: number;
  /** Another character on stage is speaking. */
  listening: boolean;
}

/** How the characters share an upright screen. Lengths are in heights of a full-size figure. */
export interface Crowd {
  count: number;
  /** The width that the row needs, which may be more than the screen's. */
  row: number;
  /** The part of the row that must be in view: its middle as a fraction, and the room that it needs on either side. */
  speaker?: { x: number; room: number };
}

const SPEAKER_SCALE = 1.035;
/** A prop as tall as this clears the text box by itself, and one as wide as this share of the stage is furniture. */
const TALL_PROP = 0.8;
const WIDE_PROP = 2 / 3;
/** A picture that is wider than this is mostly margin. */
const WIDEST_BODY = 0.55;
/** Neighbours stand this share of their width apart, so shoulders overlap and faces do not. */
const APART = 0.62;

export function placementOf(
  figure: Figure,
  { width, height }: Sprite,
  aspect: number,
): Placement {
  const isSmall = height < TALL_PROP && width < aspect * WIDE_PROP;
  const y = figure.kind === "prop" && isSmall ? "above-text" : "bottom";
  const usual = { y, scale: 1, rotate: 0, flip: false, opacity: 1 } as const;
  return { ...usual, x: figure.x, ...figure.place, ...figure.pose };
}

export function figuresOf(
  manifest: AssetManifest,
  screen: Screen,
  speakers: readonly string[],
): PlacedFigure[] {
  const figures = [...screen.figures];
  const speaking = figures.filter(
    ({ kind, name }) => kind === "character" && speakers.includes(name),
  );
  for (const speaker of speaking) {
    // A speaker steps in front of other characters, but stays behind a prop such as a counter.
    let layer = figures.indexOf(speaker);
    figures.splice(layer, 1);
    while (figures[layer]?.kind === "character") layer++;
    figures.splice(layer, 0, speaker);
  }

  return figures.flatMap((figure) => {
    const { kind, name, motion } = figure;
    const sprite =
      kind === "prop"
        ? spriteOf(findAsset(manifest, `props/${name}`))
        : findSprite(manifest, name, own(screen.looks, name));
    if (!sprite) return [];
    const speaks = speaking.includes(figure);
    const placement = placementOf(figure, sprite, manifest.aspect);
    const listening = speaking.length > 0 && !speaks && kind === "character";
    // A slight enlargement would make some pixels of pixel art wider than others.
    const scale =
      placement.scale * (speaks && !manifest.pixelArt ? SPEAKER_SCALE : 1);
    return {
      kind,
      name,
      motion,
      sprite,
      placement,
      scale,
      speaking: speaks,
      listening,
    };
  });
}

export function crowdOf(
  figures: readonly PlacedFigure[],
  aspect: number,
): Crowd | undefined {
  const row = figures
    .filter(
      ({ kind, placement: { x } }) =>
        kind === "character" && x >= 0 && x <= 100,
    )
    .map(({ sprite, placement, speaking }) => ({
      x: placement.x / 100,
      width: Math.min(sprite.width, WIDEST_BODY) * placement.scale,
      speaking,
    }))
    .sort((a, b) => a.x - b.x);
  if (row.length === 0) return undefined;

  // Those who overlap on the stage itself were meant to, and ask for no room.
  const needs = row.slice(1).map(({ x, width }, before) => {
    const gap = x - row[before]!.x;
    const need = (APART * (width + row[before]!.width)) / 2 / gap;
    return need > aspect * 1.5 ? 0 : Math.min(need, aspect);
  });
  const speakers = row.filter(({ speaking }) => speaking);
  const [first, last] = [speakers[0], speakers.at(-1)];
  return {
    count: row.length,
    row: Math.max(0, ...needs),
    speaker: first && { x: (first.x + last!.x) / 2, room: first.width * 0.4 },
  };
}
