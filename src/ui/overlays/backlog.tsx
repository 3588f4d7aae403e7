import { createMemo, For, Show, type JSX } from "solid-js";
import { own } from "../../story/values.ts";
import type { GameProps } from "../../system/config.ts";
import { Text } from "../../text/text.tsx";
import { useRuntime } from "../context.ts";
import { ICONS, Icon } from "../icon.tsx";
import { gradually } from "../../frames/turns.ts";
import { defineWords } from "../../locale/words.ts";
import { t } from "../../locale/first-words.ts";
import "./backlog.css";

const SPEAKER_ICON = "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6";

export default function Backlog(props: GameProps): JSX.Element {
  const { story } = useRuntime();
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
                      ? words("backlog.picked")
                      : !message.join && message.speaker
                  }
                >
                  {(name) => <b>{name()} </b>}
                </Show>
                <Text text={message.text} />
              </p>
              <Show when={read}>
                <small>
                  {answer ? t("pickedBefore") : words("backlog.read")}
                </small>
              </Show>
              <Show when={voice}>
                <button
                  aria-label={words("backlog.voice")}
                  aria-describedby={id}
                  title={words("backlog.voice")}
                  onClick={() => props.narrative.replayVoice(voice!)}
                >
                  <Icon path={SPEAKER_ICON} />
                </button>
              </Show>
              <button
                aria-label={words("backlog.rewind")}
                aria-describedby={id}
                title={words("backlog.rewind")}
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

const words = defineWords({
  en: {
    "backlog.read": "Read before",
    "backlog.rewind": "Rewind to here",
    "backlog.voice": "Play voice",
    "backlog.picked": "Your choice",
  },
  ja: {
    "backlog.read": "既読",
    "backlog.rewind": "ここまで戻る",
    "backlog.voice": "ボイスを再生",
    "backlog.picked": "あなたの選択",
  },
  zh: {
    "backlog.read": "已读",
    "backlog.rewind": "回到这里",
    "backlog.voice": "播放语音",
    "backlog.picked": "你的选择",
  },
  fr: {
    "backlog.read": "Déjà lu",
    "backlog.rewind": "Revenir ici",
    "backlog.voice": "Écouter la voix",
    "backlog.picked": "Votre choix",
  },
  es: {
    "backlog.read": "Ya leído",
    "backlog.rewind": "Volver aquí",
    "backlog.voice": "Reproducir la voz",
    "backlog.picked": "Tu elección",
  },
  de: {
    "backlog.read": "Schon gelesen",
    "backlog.rewind": "Hierher zurückkehren",
    "backlog.voice": "Stimme abspielen",
    "backlog.picked": "Deine Wahl",
  },
  ar: {
    "backlog.read": "قُرئ من قبل",
    "backlog.rewind": "الرجوع إلى هنا",
    "backlog.voice": "تشغيل الصوت",
    "backlog.picked": "اختيارك",
  },
});
