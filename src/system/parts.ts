// What the system is made of. Only a small core is here before the first line; `late` and `stage` follow it.
import { createSignal, type Setter } from "solid-js";
import { isServer } from "solid-js/web";
import { config, site } from "../delivery/index.ts";
import { remember } from "../delivery/remember.ts";
import { isPreview } from "../dev/preview.ts";
import { createJournal, type Journal } from "../saves/trace/journal.ts";
import {
  openStore,
  readSettings,
  writeSettings,
  type Store,
} from "../saves/storage/store.ts";
import type { Stage } from "../stage/types.ts";
import { createLanguages, type Languages } from "./language.ts";
import type { Late } from "./late/index.ts";
import { createModeStack, type ModeStack } from "./mode-stack.ts";
import { modeGraph } from "./modes.ts";
import { createNotices, type Notices } from "./notices.ts";
import { createReading, type Reading } from "./reading.ts";
import { createSession, type Session } from "./session.ts";
import { createSettings, type Settings } from "./settings.ts";

export interface Parts extends Languages {
  store: Store;
  journal: Journal;
  settings: Settings;
  notices: Notices;
  stack: ModeStack;
  session: Session;
  reading: Reading;
  /** Whether the page is in sight. */
  visible(): boolean;
  stage(): Stage | undefined;
  setStage: Setter<Stage | undefined>;
  late(): Late | undefined;
  fetchLate(): Promise<Late>;
  /** Runs the task at once if the late code has arrived, and otherwise fetches it first. */
  withLate(name: string, task: (late: Late) => unknown, quietly?: true): void;
}

export function createParts(makeLate: () => Promise<Late>): Parts {
  const [stage, setStage] = createSignal<Stage>();
  const [late, setLate] = createSignal<Late>();
  const [visible, setVisible] = createSignal(true);
  if (!isServer)
    document.addEventListener("visibilitychange", () =>
      setVisible(!document.hidden),
    );

  const store = openStore(
    site.edition.game.id,
    isServer || isPreview() ? null : undefined,
  );
  const settings = createSettings(config.settings ?? {}, {
    read: () => readSettings(store),
    write: (name, value) => writeSettings(store, { [name]: value }),
  });
  const journal = createJournal();
  const notices = createNotices();
  const session = createSession(journal, notices);

  const fetchLate = remember(async () => setLate(await makeLate()));

  return {
    store,
    journal,
    settings,
    notices,
    stack: createModeStack(modeGraph(config)),
    session,
    reading: createReading(settings, stage),
    ...createLanguages({ store, notices, session, fetchLate }),
    visible,
    stage,
    setStage,
    late,
    fetchLate,
    withLate: (name, task, quietly) =>
      notices.attempt(
        name,
        async () => task(late() ?? (await fetchLate())),
        quietly,
      ),
  };
}
