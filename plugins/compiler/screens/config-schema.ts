// The system's part of the config, checked again at build time because a game need not run the type checker.
import { z } from "zod";
import {
  DEFAULT_BINDINGS,
  PAD_INPUTS,
  POINTER_INPUTS,
} from "../../../src/system/input/bindings.ts";
import { BUILT_IN_SETTINGS } from "../../../src/system/settings.ts";
import { BUILT_IN_SCREENS } from "./built-in.ts";

export const SCREENS = [...Object.keys(BUILT_IN_SCREENS), "hud"];
export const ACTIONS = Object.keys(DEFAULT_BINDINGS).filter(
  (action) => !action.startsWith("open "),
);
export const NAMED_INPUTS = [
  ...POINTER_INPUTS,
  ...PAD_INPUTS,
  ...[
    "Space",
    "Enter",
    "Escape",
    "Tab",
    "Backspace",
    "Delete",
    "Insert",
    "Home",
    "End",
  ],
  ...["PageUp", "PageDown", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  ...["Control", "Shift", "Alt", "Meta", "CapsLock", "Pause", "ContextMenu"],
];

const LAZY = 'write it as () => import("./my-screen.tsx")';
const lazy = z.custom((value) => typeof value === "function", LAZY);
const leadsTo = z.array(z.string());
const label = z.string();

const setting = z.union(
  [
    z.strictObject({ label, default: z.boolean() }),
    z
      .strictObject({
        label,
        default: z.number(),
        min: z.number(),
        max: z.number(),
        step: z.number().positive().optional(),
      })
      .refine(
        (it) => it.min <= it.default && it.default <= it.max,
        "the default must lie between min and max",
      ),
    z
      .strictObject({
        label,
        default: z.string(),
        options: z.record(z.string(), z.string()),
      })
      .refine(
        (it) => Object.hasOwn(it.options, it.default),
        "the default must be one of the options",
      ),
  ],
  "give a label and a default: true or false, a number with min and max, or a text with options",
);

/** Zod reports a record's bad key without its message, so the names are checked on the whole record. */
const apartFrom = <Value extends z.ZodType>(
  taken: readonly string[],
  value: Value,
  message: string,
): z.ZodType =>
  z.record(z.string(), value).superRefine((record, context) => {
    for (const name of Object.keys(record))
      if (taken.includes(name))
        context.addIssue({ code: "custom", path: [name], message });
  });

export const systemSchema = z.looseObject({
  screens: z
    .record(
      z.string(),
      z.union([lazy, z.strictObject({ component: lazy, leadsTo })], LAZY),
    )
    .optional(),
  modes: apartFrom(
    [...SCREENS.filter((name) => !BUILT_IN_SCREENS[name]?.when), "back"],
    z.strictObject({
      kind: z.enum(["page", "overlay", "game-overlay", "dialog"]),
      component: lazy,
      title: z.string().optional(),
      leadsTo: leadsTo.optional(),
    }),
    "that name is taken; to replace a default screen, put it under `screens`",
  ).optional(),
  settings: apartFrom(
    Object.keys(BUILT_IN_SETTINGS),
    setting,
    "a default setting has that name; choose another",
  ).optional(),
  strings: z.record(z.string(), z.string()).optional(),
  bindings: z.record(z.string(), z.array(z.string())).optional(),
  slots: z
    .strictObject({
      manual: z.int().min(1).max(200).optional(),
      auto: z.int().min(0).max(20).optional(),
    })
    .optional(),
});
