// The services that the first line needs. `deferred` and `stage` arrive after it.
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
import type { StandIn } from "../stage/stand-in.ts";
import type { Stage } from "../stage/types.ts";
import { createLanguages, type Languages } from "./language.ts";
import { createModeStack, type ModeStack } from "./mode-stack.ts";
import { modes } from "./modes.ts";
import { createNotices, type Notices } from "./notices.ts";
import { createReading, type Reading } from "./reading.ts";
import type { Deferred } from "./runtime.ts";
import { createSession, type Session } from "./session.ts";
import { createSettings, type Settings } from "./settings.ts";

export interface Core extends Languages {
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
  /** What stands in for the stage until that has arrived. */
  standIn(): StandIn | undefined;
  setStandIn: Setter<StandIn | undefined>;
  deferred(): Deferred | undefined;
  fetchDeferred(): Promise<Deferred>;
  /** Runs the task at once if the deferred code has arrived, and otherwise fetches it first. */
  withDeferred(
    name: string,
    task: (deferred: Deferred) => unknown,
    quietly?: true,
  ): void;
}

export function createCore(makeDeferred: () => Promise<Deferred>): Core {
  const [stage, setStage] = createSignal<Stage>();
  const [standIn, setStandIn] = createSignal<StandIn>();
  const [deferred, setDeferred] = createSignal<Deferred>();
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

  const fetchDeferred = remember(async () => setDeferred(await makeDeferred()));

  return {
    store,
    journal,
    settings,
    notices,
    stack: createModeStack(modes),
    session,
    reading: createReading(settings, stage),
    ...createLanguages({ store, notices, session, fetchDeferred }),
    visible,
    stage,
    setStage,
    standIn,
    setStandIn,
    deferred,
    fetchDeferred,
    withDeferred: (name, task, quietly) =>
      notices.attempt(
        name,
        async () => task(deferred() ?? (await fetchDeferred())),
        quietly,
      ),
  };
}
