import { Option, type Command } from "commander";
import { printable } from "../../compiler/diagnostics/report.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";
import { splitExtension } from "../../compiler/project/asset-index.ts";
import { diskReader } from "../../compiler/project/content-reader.ts";
import { RENAMED_KINDS } from "../../compiler/project/game-schema.ts";
import type { Project } from "../../compiler/project/project.ts";
import type { Name } from "../../editor/names/occurrence.ts";
import { planRename, withDrafts } from "../../editor/rename/plan.ts";
import { refusal } from "../../editor/rename/renaming.ts";
import { isMedia, namesOfKind } from "../../editor/rename/request.ts";
import { writePlan } from "../../editor/rename/write.ts";
import { loadPlayable } from "./load-playable.ts";

type Word = (typeof RENAMED_KINDS)[number];

const kindOf = (word: Word): Name["kind"] => (word === "file" ? "scene" : word);

interface Options {
  kind?: Word;
  dryRun?: boolean;
}

function findName(project: Project, written: string, only?: Word): Name {
  const typed = written.normalize().replace(/^(\.\/)?content\//, "");
  const name = isMedia(typed) ? splitExtension(typed)[0] : typed;
  const known = (only ? [only] : RENAMED_KINDS).map(
    (word) => [word, namesOfKind(project, kindOf(word))] as const,
  );
  const words = known.flatMap(([word, all]) => (all.has(name) ? word : []));
  if (words.length === 1) return { kind: kindOf(words[0]!), name };
  if (words.length > 1)
    throw refusal(
      `\`${name}\` is the name of more than one thing.`,
      `Add ${words.map((word) => `--kind ${word}`).join(" or ")}.`,
    );
  const names = known.flatMap(([, all]) => [...all]);
  const longer = names.find((it) => it.split(/[/#:.]/).at(-1) === name);
  throw refusal(
    `Nothing in the game is called \`${name}\`.`,
    longer
      ? `Did you mean \`${longer}\`?`
      : suggest(
          name,
          names,
          "Write its full name, as in `mio.trust`, `day.md#morning` or `backgrounds/pier`.",
        ),
  );
}

export function register(program: Command): void {
  program
    .command("rename")
    .description("rename something everywhere, so that players' saves follow")
    .argument("<old>", "coins, mio, day.md, day.md#morning, backgrounds/pier")
    .argument("<new>", "the new name; for a section, its new heading")
    .argument("[dir]", "the folder that holds content/", ".")
    .addOption(
      new Option(
        "--kind <kind>",
        "what it is, if two things have the name",
      ).choices(RENAMED_KINDS),
    )
    .option("--dry-run", "write nothing, and list what would change")
    .action(async (old: string, to: string, dir: string, options: Options) => {
      const { kind, dryRun } = options;
      const game = await loadPlayable(dir);
      if (!game) return;
      const reader = diskReader(game.dir);
      const name = findName(await withDrafts(game, reader), old, kind);
      const plan = await planRename(game, reader, { ...name, to });
      if (!dryRun) await writePlan(game.dir, plan);

      const lines = [
        ...[...plan.texts.keys()].map((file) => `edit ${file}`),
        ...[...plan.moves].map(([from, to]) => `move ${from} to ${to}`),
        ...plan.notes.map((note) => `note: ${note}`),
        dryRun
          ? "Nothing was written."
          : `Renamed ${name.name}. Players' saves will follow it.`,
      ];
      console.log(printable(lines.join("\n")));
    });
}
