import { Match, Show, Switch, type JSX } from "solid-js";
import {
  applyUpdate,
  canInstall,
  download,
  install,
  offlineStatus,
  updateReady,
} from "../offline/index.ts";
import { formatUnit } from "./format.ts";
import { words } from "../offline/words.ts";
import "./notes.css";
import { narrowed } from "./narrowed.ts";

const when = narrowed(offlineStatus);

function Offer(props: {
  text: string;
  label: string;
  urgent?: true;
  onAccept(): void;
}): JSX.Element {
  return (
    <div class="note" role={props.urgent ? "alert" : "status"}>
      <p>{props.text}</p>
      <button class="button primary" onClick={() => props.onAccept()}>
        {props.label}
      </button>
    </div>
  );
}

export function DownloadNote(): JSX.Element {
  return (
    <Switch>
      <Match when={when("asking")}>
        {(status) => (
          <Offer
            text={words("offline.asking", {
              size: formatUnit(status().bytes / 1e6, "megabyte"),
            })}
            label={words("offline.download")}
            onAccept={download}
          />
        )}
      </Match>
      <Match when={when("storing")}>
        {(status) => (
          <label class="note">
            {words("offline.storing")}
            <progress value={status().done} max={status().total || 1} />
          </label>
        )}
      </Match>
      <Match when={when("failed")}>
        {(status) => (
          <Offer
            text={words(`offline.${status().reason}`)}
            label={words("offline.retry")}
            urgent
            onAccept={download}
          />
        )}
      </Match>
      <Match when={when("ready")}>
        <p class="note">{words("offline.ready")}</p>
      </Match>
    </Switch>
  );
}

/** Shown at the title only, so that none of it interrupts the story. */
export function OfflineNotes(): JSX.Element {
  return (
    <div class="notes">
      <Show when={updateReady()}>
        <Offer
          text={words("offline.update")}
          label={words("offline.updateNow")}
          onAccept={applyUpdate}
        />
      </Show>
      <DownloadNote />
      <Show when={canInstall()}>
        <button class="button" onClick={install}>
          {words("offline.install")}
        </button>
      </Show>
    </div>
  );
}
