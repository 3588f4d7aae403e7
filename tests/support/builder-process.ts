// The process that builder.ts starts. It answers each request with what went wrong, if anything did.
import { format } from "node:util";
import { buildFolder } from "../../plugins/site/astro/build-folder.ts";

process.on("disconnect", () => process.exit());
process.on("message", async ({ dir, out }: { dir: string; out: string }) => {
  const printed: string[] = [];
  console.error = (...parts) => printed.push(format(...parts));
  try {
    await buildFolder(dir, out);
    process.send!("");
  } catch (error) {
    process.send!([...printed, format(error)].join("\n"));
  }
});
