import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import type { Mistake } from "../../compiler/diagnostics/diagnostic.ts";

/** Loaded on demand, so that no command pays for another's imports. */
const SUBCOMMANDS = new Map<
  string,
  () => Promise<{ register(program: Command): void }>
>([
  ["init", () => import("./init.ts")],
  ["build", () => import("./build.ts")],
  ["play", () => import("./play.ts")],
  ["check", () => import("./check.ts")],
  ["map", () => import("./map.ts")],
  ["ids", () => import("./ids.ts")],
  ["rename", () => import("./rename.ts")],
  ["translate", () => import("./translate.ts")],
  ["voice", () => import("./voice.ts")],
  ["confirm", () => import("./confirm.ts")],
  ["lsp", () => import("./lsp.ts")],
  ["record", () => import("./record.ts")],
  ["import", () => import("./import.ts")],
  ["pack", () => import("./pack.ts")],
]);

const program = new Command("paperstage")
  .description("Visual novels from Markdown")
  .version(createRequire(import.meta.url)("paperstage/package.json").version)
  .exitOverride();
const asked = SUBCOMMANDS.get(process.argv[2] ?? "");
for (const load of asked ? [asked] : SUBCOMMANDS.values())
  (await load()).register(program);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(
      process.env.PAPERSTAGE_DEBUG
        ? error
        : `error: ${inPlainWords((error as Error).message)}`,
    );
    // By shape, because it may be Astro's, or have come from another thread.
    const { hint } = error as Partial<Mistake>;
    if (hint) console.error(`  hint: ${hint}`);
    process.exitCode = 1;
  }
}

/** Node words a failure of the disk as `ENOENT: no such file or directory, open 'a.json'`. */
function inPlainWords(message: string): string {
  return message.replace(/^E[A-Z]+: (.+?), \w+ '(.+)'$/, "Cannot use $2: $1.");
}
