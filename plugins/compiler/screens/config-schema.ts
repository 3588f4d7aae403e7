// The config, checked again at build time because a game need not run the type checker.
import { z } from "zod";
import type { GameConfig } from "../../../src/config/index.ts";
import {
  DEFAULT_BINDINGS,
  PAD_INPUTS,
  POINTER_INPUTS,
} from "../../../src/system/bindings.ts";
import { BUILT_IN_SETTINGS } from "../../../src/system/settings.ts";
import { nearest, suggest } from "../diagnostics/suggest.ts";
import { BUILT_IN_SCREENS } from "./built-in.ts";

export const SCREENS = [...Object.keys(BUILT_IN_SCREENS), "hud"];
export const ACTIONS = Object.keys(DEFAULT_BINDINGS).filter(
  (action) => !action.startsWith("open "),
);
export const NAMED_INPUTS = [
  ...POINTER_INPUTS,
  ...PAD_INPUTS,
  ...["Space", "Enter", "Escape", "Tab", "Backspace"],
  ...["Delete", "Insert", "Home", "End"],
  ...["PageUp", "PageDown", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  ...["Control", "Shift", "Alt", "Meta", "CapsLock", "Pause", "ContextMenu"],
];

const LAZY = 'write it as () => import("./my-screen.tsx")';
const isFunction = (value: unknown): boolean => typeof value === "function";
const lazy = z.custom(isFunction, LAZY);
const code = z.custom(isFunction, "expected a function");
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

/** It may carry data of the game's own, so only a key that is nearly one of these is refused. */
const spelling = (...keys: string[]): z.ZodType =>
  z.looseObject({}).superRefine((object, context) => {
    for (const key of Object.keys(object)) {
      const meant = keys.includes(key) ? undefined : nearest(key, keys);
      const message = `did you mean \`${meant}\`?`;
      if (meant) context.addIssue({ code: "custom", path: [key], message });
    }
  });

const command = z.intersection(
  spelling("name", "params", "writes", "holds", "check", "apply", "effect"),
  z.looseObject({
    params: z
      .record(
        z.string(),
        spelling("type", "named", "optional", "values", "folder"),
      )
      .optional(),
  }),
);

const KEYS = {
  commands: z.array(command),
  remarkPlugins: z.array(z.unknown()),
  migrations: z.record(z.string(), code),
  transitions: z.record(z.string(), code),
  effectSettings: z.record(z.string(), z.string()),
  tableFunctions: z.record(z.string(), spelling("params", "returns", "run")),
  screens: z.record(
    z.string(),
    z.union([lazy, z.strictObject({ component: lazy, leadsTo })], LAZY),
  ),
  modes: apartFrom(
    [...SCREENS.filter((name) => !BUILT_IN_SCREENS[name]?.when), "back"],
    z.strictObject({
      kind: z.enum(["page", "overlay", "game-overlay", "dialog"]),
      component: lazy,
      title: z.string().optional(),
      leadsTo: leadsTo.optional(),
    }),
    "that name is taken; to replace a default screen, put it under `screens`",
  ),
  settings: apartFrom(
    Object.keys(BUILT_IN_SETTINGS),
    setting,
    "a default setting has that name; choose another",
  ),
  strings: z.record(z.string(), z.string()),
  bindings: z.record(z.string(), z.array(z.string())),
  slots: z.strictObject({
    manual: z.int().min(1).max(200).optional(),
    auto: z.int().min(0).max(20).optional(),
  }),
} satisfies Record<keyof GameConfig, z.ZodType>;

/** Tells of a mistake in the config, at `name`. Its code is `bad-system-config` by default. */
export type Report = (
  name: string,
  message: string,
  hint: string,
  code?: string,
) => void;

export function checkShape(config: GameConfig, report: Report): void {
  const keys = Object.keys(KEYS);
  const all = `The keys are ${keys.join(", ")}. The rest belongs in content/game.yaml.`;
  for (const key of Object.keys(config).filter((it) => !keys.includes(it))) {
    const message = `The config has no key "${key}", so this does nothing.`;
    report(key, message, suggest(key, keys, all));
  }
  const { error } = z.object(KEYS).partial().safeParse(config);
  for (const { path, message } of error?.issues ?? [])
    report(
      String(path[0] === "commands" ? path.at(-1) : (path[1] ?? path[0])),
      `${path.join(".")} is not valid: ${message.replace(/[^?]$/, "$&.")}`,
      "docs/screens.md and docs/extending.md list what the config takes.",
    );
}
