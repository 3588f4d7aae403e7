import type { Asset } from "../delivery/manifest.ts";
import { findPortrait as findLayers } from "./sprites.ts";

export const findPortrait = (
  ...look: Parameters<typeof findLayers>
): Asset | undefined => findLayers(...look)?.layers[0]?.art;
