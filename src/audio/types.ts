export type Bus = "music" | "sound" | "voice";

/** Each from 0 to 1. Ambience is on the sound bus. */
export interface Volumes extends Record<Bus | "master", number> {
  muted?: boolean;
}
