// Each file, under its own name, gives `commands` and the `parts` of the screen that they change.
// A build keeps those that its game uses: see plugins/site/astro/build/used-commands.ts.
export * as achieve from "./achieve.ts";
export * as background from "./background.ts";
export * as camera from "./camera.ts";
export * as cg from "./cg.ts";
export * as credits from "./credits.ts";
export * as figures from "./figures.ts";
export * as filter from "./filter.ts";
export * as frame from "./frame.ts";
export * as motion from "./motion.ts";
export * as pacing from "./pacing.ts";
export * as sound from "./sound.ts";
export * as weather from "./weather.ts";
