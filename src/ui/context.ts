import { createContext, useContext } from "solid-js";
import type { RuntimeWithScreens } from "./screens.ts";

export const RuntimeContext = createContext<RuntimeWithScreens>();

/** What a built-in screen has besides the props that a game's own would get. */
export const useRuntime = (): RuntimeWithScreens => useContext(RuntimeContext)!;
