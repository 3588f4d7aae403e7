import { For, type JSX } from "solid-js";
import type { GameProps } from "../../system/config.ts";
import { listedIn, modeTitle } from "../../system/modes.ts";
import { useRuntime } from "../context.ts";
import { DownloadNote } from "../offline-notes.tsx";
import { defineWords } from "../../locale/words.ts";
import { t } from "../../locale/first-words.ts";
import "./menu.css";

const ACTIONS = ["quickSave", "quickLoad", "nextChoice", "hide"] as const;

/** Every action has a button here or on the toolbar, for players with no keyboard. */
export default function Menu(props: GameProps): JSX.Element {
  const { actions, deferred } = useRuntime();

  async function leave(): Promise<void> {
    const { system } = props;
    const question = words(
      deferred()!.canSave() ? "menu.leave" : "menu.leaveUnsaved",
    );
    if (
      await system.dialog("confirm", { question, yes: words("menu.leaveYes") })
    )
      system.quit();
  }

  return (
    <div class="menu" data-grid>
      <For each={listedIn("menu")}>
        {(name) => (
          <button class="button" onClick={() => props.system.call(name)}>
            {modeTitle(name)}
          </button>
        )}
      </For>
      <For each={ACTIONS}>
        {(action) => (
          <button
            class="button"
            onClick={() => {
              props.system.back();
              actions.perform(action);
            }}
          >
            {words(`menu.${action}`)}
          </button>
        )}
      </For>
      <button class="button primary wide" onClick={leave}>
        {t("toTitle")}
      </button>
      <DownloadNote />
    </div>
  );
}

const words = defineWords({
  en: {
    "menu.quickSave": "Quick save",
    "menu.quickLoad": "Quick load",
    "menu.nextChoice": "Skip to next choice",
    "menu.hide": "Hide the window",
    "menu.leave": "Leave the game? You can continue from this line.",
    "menu.leaveUnsaved": "Leave the game? This point cannot be saved.",
    "menu.leaveYes": "Leave",
  },
  ja: {
    "menu.quickSave": "クイックセーブ",
    "menu.quickLoad": "クイックロード",
    "menu.nextChoice": "次の選択肢までスキップ",
    "menu.hide": "ウィンドウを隠す",
    "menu.leave": "ゲームを中断しますか？この場面から再開できます。",
    "menu.leaveUnsaved": "ゲームを中断しますか？この場面はセーブできません。",
    "menu.leaveYes": "中断する",
  },
  zh: {
    "menu.quickSave": "快速存档",
    "menu.quickLoad": "快速读档",
    "menu.nextChoice": "快进到下一个选项",
    "menu.hide": "隐藏对话框",
    "menu.leave": "要离开游戏吗？之后可以从这一句继续。",
    "menu.leaveUnsaved": "要离开游戏吗？此处无法存档。",
    "menu.leaveYes": "离开",
  },
  fr: {
    "menu.quickSave": "Sauvegarde rapide",
    "menu.quickLoad": "Chargement rapide",
    "menu.nextChoice": "Passer au prochain choix",
    "menu.hide": "Masquer la fenêtre",
    "menu.leave":
      "Quitter la partie ? Vous pourrez reprendre à cette réplique.",
    "menu.leaveUnsaved":
      "Quitter la partie ? Ce passage ne peut pas être sauvegardé.",
    "menu.leaveYes": "Quitter",
  },
  es: {
    "menu.quickSave": "Guardado rápido",
    "menu.quickLoad": "Carga rápida",
    "menu.nextChoice": "Saltar a la siguiente elección",
    "menu.hide": "Ocultar la ventana",
    "menu.leave": "¿Salir del juego? Podrás continuar desde esta línea.",
    "menu.leaveUnsaved": "¿Salir del juego? Este punto no se puede guardar.",
    "menu.leaveYes": "Salir",
  },
  de: {
    "menu.quickSave": "Schnellspeichern",
    "menu.quickLoad": "Schnellladen",
    "menu.nextChoice": "Zur nächsten Auswahl",
    "menu.hide": "Textfenster ausblenden",
    "menu.leave": "Spiel verlassen? Du kannst an dieser Stelle weiterspielen.",
    "menu.leaveUnsaved":
      "Spiel verlassen? Diese Stelle kann nicht gespeichert werden.",
    "menu.leaveYes": "Verlassen",
  },
  ar: {
    "menu.quickSave": "حفظ سريع",
    "menu.quickLoad": "تحميل سريع",
    "menu.nextChoice": "التخطي إلى الاختيار التالي",
    "menu.hide": "إخفاء النافذة",
    "menu.leave": "هل تريد مغادرة اللعبة؟ يمكنك المتابعة من هذا السطر.",
    "menu.leaveUnsaved": "هل تريد مغادرة اللعبة؟ لا يمكن الحفظ عند هذه النقطة.",
    "menu.leaveYes": "مغادرة",
  },
});
