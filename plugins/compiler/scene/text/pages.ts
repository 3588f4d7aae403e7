// `page phone` and `page letter`, before a quote.
import type { Page } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import type { Context } from "../../project/context.ts";
import { characterKey } from "../commands/names.ts";
import type { Compilation } from "../compilation.ts";
import { malformed } from "../expressions/assignment.ts";

export interface PageSetting {
  page: Page;
  /** Whose phone it is, where the writer has said. */
  owner?: string;
}

const PAGES = ["phone", "letter"];

export function readPage(compilation: Compilation, code: string): PageSetting {
  const { context } = compilation;
  const [, page, written] = /^(\S+)(?: +as +"?(.+?)"?)?$/.exec(code) ?? [];
  if (!page || (written && page === "letter"))
    throw malformed("page", "page phone as mio");
  if (page !== "phone" && page !== "letter")
    throw unknownWord(
      `There is no kind of page called \`${page}\`.`,
      page,
      PAGES,
    );
  compilation.features.add(page);
  if (!written) return { page };

  const owner = characterKey(context, written);
  if (!owner) {
    const message = `There is no character \`${written}\` to own the phone.`;
    throw unknownWord(message, written, Object.keys(context.names));
  }
  compilation.use("character", owner, written);
  return { page, owner };
}

/** Unless the writer names an owner, the phone is the player's: a character called so, or whose name the player gives. */
export function isSentBy(
  { names }: Context,
  { page, owner }: PageSetting,
  who: string | undefined,
): boolean {
  if (page !== "phone" || !who) return false;
  if (owner) return who === owner;
  return (
    /^(me|you|player)$/i.test(who) ||
    /^\{[^{}|｜]*\}$/.test(own(names, who) ?? "")
  );
}

export function needsQuote(): Mistake {
  return new Mistake(
    "bad-command",
    "No quote follows this `page`.",
    "Put it on the line before the text, and start each line of that with `> `.",
  );
}
