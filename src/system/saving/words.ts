import { defineWords } from "../../locale/words.ts";

export const words = defineWords({
  en: {
    "slot.manual": "Slot {number}",
    "slot.auto": "Autosave {number}",
    "slot.quick": "Quick save",
    "slot.unsaved": "Not stored",
    "slot.empty": "Empty",
    "slot.unreadable": "Cannot be read",
    "slot.saved": "Saved.",
    "slot.overwrite": "Replace the save in {slot}?",
    "slot.overwriteYes": "Overwrite",
    "slot.delete": "Delete",
    "slot.deleteNamed": "Delete the save of {time}",
    "slot.deleteQuestion": "Delete the save in {slot}?",
    "slot.none": "There is no save to load.",
    "slot.inReplay": "A replay cannot be saved.",
    "load.updated": "This save was updated for the new version of the story.",
    "load.moved": "The saved line has changed, so you resume next to it.",
    "load.earlier":
      "The saved place is no longer in the story. Resume at the last point before it?",
    "load.unreadable": "This save cannot be read. It has been kept.",
    "load.other-game": "This save belongs to another game.",
    "load.stranded":
      "This save has no place in this version of the story. It has been kept.",
    "load.newer":
      "This save is of version {saved}, newer than this game's version {current}. It has been kept.",
    "load.no-migration":
      "This save of version {saved} cannot be brought up to version {current}. It has been kept.",
    "storage.full":
      "Storage is full, so the latest progress was not saved. Earlier saves are intact.",
    "storage.blocked":
      "This browser blocks storage. You can play, but saves last only until the page closes.",
    "storage.export": "Export",
    "storage.import": "Import",
    "storage.imported": "The file was imported.",
    "import.unreadable": "That file cannot be read. Nothing was changed.",
    "import.other-game": "That file is from another game. Nothing was changed.",
    "import.newer-format":
      "That file is from a newer version of the game. Nothing was changed.",
    "import.too-large": "That file is too large. Nothing was changed.",
    "import.full": "There is no room for that file. Nothing was changed.",
  },
  ja: {
    "slot.manual": "スロット {number}",
    "slot.auto": "オートセーブ {number}",
    "slot.quick": "クイックセーブ",
    "slot.unsaved": "未保存",
    "slot.empty": "空き",
    "slot.unreadable": "読み込めません",
    "slot.saved": "セーブしました。",
    "slot.overwrite": "「{slot}」に上書きしますか？",
    "slot.overwriteYes": "上書きする",
    "slot.delete": "削除",
    "slot.deleteNamed": "{time} のセーブデータを削除",
    "slot.deleteQuestion": "「{slot}」のセーブデータを削除しますか？",
    "slot.none": "ロードできるセーブデータがありません。",
    "slot.inReplay": "回想中はセーブできません。",
    "load.updated":
      "セーブデータを物語の新しいバージョンに合わせて更新しました。",
    "load.moved": "セーブした箇所が変更されたため、その近くから再開します。",
    "load.earlier":
      "セーブした箇所は物語からなくなりました。その直前から再開しますか？",
    "load.unreadable":
      "このセーブデータは読み込めません。データは残してあります。",
    "load.other-game": "このセーブデータは別のゲームのものです。",
    "load.stranded":
      "このバージョンの物語には、再開できる箇所がありません。データは残してあります。",
    "load.newer":
      "このセーブデータはバージョン {saved} のもので、ゲームのバージョン {current} より新しいものです。データは残してあります。",
    "load.no-migration":
      "バージョン {saved} のセーブデータをバージョン {current} に変換できません。データは残してあります。",
    "storage.full":
      "保存容量がいっぱいのため、最新の進行状況を保存できませんでした。以前のセーブデータは無事です。",
    "storage.blocked":
      "このブラウザでは保存が制限されています。プレイはできますが、ページを閉じるとセーブデータは消えます。",
    "storage.export": "エクスポート",
    "storage.import": "インポート",
    "storage.imported": "ファイルをインポートしました。",
    "import.unreadable": "このファイルは読み込めません。何も変更していません。",
    "import.other-game":
      "このファイルは別のゲームのものです。何も変更していません。",
    "import.newer-format":
      "このファイルは新しいバージョンのゲームのものです。何も変更していません。",
    "import.too-large": "ファイルが大きすぎます。何も変更していません。",
    "import.full":
      "このファイルを保存する空きがありません。何も変更していません。",
  },
  zh: {
    "slot.manual": "存档 {number}",
    "slot.auto": "自动存档 {number}",
    "slot.quick": "快速存档",
    "slot.unsaved": "未保存",
    "slot.empty": "空",
    "slot.unreadable": "无法读取",
    "slot.saved": "已存档。",
    "slot.overwrite": "要覆盖“{slot}”吗？",
    "slot.overwriteYes": "覆盖",
    "slot.delete": "删除",
    "slot.deleteNamed": "删除 {time} 的存档",
    "slot.deleteQuestion": "要删除“{slot}”吗？",
    "slot.none": "没有可读取的存档。",
    "slot.inReplay": "回想中无法存档。",
    "load.updated": "此存档已更新，以适应新版故事。",
    "load.moved": "存档所在的句子已更改，将从附近继续。",
    "load.earlier": "存档的位置已不在故事中。要从它之前最近的位置继续吗？",
    "load.unreadable": "无法读取此存档。存档已保留。",
    "load.other-game": "此存档属于另一款游戏。",
    "load.stranded": "此存档在当前版本的故事中没有对应的位置。存档已保留。",
    "load.newer":
      "此存档的版本为 {saved}，高于游戏的版本 {current}。存档已保留。",
    "load.no-migration":
      "无法将版本 {saved} 的存档升级到版本 {current}。存档已保留。",
    "storage.full": "存储空间已满，最新进度未能保存。之前的存档完好无损。",
    "storage.blocked":
      "此浏览器禁止了存储。你可以游玩，但存档只保留到页面关闭为止。",
    "storage.export": "导出",
    "storage.import": "导入",
    "storage.imported": "文件已导入。",
    "import.unreadable": "无法读取该文件。未作任何更改。",
    "import.other-game": "该文件来自另一款游戏。未作任何更改。",
    "import.newer-format": "该文件来自更新版本的游戏。未作任何更改。",
    "import.too-large": "该文件过大。未作任何更改。",
    "import.full": "没有足够的空间存放该文件。未作任何更改。",
  },
  fr: {
    "slot.manual": "Emplacement {number}",
    "slot.auto": "Sauvegarde auto {number}",
    "slot.quick": "Sauvegarde rapide",
    "slot.unsaved": "Non enregistrée",
    "slot.empty": "Vide",
    "slot.unreadable": "Illisible",
    "slot.saved": "Partie sauvegardée.",
    "slot.overwrite": "Remplacer la sauvegarde « {slot} » ?",
    "slot.overwriteYes": "Remplacer",
    "slot.delete": "Supprimer",
    "slot.deleteNamed": "Supprimer la sauvegarde du {time}",
    "slot.deleteQuestion": "Supprimer la sauvegarde « {slot} » ?",
    "slot.none": "Il n’y a aucune sauvegarde à charger.",
    "slot.inReplay": "Une scène rejouée ne peut pas être sauvegardée.",
    "load.updated":
      "Cette sauvegarde a été adaptée à la nouvelle version de l’histoire.",
    "load.moved":
      "La réplique sauvegardée a changé : vous reprenez juste à côté.",
    "load.earlier":
      "Le passage sauvegardé ne fait plus partie de l’histoire. Reprendre juste avant ?",
    "load.unreadable": "Cette sauvegarde est illisible. Elle a été conservée.",
    "load.other-game": "Cette sauvegarde appartient à un autre jeu.",
    "load.stranded":
      "Cette sauvegarde n’a pas sa place dans cette version de l’histoire. Elle a été conservée.",
    "load.newer":
      "Cette sauvegarde est en version {saved}, plus récente que la version {current} du jeu. Elle a été conservée.",
    "load.no-migration":
      "Cette sauvegarde en version {saved} ne peut pas passer à la version {current}. Elle a été conservée.",
    "storage.full":
      "Le stockage est plein : la progression récente n’a pas été enregistrée. Les sauvegardes précédentes sont intactes.",
    "storage.blocked":
      "Ce navigateur bloque le stockage. Vous pouvez jouer, mais les sauvegardes disparaîtront à la fermeture de la page.",
    "storage.export": "Exporter",
    "storage.import": "Importer",
    "storage.imported": "Le fichier a été importé.",
    "import.unreadable": "Ce fichier est illisible. Rien n’a été modifié.",
    "import.other-game":
      "Ce fichier provient d’un autre jeu. Rien n’a été modifié.",
    "import.newer-format":
      "Ce fichier provient d’une version plus récente du jeu. Rien n’a été modifié.",
    "import.too-large": "Ce fichier est trop volumineux. Rien n’a été modifié.",
    "import.full":
      "Il n’y a pas assez de place pour ce fichier. Rien n’a été modifié.",
  },
  es: {
    "slot.manual": "Ranura {number}",
    "slot.auto": "Autoguardado {number}",
    "slot.quick": "Guardado rápido",
    "slot.unsaved": "Sin almacenar",
    "slot.empty": "Vacía",
    "slot.unreadable": "No se puede leer",
    "slot.saved": "Partida guardada.",
    "slot.overwrite": "¿Reemplazar la partida de «{slot}»?",
    "slot.overwriteYes": "Sobrescribir",
    "slot.delete": "Borrar",
    "slot.deleteNamed": "Borrar la partida del {time}",
    "slot.deleteQuestion": "¿Borrar la partida de «{slot}»?",
    "slot.none": "No hay ninguna partida que cargar.",
    "slot.inReplay": "No se puede guardar una repetición.",
    "load.updated":
      "Esta partida se ha adaptado a la nueva versión de la historia.",
    "load.moved":
      "La línea guardada ha cambiado, así que continúas junto a ella.",
    "load.earlier":
      "El punto guardado ya no está en la historia. ¿Continuar desde el último punto anterior?",
    "load.unreadable": "Esta partida no se puede leer. Se ha conservado.",
    "load.other-game": "Esta partida pertenece a otro juego.",
    "load.stranded":
      "Esta partida no encaja en esta versión de la historia. Se ha conservado.",
    "load.newer":
      "Esta partida es de la versión {saved}, posterior a la versión {current} del juego. Se ha conservado.",
    "load.no-migration":
      "Esta partida de la versión {saved} no se puede actualizar a la versión {current}. Se ha conservado.",
    "storage.full":
      "El almacenamiento está lleno y no se guardó el último progreso. Las partidas anteriores están intactas.",
    "storage.blocked":
      "Este navegador bloquea el almacenamiento. Puedes jugar, pero las partidas se perderán al cerrar la página.",
    "storage.export": "Exportar",
    "storage.import": "Importar",
    "storage.imported": "Se ha importado el archivo.",
    "import.unreadable":
      "Ese archivo no se puede leer. No se ha cambiado nada.",
    "import.other-game":
      "Ese archivo es de otro juego. No se ha cambiado nada.",
    "import.newer-format":
      "Ese archivo es de una versión más reciente del juego. No se ha cambiado nada.",
    "import.too-large":
      "Ese archivo es demasiado grande. No se ha cambiado nada.",
    "import.full": "No hay espacio para ese archivo. No se ha cambiado nada.",
  },
  de: {
    "slot.manual": "Platz {number}",
    "slot.auto": "Automatisch {number}",
    "slot.quick": "Schnellspeicher",
    "slot.unsaved": "Nicht gespeichert",
    "slot.empty": "Leer",
    "slot.unreadable": "Nicht lesbar",
    "slot.saved": "Gespeichert.",
    "slot.overwrite": "Den Spielstand in „{slot}“ ersetzen?",
    "slot.overwriteYes": "Überschreiben",
    "slot.delete": "Löschen",
    "slot.deleteNamed": "Spielstand vom {time} löschen",
    "slot.deleteQuestion": "Den Spielstand in „{slot}“ löschen?",
    "slot.none": "Es gibt keinen Spielstand zum Laden.",
    "slot.inReplay": "Eine Wiederholung kann nicht gespeichert werden.",
    "load.updated":
      "Dieser Spielstand wurde an die neue Version der Geschichte angepasst.",
    "load.moved":
      "Die gespeicherte Zeile hat sich geändert, daher geht es gleich daneben weiter.",
    "load.earlier":
      "Die gespeicherte Stelle gibt es nicht mehr. An der letzten Stelle davor weiterspielen?",
    "load.unreadable":
      "Dieser Spielstand ist nicht lesbar. Er bleibt erhalten.",
    "load.other-game": "Dieser Spielstand gehört zu einem anderen Spiel.",
    "load.stranded":
      "Dieser Spielstand passt nicht zu dieser Version der Geschichte. Er bleibt erhalten.",
    "load.newer":
      "Dieser Spielstand hat Version {saved} und ist neuer als die Version {current} des Spiels. Er bleibt erhalten.",
    "load.no-migration":
      "Dieser Spielstand der Version {saved} lässt sich nicht auf Version {current} bringen. Er bleibt erhalten.",
    "storage.full":
      "Der Speicher ist voll, daher wurde der letzte Fortschritt nicht gespeichert. Frühere Spielstände sind unversehrt.",
    "storage.blocked":
      "Dieser Browser blockiert das Speichern. Du kannst spielen, aber Spielstände bleiben nur bis zum Schließen der Seite erhalten.",
    "storage.export": "Exportieren",
    "storage.import": "Importieren",
    "storage.imported": "Die Datei wurde importiert.",
    "import.unreadable": "Diese Datei ist nicht lesbar. Nichts wurde geändert.",
    "import.other-game":
      "Diese Datei stammt aus einem anderen Spiel. Nichts wurde geändert.",
    "import.newer-format":
      "Diese Datei stammt aus einer neueren Version des Spiels. Nichts wurde geändert.",
    "import.too-large": "Diese Datei ist zu groß. Nichts wurde geändert.",
    "import.full": "Für diese Datei ist kein Platz. Nichts wurde geändert.",
  },
  ar: {
    "slot.manual": "الخانة {number}",
    "slot.auto": "حفظ تلقائي {number}",
    "slot.quick": "حفظ سريع",
    "slot.unsaved": "غير مخزَّن",
    "slot.empty": "فارغة",
    "slot.unreadable": "تتعذّر قراءته",
    "slot.saved": "تم الحفظ.",
    "slot.overwrite": "هل تريد استبدال الحفظ في «{slot}»؟",
    "slot.overwriteYes": "استبدال",
    "slot.delete": "حذف",
    "slot.deleteNamed": "حذف الحفظ المؤرخ في {time}",
    "slot.deleteQuestion": "هل تريد حذف الحفظ في «{slot}»؟",
    "slot.none": "لا يوجد حفظ لتحميله.",
    "slot.inReplay": "لا يمكن الحفظ أثناء إعادة مشهد.",
    "load.updated": "حُدِّث هذا الحفظ ليوافق الإصدار الجديد من القصة.",
    "load.moved": "تغيّر السطر المحفوظ، لذا ستتابع من موضع قريب منه.",
    "load.earlier":
      "لم يعد الموضع المحفوظ في القصة. هل تريد المتابعة من آخر نقطة قبله؟",
    "load.unreadable": "تتعذّر قراءة هذا الحفظ. وقد أُبقي عليه.",
    "load.other-game": "هذا الحفظ يخص لعبة أخرى.",
    "load.stranded":
      "لا موضع لهذا الحفظ في هذا الإصدار من القصة. وقد أُبقي عليه.",
    "load.newer":
      "هذا الحفظ من الإصدار {saved}، وهو أحدث من إصدار اللعبة {current}. وقد أُبقي عليه.",
    "load.no-migration":
      "لا يمكن ترقية هذا الحفظ من الإصدار {saved} إلى الإصدار {current}. وقد أُبقي عليه.",
    "storage.full":
      "مساحة التخزين ممتلئة، فلم يُحفظ آخر تقدّم. ملفات الحفظ السابقة سليمة.",
    "storage.blocked":
      "هذا المتصفح يحظر التخزين. يمكنك اللعب، لكن ملفات الحفظ تزول عند إغلاق الصفحة.",
    "storage.export": "تصدير",
    "storage.import": "استيراد",
    "storage.imported": "تم استيراد الملف.",
    "import.unreadable": "تتعذّر قراءة هذا الملف. لم يتغيّر شيء.",
    "import.other-game": "هذا الملف من لعبة أخرى. لم يتغيّر شيء.",
    "import.newer-format": "هذا الملف من إصدار أحدث من اللعبة. لم يتغيّر شيء.",
    "import.too-large": "هذا الملف كبير جدًا. لم يتغيّر شيء.",
    "import.full": "لا توجد مساحة لهذا الملف. لم يتغيّر شيء.",
  },
});
