// Takes the game in progress to a new version of the site, when the page is out of date or a deploy has removed a file that it needs.
import { createEffect, createMemo, on, untrack } from "solid-js";
import { updateReady } from "../../offline/index.ts";
import { canReopenNewer, isOutdated } from "../../offline/registration.ts";
import { handover, reopen, setHandover } from "../../offline/reopening.ts";
import type { Saves } from "../../saves/index.ts";
import { UNSAVED } from "../../saves/storage/slot-list.ts";
import type { Store } from "../../saves/storage/store.ts";
import { Playthrough, type Moment } from "../../story/playthrough.ts";
import { begin, type State } from "../../story/state.ts";
import type { Alert } from "../notices.ts";
import type { Runtime, Saving } from "../runtime.ts";
import { words } from "./words.ts";
import { words as offlineWords } from "../../offline/words.ts";
import { t } from "../../locale/first-words.ts";

/** Outside the rotation, since a game may have no autosaves. */
const SLOT = "auto-0";
const DOWNLOAD_ALERTS = ["download", "art"];

/** Call it before the saves are opened. */
export function unpackUnwritten(store: Store): void {
  const { unwritten = [], fault } = handover() ?? {};
  for (const [key, text] of unwritten) store.unwritten.set(key, text);
  store.fault ??= fault;
}

/** Offers Update to a player who left the title before it could, and in the place of a Retry that may never work. */
export function offerUpdates(
  runtime: Runtime,
  saves: Saves,
  saving: Saving,
): void {
  const { notices, session, store } = runtime;

  function update(): void {
    const playing = saving.canSave() ? session.playthrough() : undefined;
    const slot = playing && (saves.save(SLOT, playing) ? SLOT : UNSAVED);
    reopen({ slot, unwritten: store.unwritten, fault: store.fault });
  }
  const offer: Alert = {
    text: () => `${t("downloadFailed")} ${offlineWords("offline.update")}`,
    action: { label: () => offlineWords("offline.updateNow"), run: update },
  };

  const isPlaying = createMemo(() => !!session.playthrough());
  createEffect(
    on(isPlaying, (now) => {
      notices.alert("update");
      if (now && !updateReady()) void offerIfOutdated();
    }),
  );
  async function offerIfOutdated(): Promise<void> {
    if ((await isOutdated()) && isPlaying() && !isShown(offer))
      notices.alert("update", {
        ...offer,
        text: () => offlineWords("offline.update"),
      });
  }

  const isShown = (alert: Alert): boolean =>
    notices.alerts().some(([, other]) => other === alert);
  const examined = new WeakSet([offer]);
  async function examine(kind: string, alert: Alert): Promise<void> {
    examined.add(alert);
    if (!(await canReopenNewer()) || !isShown(alert)) return;
    notices.alert("update");
    notices.alert(kind, isShown(offer) ? undefined : offer);
  }
  createEffect(() => {
    for (const [kind, alert] of notices.alerts())
      if (DOWNLOAD_ALERTS.includes(kind) && !examined.has(alert))
        void examine(kind, alert);
  });
}

/** Goes on where the page before this one was left. */
export function resumeAfterUpdate(
  runtime: Runtime,
  saves: Saves,
  saving: Saving,
): void {
  if (!handover()) return;
  const { slot, opening } = handover()!;
  setHandover();
  runtime.settings.reload();

  runtime.notices.attempt("load", async () => {
    await runtime.languageArriving();
    const isPlaying = (): boolean => !!untrack(runtime.session.playthrough);
    if (isPlaying()) return;
    if (opening) await playAgain(runtime, opening);
    if (!slot) return;
    await saving.load(slot);
    // A save that was refused is kept.
    if (slot === SLOT && isPlaying()) {
      saves.remove(SLOT);
      saving.autosave();
    }
  });
}

/** With the same luck and the same presses. No save was made, so there is nothing to align the two stories by. */
async function playAgain(runtime: Runtime, opening: Moment[]): Promise<void> {
  const { seed, vars, at, rest } = opening[0]!.state;
  const section = rest.type === "start" ? rest.section : undefined;
  const story = runtime.story();
  const again = new Playthrough(
    story,
    begin(story.game, { seed, vars, entry: { file: at.file, section } }),
  );
  runtime.journal.follow(again);
  for (const { input } of opening)
    if (input && (await again.send(input)).type !== "rest") break;
  if (again.state.rest.type === "start") return;

  const lineOf = ({ messages }: State): unknown => messages.at(-1)?.id;
  if (lineOf(again.state) !== lineOf(opening.at(-1)!.state))
    runtime.notices.alert("load", { text: () => words("load.moved") });
  runtime.system.resume(again.history);
}
