import path from "node:path";
import { startPool } from "../../compiler/project/worker-pool.ts";

type Tasks = Record<string, (task: never) => unknown>;

export interface Thread<Module extends Tasks> {
  run<Name extends keyof Module & string>(
    name: Name,
    task: Parameters<Module[Name]>[0],
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
}

/** Runs the exports of a module beside this one, one at a time. It starts with its first task. */
export function threadOf<Module extends Tasks>(module: string): Thread<Module> {
  let pool: ReturnType<typeof startPool> | undefined;
  return {
    async run(name, task) {
      pool ??= startPool(path.join(import.meta.dirname, module), 1);
      return (await pool).run(task, { name });
    },
  };
}

/** Gives a way to ask for some work. What is asked while it runs makes it run once more. */
export function oneAtATime(
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () =>
    (waiting ??= running =
      running.then(() => {
        waiting = undefined;
        return work().catch(onError);
      }));
}
