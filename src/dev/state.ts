// What the page tells the toolbar.
import { createSignal } from "solid-js";
import type { State } from "../story/state.ts";

export const [currentState, setCurrentState] = createSignal<State>();

/** Counts the saves that have reached the page, from 1. */
export const [storyVersion, setStoryVersion] = createSignal(1);
