// What the schemas of YAML files share.
import * as z from "zod";

/** YAML reads `title: 1984` as a number, but the writer meant the text. */
export const textOr = (error?: string): z.ZodType<string> =>
  z.union([z.string(), z.number().transform(String)], { error });

export const text = textOr("expected text");

/** One item may be written without the brackets of a list. */
export const oneOrMany = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.union([z.array(item), item.transform((one) => [one])]);
