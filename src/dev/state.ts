// What the page tells the toolbar.
import { createSignal } from "solid-js";
import type { Stage } from "../stage/types.ts";
import type { State } from "../story/state.ts";

export const [currentState, setCurrentState] = createSignal<State>();

/** Counts the saves that have reached the page, from 1. */
export const [storyVersion, setStoryVersion] = createSignal(1);

export const [currentStage, setCurrentStage] = createSignal<Stage>();
