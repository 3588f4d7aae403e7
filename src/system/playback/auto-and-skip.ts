// Auto and the two kinds of skipping.
import { batch, createEffect, onCleanup } from "solid-js";
import { config } from "../../delivery/index.ts";
import type { Rest, State } from "../../story/state.ts";
import { ADVANCE } from "../../story/step.ts";
import { plainText } from "../../story/text.ts";
import { isSkipping } from "../narrative.ts";
import type { Runtime } from "../runtime.ts";
import { defineWords } from "../../locale/words.ts";

const SKIP_MS = 40;
/** Skipping to the next choice gives the page a turn this often. */
const SLICE_MS = 8;

function after(ms: number, task: () => void): void {
  const timer = setTimeout(task, ms);
  onCleanup(() => clearTimeout(timer));
}

/** A game may have a command of its own by that name. */
export const isCreditsRoll = (rest: Rest): boolean =>
  rest.type === "hold" &&
  rest.command === "credits" &&
  !config.commands?.some(({ name }) => name === "credits");

/** What there is to read before going on, or undefined where Auto has no press to make. */
function textToRead({ rest, messages }: State): string | undefined {
  if (rest.type === "line") return plainText(messages.at(-1)!.text);
  if (rest.type !== "hold") return undefined;
  const endsByItself =
    rest.command === "video" ||
    isCreditsRoll(rest) ||
    (rest.command === "pause" && rest.args.duration);
  return endsByItself ? undefined : String(rest.args.text ?? "");
}

export function runAutoAndSkip(
  runtime: Runtime,
  isRead: (id: string) => boolean,
): void {
  const { narrative, session, reading, settings, stage } = runtime;
  const isFree = (): boolean =>
    !!session.playthrough() && !narrative.paused() && !session.waiting();

  createEffect(() => {
    if (narrative.playMode() !== "auto" || !isFree() || narrative.hidden())
      return;
    const text = textToRead(session.state());
    if (text === undefined || reading.phase() === "revealing") return;
    const share = reading.shareShown();
    const isPause = reading.phase() === "waiting";
    const length = isPause && share === 1 ? 0 : share * [...text].length;
    // A recording begins only when the stage has arrived.
    const isSpeaking =
      settings.get("waitForVoice") &&
      (stage()?.speaking() ?? session.state().messages.at(-1)?.voice);
    if (!isPause && (stage()?.busy() || isSpeaking)) return;
    after(
      settings.get("autoDelay") + settings.get("autoCharacterDelay") * length,
      narrative.advance,
    );
  });

  /** Takes one step, and says whether another can follow at once. */
  function skip(): boolean {
    const state = session.state();
    const { rest, messages, screen } = state;
    const isUnread =
      rest.type === "line" &&
      !settings.get("skipUnread") &&
      !isRead(messages.at(-1)!.id);
    if (isUnread) runtime.notices.say(words("skipStopped"));
    if (isUnread || screen.skipOff || !/line|hold/.test(rest.type)) {
      narrative.setPlayMode("manual");
      return false;
    }
    session.send(ADVANCE);
    return session.state() !== state && isFree();
  }

  createEffect(() => {
    const mode = narrative.playMode();
    if (!isSkipping(mode) || !isFree()) return;
    const { rest } = session.state();
    if (mode === "skip")
      return after(/line|hold/.test(rest.type) ? SKIP_MS : 0, skip);
    after(0, () =>
      batch(() => {
        const end = performance.now() + SLICE_MS;
        while (skip() && performance.now() < end);
      }),
    );
  });
}

const words = defineWords({
  en: { skipStopped: "Skipping stops at unread text." },
  ja: { skipStopped: "未読の文章でスキップを止めました。" },
  zh: { skipStopped: "遇到未读文本，快进已停止。" },
  fr: { skipStopped: "L’avance rapide s’arrête au texte non lu." },
  es: { skipStopped: "El salto se detiene en el texto no leído." },
  de: { skipStopped: "Das Vorspulen hält bei ungelesenem Text an." },
  ar: { skipStopped: "يتوقف التخطي عند النص غير المقروء." },
});
