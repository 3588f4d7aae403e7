// Stored forms that several parts of the screen share.
import * as z from "zod/mini";

export function storedBackdrop(): z.ZodMiniType {
  const number = z.optional(z.number());
  const point = z.union([number, z.object({ x: number, y: number })]);
  return z.optional(
    z.object({
      name: z.string(),
      alt: z.optional(z.string()),
      fit: z.optional(z.enum(["cover", "contain"])),
      focus: z.optional(point),
      pan: z.optional(point),
    }),
  );
}
