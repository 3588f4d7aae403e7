import { createSignal } from "solid-js";

const query = matchMedia("(prefers-reduced-motion: reduce)");
const [reducesMotion, setReducesMotion] = createSignal(query.matches);
query.onchange = () => setReducesMotion(query.matches);

/** Reactive. Given the player's setting, whether it or the system's forbids animation. */
export const isStill = (animations: boolean): boolean =>
  !animations || reducesMotion();
