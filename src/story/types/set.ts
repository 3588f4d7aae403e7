// Distinct texts, in the order in which they were added.
import type { Declared, ValueType } from "../values.ts";
import { type as text } from "./string.ts";

export const type: ValueType<readonly string[]> = {
  fit: (value, variable) =>
    Array.isArray(value) &&
    value.every((member) => text.fit(member, variable) !== undefined)
      ? [...new Set<string>(value)]
      : undefined,
  parse: (text) => text.split(/\s*,\s*/).filter(Boolean),
  print: (members, language) => new Intl.ListFormat(language).format(members),
  merge(stored, given, { merge }, before = []) {
    const stays = (member: string): boolean =>
      given.includes(member) || !(merge === "min" || before.includes(member));
    const added = given.filter((member) => !before.includes(member));
    return [
      ...new Set([...stored.filter(stays), ...(merge === "min" ? [] : added)]),
    ];
  },
};

export const declared: Declared = {
  noun: "a set",
  empty: [],
  isWritten: Array.isArray,
  limits: "values",
  literal: (members: string[]) => ["set", [...members]],
  provedAs: "members",
};
