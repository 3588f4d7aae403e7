import { createMemo, For, Show, type JSX } from "solid-js";
import { own } from "../../story/values.ts";
import type { GameProps } from "../../system/config.ts";
import { Text } from "../../text/text.tsx";
import { useSurroundings } from "../context.ts";
import { ICONS, Icon } from "../icon.tsx";
import { gradually } from "../../frames/turns.ts";
import { t } from "../strings/index.ts";

const SPEAKER_ICON = "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6";

export function Backlog(props: GameProps): JSX.Element {
  const { story } = useSurroundings();
  const entries = createMemo(() => props.narrative.history());
  // eslint-disable-next-line solid/reactivity -- it is read in an effect
  const count = gradually(() => entries().length, 8, 16);

  function rewind(step: number): void {
    const { narrative, system } = props;
    // The game's menu may lie between this and the game.
    system.goto("game");
    narrative.rewind(step);
  }

  return (
    <ol class="backlog" data-grid>
      <For each={entries().slice(-count())}>
        {(entry) => {
          const { step, message, answer, read } = entry;
          const { who = "", voice } = message;
          const id = `entry-${step}`;
          return (
            <li
              data-answer={answer ? "" : undefined}
              data-read={read ? "" : undefined}
              style={{ "--speaker": own(story().game.characters, who)?.color }}
            >
              <p id={id}>
                <Show
                  when={
                    answer
                      ? t("backlog.picked")
                      : !message.join && message.speaker
                  }
                >
                  {(name) => <b>{name()} </b>}
                </Show>
                <Text text={message.text} />
              </p>
              <Show when={read}>
                <small>{t(answer ? "pickedBefore" : "backlog.read")}</small>
              </Show>
              <Show when={voice}>
                <button
                  aria-label={t("backlog.voice")}
                  aria-describedby={id}
                  title={t("backlog.voice")}
                  onClick={() => props.narrative.replayVoice(voice!)}
                >
                  <Icon path={SPEAKER_ICON} />
                </button>
              </Show>
              <button
                aria-label={t("backlog.rewind")}
                aria-describedby={id}
                title={t("backlog.rewind")}
                autofocus={entry === entries().at(-1)}
                onClick={() => rewind(step)}
              >
                <Icon path={ICONS.back} />
              </button>
            </li>
          );
        }}
      </For>
    </ol>
  );
}
