// What the page shows around the story, as lines for a terminal.
import {
  carriedItems,
  shownMeters,
  type Entry,
} from "../../../src/delivery/collections.ts";
import { seenIn } from "../../../src/saves/storage/seen.ts";
import type { Commit } from "../../../src/story/playthrough.ts";
import type { State } from "../../../src/story/state.ts";
import { own } from "../../../src/story/values.ts";
import { collectionsOf } from "../../compiler/project/collections.ts";
import type { Project } from "../../compiler/project/project.ts";

const describe = ({ name, text }: Entry): string =>
  text ? `${name}: ${text}` : name;

/** Gives a function that tells of what a step unlocks for the first time in this run, and of the credits. */
export function followUnlocks(project: Project): (commit: Commit) => string[] {
  const { glossary, achievements, credits } = project.gameFile;
  const told = new Set<Entry>();
  const rolls = !project.config.commands?.some(
    ({ name }) => name === "credits",
  );
  return (commit) => {
    const { rest } = commit.state;
    const lines = seenIn(commit).flatMap(([kind, key]) => {
      const entry =
        kind === "terms"
          ? own(glossary, key)
          : kind === "achievements" && own(achievements, key);
      if (!entry || told.has(entry)) return [];
      told.add(entry);
      return `[${kind === "terms" ? "Glossary" : "Achievement"}] ${describe(entry)}`;
    });
    const isRoll = rolls && rest.type === "hold" && rest.command === "credits";
    return isRoll ? [...lines, project.game.title, ...credits] : lines;
  };
}

/** The inventory and the meters. */
export function describeStatus(project: Project, { vars }: State): string {
  const collections = collectionsOf(project);
  const lines = [
    ...carriedItems(collections, vars).map(
      ([item, count]) => `${count > 1 ? `${count} × ` : ""}${describe(item)}`,
    ),
    ...shownMeters(collections, vars).map(
      ({ name, variable, max }) =>
        `${name}: ${String(vars[variable])}${max === undefined ? "" : ` / ${max}`}`,
    ),
  ];
  return lines.map((line) => `  ${line}`).join("\n") || "  You carry nothing.";
}
