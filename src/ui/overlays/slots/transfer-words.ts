import { defineWords } from "../../../locale/words.ts";

export const words = defineWords({
  en: {
    "storage.import": "Import",
    "transfer.copy": "Copy",
    "transfer.paste": "Paste",
    "transfer.copied":
      "All your saves are copied. In the other browser or the app, open Load and press Paste.",
    "transfer.notCopied":
      "The browser does not allow copying here. Use Export.",
    "transfer.pasteHere": "Paste the copied saves here",
    "transfer.hint":
      "Played somewhere else? Press Copy or Export there, then Paste or Import here.",
    "transfer.added": "Imported, with read lines and unlocks:",
    "transfer.none":
      "Read lines and unlocks were imported. There was no new save.",
    "transfer.moved": "{from} is now {to}",
    "transfer.settings": "Use its settings too",
  },
  ja: {
    "storage.import": "インポート",
    "transfer.copy": "コピー",
    "transfer.paste": "貼り付け",
    "transfer.copied":
      "すべてのセーブデータをコピーしました。別のブラウザやアプリでロード画面を開き、「貼り付け」を押してください。",
    "transfer.notCopied":
      "ここではコピーできません。エクスポートを使ってください。",
    "transfer.pasteHere": "コピーしたセーブデータをここに貼り付け",
    "transfer.hint":
      "別の場所でプレイしましたか？そちらでコピーまたはエクスポートし、ここで貼り付けまたはインポートしてください。",
    "transfer.added": "既読と解放状況とともにインポートしました：",
    "transfer.none":
      "既読と解放状況をインポートしました。新しいセーブデータはありませんでした。",
    "transfer.moved": "{from} は {to} へ",
    "transfer.settings": "設定も使う",
  },
  zh: {
    "storage.import": "导入",
    "transfer.copy": "复制",
    "transfer.paste": "粘贴",
    "transfer.copied":
      "已复制全部存档。请在另一个浏览器或应用中打开读档界面，然后按“粘贴”。",
    "transfer.notCopied": "浏览器不允许在此复制。请使用导出。",
    "transfer.pasteHere": "将复制的存档粘贴到此处",
    "transfer.hint": "在别处玩过？请在那里复制或导出，再在这里粘贴或导入。",
    "transfer.added": "已连同已读记录和解锁内容一起导入：",
    "transfer.none": "已导入已读记录和解锁内容。没有新的存档。",
    "transfer.moved": "{from} 现为 {to}",
    "transfer.settings": "同时使用其设置",
  },
  fr: {
    "storage.import": "Importer",
    "transfer.copy": "Copier",
    "transfer.paste": "Coller",
    "transfer.copied":
      "Toutes vos sauvegardes sont copiées. Dans l’autre navigateur ou l’application, ouvrez Charger, puis Coller.",
    "transfer.notCopied":
      "Le navigateur interdit la copie ici. Utilisez Exporter.",
    "transfer.pasteHere": "Collez ici les sauvegardes copiées",
    "transfer.hint":
      "Vous avez joué ailleurs ? Copiez ou exportez là-bas, puis collez ou importez ici.",
    "transfer.added":
      "Importé, avec les lignes lues et les contenus débloqués :",
    "transfer.none":
      "Les lignes lues et les contenus débloqués ont été importés. Il n’y avait aucune nouvelle sauvegarde.",
    "transfer.moved": "{from} devient {to}",
    "transfer.settings": "Reprendre aussi ses réglages",
  },
  es: {
    "storage.import": "Importar",
    "transfer.copy": "Copiar",
    "transfer.paste": "Pegar",
    "transfer.copied":
      "Se han copiado todas tus partidas. En el otro navegador o en la aplicación, abre Cargar y pulsa Pegar.",
    "transfer.notCopied": "El navegador no permite copiar aquí. Usa Exportar.",
    "transfer.pasteHere": "Pega aquí las partidas copiadas",
    "transfer.hint":
      "¿Has jugado en otro sitio? Copia o exporta allí, y pega o importa aquí.",
    "transfer.added": "Importado, con las líneas leídas y lo desbloqueado:",
    "transfer.none":
      "Se han importado las líneas leídas y lo desbloqueado. No había partidas nuevas.",
    "transfer.moved": "{from} es ahora {to}",
    "transfer.settings": "Usar también sus ajustes",
  },
  de: {
    "storage.import": "Importieren",
    "transfer.copy": "Kopieren",
    "transfer.paste": "Einfügen",
    "transfer.copied":
      "Alle Spielstände sind kopiert. Öffne im anderen Browser oder in der App „Laden“ und drücke „Einfügen“.",
    "transfer.notCopied":
      "Der Browser erlaubt hier kein Kopieren. Nutze „Exportieren“.",
    "transfer.pasteHere": "Kopierte Spielstände hier einfügen",
    "transfer.hint":
      "Schon woanders gespielt? Dort kopieren oder exportieren, dann hier einfügen oder importieren.",
    "transfer.added": "Importiert, samt gelesenen Zeilen und Freigeschaltetem:",
    "transfer.none":
      "Gelesene Zeilen und Freigeschaltetes wurden importiert. Es gab keinen neuen Spielstand.",
    "transfer.moved": "{from} ist jetzt {to}",
    "transfer.settings": "Auch die Einstellungen übernehmen",
  },
  ar: {
    "storage.import": "استيراد",
    "transfer.copy": "نسخ",
    "transfer.paste": "لصق",
    "transfer.copied":
      "نُسخت كل ملفات الحفظ. في المتصفح الآخر أو التطبيق، افتح شاشة التحميل واضغط «لصق».",
    "transfer.notCopied": "لا يسمح المتصفح بالنسخ هنا. استخدم التصدير.",
    "transfer.pasteHere": "الصق ملفات الحفظ المنسوخة هنا",
    "transfer.hint":
      "هل لعبت في مكان آخر؟ انسخ أو صدّر هناك، ثم الصق أو استورد هنا.",
    "transfer.added": "تم الاستيراد مع الأسطر المقروءة والعناصر المفتوحة:",
    "transfer.none":
      "استُوردت الأسطر المقروءة والعناصر المفتوحة. لم يكن هناك حفظ جديد.",
    "transfer.moved": "{from} أصبح {to}",
    "transfer.settings": "استخدام إعداداته أيضًا",
  },
});
