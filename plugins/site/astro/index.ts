import type { AstroIntegration } from "astro";
import { createIntegration } from "./integration.ts";
import type { PaperstageOptions } from "./placement.ts";

export type { PaperstageOptions };

/** Builds the visual novel in content/ into the site. */
export default function paperstage(
  options: PaperstageOptions = {},
): AstroIntegration {
  return createIntegration(options);
}
