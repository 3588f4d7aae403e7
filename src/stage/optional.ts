// A build makes each of these undefined in a game that has no use for it: see plugins/site/astro/build/used-commands.ts.
export { animateFaces } from "./faces.ts";
export { keyframes } from "./keyframes.ts";
