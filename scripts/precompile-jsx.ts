import { precompileJsx } from "../plugins/site/player-jsx.ts";

await precompileJsx();
