// `paperstage/headless`
export { loadProject } from "../../compiler/load/load-project.ts";
export { Player, StoryError } from "./player.ts";
export { plainText } from "../../../src/story/text.ts";
export type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
export type { Project } from "../../compiler/project/project.ts";
export type { Bookmark, PlayerOptions } from "./player.ts";
export type { Commit } from "../../../src/story/playthrough.ts";
export type { State } from "../../../src/story/state.ts";
