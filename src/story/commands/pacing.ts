import { defineCommand, type Command, type ScreenPart } from "../command.ts";

const DURATION = { type: "duration", optional: true } as const;

export const commands: Command[] = [
  defineCommand({
    name: "toast",
    params: {
      text: { type: "text" },
      until: { type: "word", named: true, values: ["dismissed"] },
    },
  }),
  defineCommand({
    name: "modal",
    params: { text: { type: "text" } },
    holds: true,
  }),
  defineCommand({ name: "pause", params: { duration: DURATION }, holds: true }),
  defineCommand({
    name: "video",
    params: { name: { type: "asset", folder: "videos" } },
    holds: true,
  }),
  defineCommand({ name: "wait", params: { duration: DURATION } }),
  defineCommand({ name: "autosave" }),
  defineCommand({
    name: "window",
    params: { action: { type: "word", values: ["hide", "show"] } },
    apply: ({ action }, { show }) =>
      show({ windowHidden: action === "hide" || undefined }),
  }),
  defineCommand({
    name: "skip",
    params: { action: { type: "word", values: ["off", "on"] } },
    apply: ({ action }, { show }) =>
      show({ skipOff: action === "off" || undefined }),
  }),
];

export const parts = (): ScreenPart[] => [];
