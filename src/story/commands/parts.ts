// The parts of the screen together. The first line does without them.
import * as z from "zod/mini";
import type { ScreenPart } from "../command.ts";
import { changeScreen, type Screen } from "../screen.ts";
import * as files from "./files.ts";

export const screenParts: ScreenPart[] = Object.values(files).flatMap((file) =>
  file.parts(),
);

export const screenSchema = z.looseObject(
  Object.fromEntries(screenParts.map(({ entry, stored }) => [entry, stored])),
) as unknown as z.ZodMiniType<Screen>;

/** The screen with each value changed, or left out for undefined. A list is changed item by item. */
export function mapScreen(
  screen: Screen,
  change: (part: ScreenPart, value: never) => unknown,
): Screen {
  const changes = screenParts.map((part) => {
    const value = screen[part.entry];
    const changed = (item: unknown): unknown =>
      item === undefined ? item : change(part, item as never);
    return [
      part.entry,
      Array.isArray(value)
        ? value.flatMap((item) => changed(item) ?? [])
        : changed(value),
    ];
  });
  return changeScreen(screen, Object.fromEntries(changes));
}

export const filterScreen = (
  screen: Screen,
  keeps: (part: ScreenPart, value: never) => boolean,
): Screen =>
  mapScreen(screen, (part, value) => (keeps(part, value) ? value : undefined));
