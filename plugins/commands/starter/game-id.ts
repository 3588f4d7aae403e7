import { randomBytes } from "node:crypto";

/** Games on one host share its storage, so two with the same name must still differ. */
export function newGameId(name: string): string {
  const words =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "game";
  return `${words.slice(0, 60)}-${randomBytes(4).toString("hex")}`;
}
