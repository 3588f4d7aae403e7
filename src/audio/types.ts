export type Bus = "music" | "sound" | "voice";

/** Each from 0 to 1. Ambience is on the sound bus. */
export interface Volumes extends Record<Bus | "master", number> {
  muted?: boolean;
}

/** A loop waits out its intro in a delay line, and Web Audio allows none as long as three minutes. */
export const LONGEST_INTRO_SECONDS = 170;
