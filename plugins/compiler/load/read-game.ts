// From game.yaml and the game's config to the declarations that every scene is compiled against.
import type { GameConfig } from "../../../src/config/index.ts";
import type {
  Character,
  Game,
  Look,
  Rename,
} from "../../../src/story/program.ts";
import { builtInCommands } from "../../../src/story/commands/index.ts";
import { mapValues, own } from "../../../src/story/values.ts";
import {
  attempt,
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { characterArt } from "../project/asset-index.ts";
import { codeOf, type Context } from "../project/context.ts";
import { declareVariables } from "../scene/expressions/declarations.ts";
import { compileQuoted } from "../scene/expressions/interpolation.ts";
import { declareFunctions } from "../scene/expressions/game-functions.ts";
import {
  gameScope,
  lookUp,
  variablesOf,
  type Scope,
} from "../scene/expressions/scope.ts";
import { gameSchema, type GameFile } from "../project/game-schema.ts";
import { defaultLook, layeredOf } from "../project/layers.ts";
import { readYaml } from "../project/read-yaml.ts";
import { collectionChecks } from "./check-collections.ts";

export const GAME_FILE = /^game\.ya?ml$/i;

export interface GameReading {
  gameFile: GameFile;
  /** Its `start` and `hash` are set in linking. */
  game: Game;
  context: Context;
  /** False when the file could not be read, so that what scenes say of its names cannot be judged. */
  isValid: boolean;
  placeInGameFile(path: readonly PropertyKey[]): Place;
  diagnostics: Diagnostic[];
}

export function readGame(
  text: string,
  name: string,
  assets: ReadonlyMap<string, string>,
  config: GameConfig,
): GameReading {
  const { data, diagnostics, placeOf, hasPoint } = readYaml(
    text,
    `content/${name}`,
    gameSchema,
  );
  const art = characterArt(assets);
  const gameFile = data ?? gameSchema.parse({});
  const keys = {
    characters: Object.keys(gameFile.characters),
    items: Object.keys(gameFile.items),
    glossary: Object.keys(gameFile.glossary),
    achievements: Object.keys(gameFile.achievements),
  };
  const declare = (
    written: GameFile["vars"] = {},
    prefix: string,
    path: string[],
  ): Game["vars"] =>
    declareVariables(written, {
      prefix,
      keys,
      hasPoint: (key) => hasPoint([...path, key]),
      report: (mistake, key) =>
        diagnostics.push(mistake.at(placeOf([...path, key]))),
    });

  const cast = Object.entries(gameFile.characters);
  const vars: Game["vars"] = Object.assign(
    declare(gameFile.vars, "", ["vars"]),
    ...cast.map(([key, { vars }]) =>
      declare(vars, `${key}.`, ["characters", key, "vars"]),
    ),
    declare(gameFile.meta, "meta.", ["meta"]),
  );
  const functions = declareFunctions(
    gameFile.functions,
    variablesOf(vars),
    (key, work) => attempt(diagnostics, placeOf(["functions", key]), work),
  );
  const scope: Scope = {
    ...gameScope({ vars, functions, language: gameFile.language }),
    nextStream: () => "#name",
  };
  gameFile.expose.forEach((name, at) =>
    attempt(diagnostics, placeOf(["expose", at]), () => lookUp(name, scope)),
  );
  for (const [path, check] of collectionChecks(gameFile, scope))
    attempt(diagnostics, placeOf(path), check);

  const characters: Game["characters"] = {};
  const layered: Context["layered"] = {};
  for (const [
    key,
    { name = key, color, outfit, face, layers, looks },
  ] of cast) {
    if (layers) layered[key] = layeredOf(key, layers, looks, own(art, key));
    const look = layers
      ? defaultLook(layers)
      : firstLook(own(art, key) ?? [], { outfit, face });
    const character: Character = {
      name,
      ...(color && { color }),
      ...(look && { look }),
      ...(layers && { layered: true }),
    };
    characters[key] = character;
    attempt(diagnostics, placeOf(["characters", key, "name"]), () => {
      if (key === "meta") throw reservedKey();
      if (key.includes("-") && gameFile.characters[key]!.vars)
        throw hyphenatedKey(key);
      character.name = compileQuoted(name, scope);
    });
  }

  const renames = gameFile.renames.map(
    ({ to, ...thing }) => [...Object.entries(thing)[0]!, to] as Rename,
  );
  const { id = "", title, language, saveVersion } = gameFile;
  return {
    gameFile,
    game: {
      id,
      title,
      language,
      start: "",
      saveVersion,
      ...(renames.length > 0 && { renames }),
      hash: "",
      characters,
      vars,
    },
    context: {
      language,
      vars,
      functions,
      keys,
      names: mapValues(gameFile.characters, ({ name }, key) => name ?? key),
      itemNames: mapValues(gameFile.items, ({ name }) => name),
      art,
      layered,
      wordlikeMusic: Object.keys(builtInCommands.get("music")!.params!).filter(
        (word) => assets.has(`music/${word}`),
      ),
      positions: gameFile.positions,
      motions: mapValues(gameFile.motions, ({ loop }) =>
        loop ? "loop" : "once",
      ),
      styles: Object.keys(gameFile.styles),
      transitions: Object.keys(config.transitions ?? {}),
      ...codeOf(config),
    },
    isValid: data !== undefined,
    placeInGameFile: placeOf,
    diagnostics,
  };
}

/** What is declared; failing that `neutral`, or the first picture. */
export function firstLook(
  art: string[],
  declared: Look = {},
): Look | undefined {
  const sprites = art
    .filter((name) => !/^side(\/|$)/.test(name))
    .map((name): Look => {
      const [first, second] = name.split("/");
      return second ? { outfit: first, face: second } : { face: first };
    })
    .filter(({ outfit }) => !declared.outfit || outfit === declared.outfit)
    .sort((a, b) => Number(!!a.outfit) - Number(!!b.outfit));
  const wanted = declared.face ?? "neutral";
  const found = sprites.find(({ face }) => face === wanted) ?? sprites[0];
  const outfit = declared.outfit ?? found?.outfit;
  const face = declared.face ?? found?.face;
  return face || outfit
    ? { ...(outfit && { outfit }), ...(face && { face }) }
    : undefined;
}

function reservedKey(): Mistake {
  return new Mistake(
    "bad-setting",
    "`meta` names the variables that outlast a playthrough, so no character can have it as a key.",
    "Choose another key, and keep the name under `name`.",
  );
}

function hyphenatedKey(key: string): Mistake {
  return new Mistake(
    "bad-setting",
    `An expression would read the hyphen in \`${key}\` as a minus, so its variables could not be used.`,
    `Write the key as \`${key.replaceAll("-", "_")}\`.`,
  );
}
