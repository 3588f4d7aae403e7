// Builds one game after another in a process that stays, since loading Astro is half the cost of a small build.
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

let builder: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

function start() {
  const file = path.join(import.meta.dirname, "builder-process.ts");
  const child = fork(file, { execArgv: [], stdio: "ignore" });
  child.on("exit", (code, signal) => {
    builder = undefined;
    child.emit("message", `The build's process ended with ${code ?? signal}.`);
  });
  child.unref();
  return child;
}

/** As `paperstage build DIR --out OUT`. It rejects with the errors that the build printed. */
export function buildInto(dir: string, out: string) {
  const built = queue.then(async () => {
    const child = (builder ??= start());
    child.channel!.ref();
    child.send({ dir, out });
    const [failure] = await once(child, "message");
    child.channel?.unref();
    if (failure) throw new Error(failure);
  });
  queue = built.catch(() => {});
  return built;
}
