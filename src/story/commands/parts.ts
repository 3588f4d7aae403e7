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

/** The screen without the values that fail the test. A list is tested item by item. */
export function filterScreen(
  screen: Screen,
  keeps: (part: ScreenPart, value: never) => boolean,
): Screen {
  const changes = screenParts.map((part) => {
    const value = screen[part.entry];
    const test = (item: unknown): boolean =>
      item !== undefined && keeps(part, item as never);
    if (Array.isArray(value)) return [part.entry, value.filter(test)];
    return [part.entry, test(value) ? value : undefined];
  });
  return changeScreen(screen, Object.fromEntries(changes));
}
