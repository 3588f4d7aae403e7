import { siteUrl } from "../delivery/fetch-json.ts";
import { QUESTIONS_PATH, type Questions } from "./protocol.ts";

/** Rejects with a message for the writer. */
export async function ask<Name extends keyof Questions>(
  name: Name,
  query: Parameters<Questions[Name]>[0],
): Promise<ReturnType<Questions[Name]>> {
  const search = new URLSearchParams(query as Record<string, string>);
  const response = await fetch(siteUrl(`${QUESTIONS_PATH}${name}?${search}`));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
