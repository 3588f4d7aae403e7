import { offer, vary } from "./branches.ts";
import { call, jump, leave } from "./calls.ts";
import { evaluate } from "./expression.ts";
import { extension } from "./extension.ts";
import { Missing } from "./fault.ts";
import {
  dress,
  evaluateAll,
  fillPlain,
  fillText,
  runCommand,
} from "./perform.ts";
import type { Op, OpOf } from "./program.ts";
import type { Run } from "./run.ts";
import type { Message, Rest } from "./state.ts";
import type { TableRules } from "./story.ts";
import type { Json } from "./values.ts";

/** Full-page text with no page break keeps this many messages on screen. */
const MAX_MESSAGES = 40;
const LINE: Rest = Object.freeze({ type: "line" });

/** Runs one op: it either moves on, or gives the rest at which the story now waits. */
export function execute(run: Run, op: Op): Rest | undefined {
  switch (op.op) {
    case "say":
      if (say(run, op)) return LINE;
      break;
    case "clear":
      if (run.messages.at(-1)?.page) run.messages = [];
      break;
    case "section":
      if (op.counted) {
        const key = `${run.file}#${op.name}`;
        run.mark(key, run.visits(key) + 1);
      }
      break;
    case "branch":
      break;
    case "set":
      run.set(op.name, evaluate(op.value, run));
      break;
    case "if":
      run.index = evaluate(op.test, run) ? run.index + 1 : op.else;
      return undefined;
    case "once":
      run.index = run.visits(op.id) > 0 ? op.else : run.index + 1;
      run.mark(op.id, 1);
      return undefined;
    case "goto":
      run.index = op.to;
      return undefined;
    case "jump":
      jump(run, op.target);
      return undefined;
    case "call":
    case "interject":
    case "queue":
      call(run, op);
      return undefined;
    case "switch":
    case "draw":
      return extension(op.op).perform!(run, op as never);
    case "return":
    case "end":
      if ("value" in op) return extension(op.op).perform!(run, op as never);
      return leave(run) ? undefined : { type: "ending", id: "end" };
    case "choice":
      return offer(run, op);
    case "cycle":
    case "sequence":
    case "random":
      vary(run, op);
      return undefined;
    case "input":
      return {
        type: "input",
        prompt: fillPlain(run, op.prompt),
        value: run.get(op.into),
        ...(run.variable(op.into).type === "decimal" && { decimal: true }),
      };
    case "command": {
      const args = runCommand(run, op.name, op.args);
      if (op.id) return { type: "hold", command: op.name, args };
      break;
    }
    case "component":
      return {
        type: "component",
        name: op.name,
        props: evaluateAll(run, op.props),
      };
    case "table":
      return sitAtTable(run, op, tableRules(run, op).start(run));
    case "ending":
      return {
        type: "ending",
        id: op.ending,
        ...(op.title && { title: fillPlain(run, op.title) }),
      };
  }
  run.index++;
  return undefined;
}

/** False when its conditions leave nothing to show. */
function say(run: Run, op: OpOf<"say">): boolean {
  if (op.look) dress(run, op.who!, op.look);
  const message: { -readonly [Key in keyof Message]: Message[Key] } = {
    id: op.id,
    text: fillText(run, op.text),
  };
  const voice = run.voice ?? op.voice;
  run.voice = undefined;
  if (message.text.length === 0) return false;
  const previous = run.messages[run.messages.length - 1];
  const joined = op.join && previous;

  const source =
    op.who === undefined && op.as === undefined ? joined || undefined : op;
  if (source?.who !== undefined) message.who = source.who;
  if (source?.also) message.also = source.also;
  const speaker = source === op ? nameOfSpeakers(run, op) : previous?.speaker;
  if (source && speaker !== undefined) message.speaker = speaker;
  if (voice) message.voice = voice;
  if (joined) message.join = true;
  const { caption, page, sent } = joined || op;
  if (caption) message.caption = caption;
  if (page) message.page = page;
  if (sent) message.sent = sent;

  const keepsEarlier = joined || (page && page === previous?.page);
  run.messages = keepsEarlier
    ? [...run.messages.slice(1 - MAX_MESSAGES), message]
    : [message];
  return true;
}

function nameOfSpeakers(run: Run, { who, also, as }: OpOf<"say">): string {
  const { characters } = run.story.game;
  let names = fillPlain(run, as ?? characters[who!]!.name);
  if (also && as === undefined)
    for (const key of also)
      names += ` & ${fillPlain(run, characters[key]!.name)}`;
  return names;
}

export function tableRules(run: Run, { name }: OpOf<"table">): TableRules {
  const rules = run.story.table(name);
  if (!rules) throw new Missing({ type: "table", name });
  return rules;
}

/** Rests at the table, or leaves it when its game is over. */
export function sitAtTable(
  run: Run,
  op: OpOf<"table">,
  table: Json,
): Rest | undefined {
  const outcome = tableRules(run, op).outcome(table);
  if (outcome === undefined) return { type: "table", name: op.name, table };
  if (op.into) run.set(op.into, outcome);
  run.index++;
  return undefined;
}
