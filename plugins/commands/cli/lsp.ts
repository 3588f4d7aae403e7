import { Writable } from "node:stream";
import type { Command } from "commander";

/** The standard output is the protocol's alone. What a game's config or plugins print, on any thread, goes to the log. */
function claimOutput(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({ write: (chunk, _, done) => write(chunk, done) });
}

export function register(program: Command): void {
  program
    .command("lsp")
    .description("the language server, on standard input and output")
    .option("--stdio", "changes nothing; some editors pass it")
    .action(async () => {
      const { createConnection } = await import("vscode-languageserver/node");
      const { serve } = await import("../../editor/server/serve.ts");
      serve(createConnection(process.stdin, claimOutput()));
    });
}
