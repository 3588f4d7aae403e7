// The stage's part of paperstage.config.ts.
/// <reference types="gsap" />

export interface TransitionContext {
  /** The picture that leaves, and the one that arrives on top of it. Both fill the stage and are opaque. */
  from: HTMLElement;
  to: HTMLElement;
  /** An empty GSAP timeline. The transition is over when it is, and the stage then removes what it did. */
  timeline: gsap.core.Timeline;
  seconds: number;
  /** The word written after the transition's name, if any. */
  option?: string;
  /** Adds an element that fills the stage, above both pictures or inside `parent`, while the transition lasts. */
  addLayer(parent?: HTMLElement): HTMLElement;
}

export type TransitionEffect = (context: TransitionContext) => void;

export interface StageConfig {
  /** Transitions of the game's own, by the name written after `with`. */
  transitions?: Record<string, TransitionEffect>;
  /**
   * Effects that play only while a setting of the player's is on. A key is a command (`weather`), a command
   * and its word (`motion shake`, `filter blur`) or a transition (`with flash`); its value names the setting.
   */
  effectSettings?: Record<string, string>;
}
