// Takes out of converted steps what a person would not have written: copies, and values that nothing reads.
import { allSteps, type Scope, type Step } from "./scope.ts";

const WORD = /[\p{L}\p{N}_.]+/gu;

function codeOf(step: Step): string {
  if ("command" in step) return step.command.replace(/^\S+ = /, "");
  if ("test" in step) return step.test;
  if ("loop" in step) return step.loop;
  if ("section" in step) return step.args.join();
  return "script" in step ? step.script : "";
}

function rewrite(
  steps: Step[],
  change: (step: Step) => Step | undefined,
): Step[] {
  return steps.flatMap((given): Step[] => {
    const step = change(given);
    if (!step) return [];
    if ("loop" in step) return [{ ...step, body: rewrite(step.body, change) }];
    if (!("test" in step)) return [step];
    const [yes, no] = [rewrite(step.yes, change), rewrite(step.no, change)];
    return yes.length + no.length > 0 ? [{ ...step, yes, no }] : [];
  });
}

/** `kept` is code that comes after the steps, and may read their temporaries. */
export function tidy(steps: Step[], scope: Scope, kept = ""): Step[] {
  const { work } = scope;
  if (work.temporaries.size === 0) return rewrite(steps, (step) => step);
  const all = allSteps(steps);
  const read = new Set(
    [kept, ...all.map(codeOf)].flatMap((code) => code.match(WORD) ?? []),
  );
  const writes = all.flatMap((step) => ("sets" in step ? [step] : []));
  const isDead = (step: Step): boolean =>
    "sets" in step &&
    work.temporaries.has(step.sets!) &&
    !read.has(step.sets!) &&
    !step.command.startsWith("input ");
  if (all.some(isDead))
    return tidy(
      rewrite(steps, (step) => (isDead(step) ? undefined : step)),
      scope,
      kept,
    );

  const leaves = all.some((step) => "script" in step || "section" in step);
  const copy = writes.find(
    ({ sets, copies }) =>
      !leaves &&
      copies &&
      work.temporaries.has(sets!) &&
      !kept.includes(sets!) &&
      writes.filter((it) => it.sets === sets || it.sets === copies).length ===
        1,
  );
  if (!copy) return rewrite(steps, (step) => step);
  const put = (code: string): string =>
    code.replace(WORD, (word) =>
      word.replace(/^[^.]+/, (name) =>
        name === copy.sets ? copy.copies! : name,
      ),
    );
  const shorter = rewrite(steps, (step) => {
    if (step === copy) return undefined;
    if ("test" in step) return { ...step, test: put(step.test) };
    if ("loop" in step) return { ...step, loop: put(step.loop) };
    if (!("command" in step)) return step;
    const copies = step.copies && put(step.copies);
    return { ...step, command: put(step.command), copies };
  });
  return tidy(shorter, scope, kept);
}
