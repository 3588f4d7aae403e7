import { createSignal } from "solid-js";
import { t } from "../locale/first-words.ts";

export interface Alert {
  /** A function, so that it follows the language. */
  text(): string;
  action?: { label(): string; run(): void };
}

export interface Notices {
  /** Failures, by kind. They stay until they are dismissed or put right. */
  alerts(): [kind: string, alert: Alert][];
  /** Without an alert, takes that kind away. */
  alert(kind: string, alert?: Alert): void;
  /** A passing remark. */
  status(): string;
  say(text: string): void;
  /**
   * Runs a task that downloads. A wait is shown, and a failure becomes an alert that offers Retry.
   * A later task of the same name replaces it.
   */
  attempt(name: string, task: () => Promise<unknown>, quietly?: true): void;
  /** The task is no longer wanted. */
  forget(name: string): void;
}

const STATUS_MS = 3000;
const NOTICEABLE_WAIT_MS = 400;

export function createNotices(): Notices {
  const [alerts, setAlerts] = createSignal<[string, Alert][]>([]);
  const [remark, setRemark] = createSignal("");
  const [waits, setWaits] = createSignal(0);
  const failed = new Map<string, () => void>();
  let remarkTimer: ReturnType<typeof setTimeout>;

  function alert(kind: string, next?: Alert): void {
    const others = alerts().filter(([other]) => other !== kind);
    if (next) setAlerts([...others, [kind, next]]);
    else if (others.length < alerts().length) setAlerts(others);
  }

  function forget(name: string): void {
    if (failed.delete(name) && failed.size === 0) alert("download");
  }

  async function attempt(
    name: string,
    task: () => Promise<unknown>,
    quietly?: true,
  ): Promise<void> {
    forget(name);
    let shown = false;
    const timer = setTimeout(() => {
      shown = !quietly;
      if (shown) setWaits((count) => count + 1);
    }, NOTICEABLE_WAIT_MS);
    try {
      await task();
    } catch (error) {
      if (import.meta.env.DEV) reportError(error);
      else console.warn(error);
      failed.set(name, () => attempt(name, task));
      alert("download", {
        text: () => t("downloadFailed"),
        action: {
          label: () => t("retry"),
          run: () => [...failed.values()].forEach((retry) => retry()),
        },
      });
    }
    clearTimeout(timer);
    if (shown) setWaits((count) => count - 1);
  }

  return {
    alerts,
    alert,
    status: () => (waits() > 0 ? t("loading") : remark()),
    say(text) {
      setRemark(text);
      clearTimeout(remarkTimer);
      remarkTimer = setTimeout(() => setRemark(""), STATUS_MS);
    },
    attempt,
    forget,
  };
}
