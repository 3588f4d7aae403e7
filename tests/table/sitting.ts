import { readFileSync } from "node:fs";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { addTable } from "../../plugins/compiler/tables/compile.ts";
import { Board, prepare } from "../../src/table/board.ts";
import { legalIntents } from "../../src/table/legal.ts";
import { GAME_YAML } from "../support/game.ts";

export const sampleManifest = (name) =>
  readFileSync(
    new URL(`../../content/tables/${name}.yaml`, import.meta.url),
    "utf8",
  );

/** With the variables that the sample's reading writes. */
export const TABLE_YAML = GAME_YAML.replace(
  "meta:",
  "  past: none\n  present: none\n  future: none\nmeta:",
);

const STORY = "`play cards into player`\n\nIt was {player}.\n\n`ending over`\n";

/** A game that starts at the table, with the outcome in `player`. */
export function gameWith(manifest, config = {}, story = STORY) {
  const file = "tables/cards.yaml";
  return projectFromSources(
    { "game.yaml": TABLE_YAML, "start.md": story, [file]: manifest },
    config,
    (project) => addTable(project, file),
  );
}

export function tableOf(project) {
  const { data, rules } = project.tables.get("cards");
  return { rules, table: prepare(data, project.config.tableFunctions) };
}

/** Plays a table through the real story machine. */
export function sitAt(manifest, { config = {}, seed = 1 } = {}) {
  const project =
    typeof manifest === "string" ? gameWith(manifest, config) : manifest;
  const player = new Player(project, { seed });
  player.read();
  const { table } = tableOf(project);
  const sitting = {
    player,
    table,
    get state() {
      return player.state.rest.table;
    },
    get board() {
      return new Board(table, sitting.state);
    },
    get legal() {
      return legalIntents(sitting.board);
    },
    /** What `say` said in the last step. */
    get said() {
      return sitting.state.log.flatMap(({ type, text }) =>
        type === "say" ? text : [],
      );
    },
    /** Gives the reason for a refusal, or the message of a fault. */
    act(action) {
      const result = player.playthrough.send({ type: "act", action });
      return result.reason ?? result.fault?.message;
    },
    move: (part, path, index) =>
      sitting.act({ type: "move", part, path, index }),
    turn: (part, facing) => sitting.act({ type: "face", part, facing }),
    use: (ability, part) => sitting.act({ type: "activate", ability, part }),
    answer: (value) => sitting.act({ type: "answer", value }),
    pass: () => sitting.act({ type: "pass" }),
  };
  return sitting;
}

export const SANDBOX = `
paths: { deck: { shape: stack, facing: back }, row: {}, box: { away: true } }
parts: { a: {}, b: {}, c: {}, d: {} }
`;
/** A sandbox with one button, which runs these effects. */
export const button = (effects, more = "") =>
  `${SANDBOX}${more}\nabilities:\n  go: { on: activated, do: [${effects}] }`;
