import { For, type JSX } from "solid-js";
import { bindings } from "../../../system/actions.ts";
import { POINTER_INPUTS, type Action } from "../../../system/bindings.ts";
import { Icon } from "../../icon.tsx";
import { modeTitle } from "../../../system/modes.ts";
import { defineWords, label } from "../../../locale/words.ts";

const NAMES: Partial<Record<Action, string>> = {
  advance: "action.advance",
  holdSkip: "action.holdSkip",
  nextChoice: "menu.nextChoice",
  hide: "menu.hide",
  quickSave: "menu.quickSave",
  quickLoad: "menu.quickLoad",
  fullScreen: "setting.fullScreen",
};

function nameOf(action: Action): string {
  return NAMES[action]
    ? label(NAMES[action])
    : modeTitle(action.replace("open ", ""));
}

const PAD_ICON =
  "M7 7h10q4 0 5 8 0 3-3 3l-4-3H9l-4 3q-3 0-3-3 1-8 5-8M6 11h4M8 9v4M16 11h1";

/** Keys and a gamepad's buttons go by what is printed on them. */
function inputName(input: string): JSX.Element {
  const pointer = POINTER_INPUTS.find((name) => name === input);
  if (pointer) return words(`input.${pointer}`);
  if (!input.startsWith("pad-")) return input;
  return (
    <>
      <Icon path={PAD_ICON} />
      {/* A screen reader names it in the player's language. */}
      <span class="spoken">🎮</span>
      {input.slice("pad-".length).toUpperCase()}
    </>
  );
}

/** The game's bindings, so that a player can find them. */
export function Controls(): JSX.Element {
  return (
    <dl class="controls">
      <For each={bindings.filter(([, inputs]) => inputs.length > 0)}>
        {([action, inputs]) => (
          <div>
            <dt>{nameOf(action)}</dt>
            <dd>
              <For each={inputs}>
                {(input) => <kbd>{inputName(input)}</kbd>}
              </For>
            </dd>
          </div>
        )}
      </For>
    </dl>
  );
}

const words = defineWords({
  en: {
    "action.holdSkip": "Skip while held",
    "input.click": "Click",
    "input.middle-click": "Middle click",
    "input.right-click": "Right click",
    "input.wheel-up": "Wheel up",
    "input.wheel-down": "Wheel down",
    "input.swipe-up": "Swipe up",
    "input.swipe-down": "Swipe down",
    "input.swipe-forward": "Swipe forward",
    "input.swipe-back": "Swipe back",
  },
  ja: {
    "action.holdSkip": "押している間スキップ",
    "input.click": "クリック",
    "input.middle-click": "中クリック",
    "input.right-click": "右クリック",
    "input.wheel-up": "ホイール上",
    "input.wheel-down": "ホイール下",
    "input.swipe-up": "上にスワイプ",
    "input.swipe-down": "下にスワイプ",
    "input.swipe-forward": "進む向きにスワイプ",
    "input.swipe-back": "戻る向きにスワイプ",
  },
  zh: {
    "action.holdSkip": "按住快进",
    "input.click": "单击",
    "input.middle-click": "中键单击",
    "input.right-click": "右键单击",
    "input.wheel-up": "滚轮向上",
    "input.wheel-down": "滚轮向下",
    "input.swipe-up": "上滑",
    "input.swipe-down": "下滑",
    "input.swipe-forward": "向前滑动",
    "input.swipe-back": "向后滑动",
  },
  fr: {
    "action.holdSkip": "Passer en maintenant",
    "input.click": "Clic",
    "input.middle-click": "Clic du milieu",
    "input.right-click": "Clic droit",
    "input.wheel-up": "Molette vers le haut",
    "input.wheel-down": "Molette vers le bas",
    "input.swipe-up": "Balayer vers le haut",
    "input.swipe-down": "Balayer vers le bas",
    "input.swipe-forward": "Balayer en avant",
    "input.swipe-back": "Balayer en arrière",
  },
  es: {
    "action.holdSkip": "Saltar mientras se pulsa",
    "input.click": "Clic",
    "input.middle-click": "Clic central",
    "input.right-click": "Clic derecho",
    "input.wheel-up": "Rueda arriba",
    "input.wheel-down": "Rueda abajo",
    "input.swipe-up": "Deslizar arriba",
    "input.swipe-down": "Deslizar abajo",
    "input.swipe-forward": "Deslizar adelante",
    "input.swipe-back": "Deslizar atrás",
  },
  de: {
    "action.holdSkip": "Vorspulen, solange gedrückt",
    "input.click": "Klick",
    "input.middle-click": "Mittelklick",
    "input.right-click": "Rechtsklick",
    "input.wheel-up": "Mausrad hoch",
    "input.wheel-down": "Mausrad runter",
    "input.swipe-up": "Nach oben wischen",
    "input.swipe-down": "Nach unten wischen",
    "input.swipe-forward": "Vorwärts wischen",
    "input.swipe-back": "Zurück wischen",
  },
  ar: {
    "action.holdSkip": "التخطي أثناء الضغط",
    "input.click": "نقرة",
    "input.middle-click": "نقرة وسطى",
    "input.right-click": "نقرة يمنى",
    "input.wheel-up": "العجلة لأعلى",
    "input.wheel-down": "العجلة لأسفل",
    "input.swipe-up": "سحب لأعلى",
    "input.swipe-down": "سحب لأسفل",
    "input.swipe-forward": "سحب للأمام",
    "input.swipe-back": "سحب للخلف",
  },
});
