import { Command, CommanderError } from "commander";
import { Mistake } from "../diagnostics/diagnostic.ts";

/** Each subcommand's action loads its own code, so that no command pays for another's imports. */
const SUBCOMMANDS: ((program: Command) => void)[] = [];

const program = new Command("paperstage")
  .description("Visual novels from Markdown")
  .exitOverride();
for (const register of SUBCOMMANDS) register(program);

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
        : `error: ${(error as Error).message}`,
    );
    if (error instanceof Mistake) console.error(`  hint: ${error.hint}`);
    process.exitCode = 1;
  }
}
