import { StoryFault } from "./fault.ts";
import { evaluateAll } from "./perform.ts";
import type { OpOf, Target } from "./program.ts";
import type { Run } from "./run.ts";
import { changeScreen, EMPTY_SCREEN, type Screen } from "./screen.ts";
import type { Frame, PendingCall } from "./state.ts";
import type { Value } from "./values.ts";

/** The limit on calls in progress, and on calls waiting in one queue. */
const MAX_CALL_DEPTH = 200;

export function jump(run: Run, target: Target): void {
  // Inside a call, `here` lasts as long as the call, through any jumps.
  if (run.stack.length === 0 && target.file !== run.file) endScoped(run);
  run.goTo(target);
}

export function call(run: Run, op: OpOf<"call" | "interject" | "queue">): void {
  const pending: PendingCall = {
    site: run.at,
    target: op.target,
    args: evaluateAll(run, op.args),
  };
  if (op.op === "queue") {
    const { queue = [] } = run.duties;
    limitDepth(queue.length, "queued");
    run.duties = { ...run.duties, queue: [...queue, pending] };
    run.index++;
  } else if (op.op === "interject") {
    enter(run, pending, { screen: run.screen });
    replaceScreen(run, "interject", {
      ...EMPTY_SCREEN,
      looks: run.screen.looks,
    });
  } else {
    enter(run, pending);
  }
}

/** At `return` or the end of a file. False when there is nowhere left to go. */
export function leave(run: Run): boolean {
  endScoped(run);
  const [queued, ...queue] = run.duties.queue ?? [];
  if (queued) {
    run.duties = queue.length > 0 ? { queue } : {};
    enter(run, queued, { back: run.at });
    return true;
  }

  const frame = run.stack.at(-1);
  if (!frame) return false;
  run.stack = run.stack.slice(0, -1);
  run.duties = frame.duties;
  for (const [name, value] of Object.entries(frame.saved)) run.set(name, value);
  if (frame.screen) replaceScreen(run, "restore", frame.screen);
  run.file = (frame.back ?? frame.site).file;
  run.index = frame.back?.index ?? frame.site.index + 1;
  return true;
}

function enter(
  run: Run,
  { site, target, args }: PendingCall,
  extras?: Partial<Frame>,
): void {
  limitDepth(run.stack.length, "nested");
  const saved: Record<string, Value> = {};
  for (const [name, value] of Object.entries(args)) {
    saved[name] = run.get(name);
    run.set(name, value);
  }
  run.stack = [...run.stack, { site, duties: run.duties, saved, ...extras }];
  run.duties = {};
  run.goTo(target);
}

function limitDepth(depth: number, how: string): void {
  if (depth >= MAX_CALL_DEPTH)
    throw new StoryFault(
      "calls-too-deep",
      `More than ${MAX_CALL_DEPTH} calls are ${how}.`,
    );
}

function endScoped(run: Run): void {
  const { scoped, ...duties } = run.duties;
  if (!scoped) return;
  run.duties = duties;
  replaceScreen(run, "restore", changeScreen(run.screen, scoped));
}

function replaceScreen(
  run: Run,
  command: "interject" | "restore",
  screen: Screen,
): void {
  run.screen = screen;
  run.emit({ command, args: {}, screen });
}
