import type { JSX } from "solid-js";
import type { ConfirmProps } from "../../system/config.ts";
import { defineWords } from "../../locale/words.ts";
import "./confirm.css";

export default function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <div class="row">
      <button class="button" onClick={() => props.system.back(false)}>
        {words("cancel")}
      </button>
      <button
        class="button primary"
        data-action="confirm"
        onClick={() => props.system.back(true)}
      >
        {props.yes}
      </button>
    </div>
  );
}

const words = defineWords({
  en: { cancel: "Cancel" },
  ja: { cancel: "キャンセル" },
  zh: { cancel: "取消" },
  fr: { cancel: "Annuler" },
  es: { cancel: "Cancelar" },
  de: { cancel: "Abbrechen" },
  ar: { cancel: "إلغاء" },
});
