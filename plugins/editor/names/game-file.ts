// Which entries of game.yaml name something.
import type { Project } from "../../compiler/project/project.ts";
import { scalarsOf, type YamlPath } from "../text/yaml.ts";
import { keysOf, namesIn, type Meaning } from "./in-yaml.ts";
import type { Occurrence } from "./occurrence.ts";

type Rule = Meaning | ((path: string[], game: Project) => Meaning | undefined);

const inFolder = (folder: string): Meaning => ({
  is: "asset",
  prefix: `${folder}/`,
});

/** `*` is any one key. `characters/mio` is the value there, and `characters/mio:` the key. */
const RULES: Record<string, Rule> = {
  "vars/*:": { is: "variable", defines: true },
  "meta/*:": { is: "variable", prefix: "meta.", defines: true },
  "characters/*/vars/*:": ([, who]) => ({
    is: "variable",
    prefix: `${who}.`,
    defines: true,
  }),
  "characters/*:": { is: "character", defines: true },
  "items/*:": { is: "item", defines: true },
  "glossary/*:": { is: "term", defines: true },
  "achievements/*:": { is: "achievement", defines: true },

  "expose/*|inventory(/*)?|meters/*(:|/if)": { is: "variable" },
  "vars/*/default(/*)?": ([, name], game) => keysOf(game, name!),
  "meta/*/default(/*)?": ([, name], game) => keysOf(game, `meta.${name}`),
  "characters/*/vars/*/default(/*)?": ([, who, , name], game) =>
    keysOf(game, `${who}.${name}`),
  "characters/*(/name)?": { is: "text" },
  "functions/*": ([, heading]) => ({
    is: "code",
    parameters: heading!.split(/[\s(),]+/).slice(1),
  }),

  "start|entries/*|(replays|chapters)/*/at": { is: "place" },

  "titleScreen/background": inFolder("backgrounds"),
  "titleScreen/music": inFolder("music"),
  "characters/*/typing": inFolder("sounds"),
  "pictures/*|descriptions/*:": { is: "asset" },
  "icon|shareImage|titleScreen/(logo|splash(/*)?)|*/*/picture": {
    is: "picture",
  },
  "characters/*/layers/*(/default|/(blink|talk)(/*:?)?)?": ([, who, , layer]) =>
    inFolder(`characters/${who}/${layer}`),
  "characters/*/(face|outfit|looks/*)": ([, who]) => ({
    is: "look",
    who: who!,
  }),
};

const PATTERNS = Object.entries(RULES).map(
  ([pattern, rule]) =>
    [new RegExp(`^(${pattern.replaceAll("*", "[^/:]+")})$`), rule] as const,
);

export function meaningInGameFile(
  project: Project,
  { path, isKey }: YamlPath,
): Meaning | undefined {
  const keys = path.map((key) => key.replaceAll("/", "_"));
  const address = keys.join("/") + (isKey ? ":" : "");
  const [, rule] = PATTERNS.find(([pattern]) => pattern.test(address)) ?? [];
  return typeof rule === "function" ? rule(path, project) : rule;
}

export function inGameFile(
  project: Project,
  file: string,
  text: string,
): Occurrence[] {
  return scalarsOf(text, file).flatMap((scalar) => {
    const meaning = meaningInGameFile(project, scalar);
    return meaning ? namesIn(project, scalar, meaning) : [];
  });
}
