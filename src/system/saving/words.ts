import { defineWords } from "../../locale/words.ts";

export const words = defineWords({
  en: {
    "slot.saved": "Saved.",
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
    "import.unreadable": "That file cannot be read. Nothing was changed.",
    "import.other-game": "That file is from another game. Nothing was changed.",
    "import.newer-format":
      "That file is from a newer version of the game. Nothing was changed.",
    "import.too-large": "That file is too large. Nothing was changed.",
    "import.full": "There is no room for that file. Nothing was changed.",
    "slot.atEnding": "The story has ended, so there is nothing to save.",
    "slot.savedBeside":
      "Saved. The earlier quick save is now in Slot {number}.",
    "storage.frame":
      "Inside this site, your browser may forget your saves when it quits. Open the game in its own tab, or export them from Save.",
    "storage.ownTab": "Open in its own tab",
  },
  ja: {
    "slot.saved": "セーブしました。",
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
    "import.unreadable": "このファイルは読み込めません。何も変更していません。",
    "import.other-game":
      "このファイルは別のゲームのものです。何も変更していません。",
    "import.newer-format":
      "このファイルは新しいバージョンのゲームのものです。何も変更していません。",
    "import.too-large": "ファイルが大きすぎます。何も変更していません。",
    "import.full":
      "このファイルを保存する空きがありません。何も変更していません。",
    "slot.atEnding": "物語は終わっているため、セーブできません。",
    "slot.savedBeside":
      "セーブしました。以前のクイックセーブはスロット {number} に移しました。",
    "storage.frame":
      "このサイト内では、ブラウザを終了するとセーブデータが消えることがあります。専用のタブで開くか、セーブ画面からエクスポートしてください。",
    "storage.ownTab": "専用のタブで開く",
  },
  zh: {
    "slot.saved": "已存档。",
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
    "import.unreadable": "无法读取该文件。未作任何更改。",
    "import.other-game": "该文件来自另一款游戏。未作任何更改。",
    "import.newer-format": "该文件来自更新版本的游戏。未作任何更改。",
    "import.too-large": "该文件过大。未作任何更改。",
    "import.full": "没有足够的空间存放该文件。未作任何更改。",
    "slot.atEnding": "故事已结束，没有可保存的进度。",
    "slot.savedBeside": "已存档。之前的快速存档已移至存档 {number}。",
    "storage.frame":
      "在此网站内，浏览器退出后存档可能会丢失。请在单独的标签页中打开游戏，或在存档界面导出。",
    "storage.ownTab": "在单独的标签页中打开",
  },
  fr: {
    "slot.saved": "Partie sauvegardée.",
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
    "import.unreadable": "Ce fichier est illisible. Rien n’a été modifié.",
    "import.other-game":
      "Ce fichier provient d’un autre jeu. Rien n’a été modifié.",
    "import.newer-format":
      "Ce fichier provient d’une version plus récente du jeu. Rien n’a été modifié.",
    "import.too-large": "Ce fichier est trop volumineux. Rien n’a été modifié.",
    "import.full":
      "Il n’y a pas assez de place pour ce fichier. Rien n’a été modifié.",
    "slot.atEnding": "L’histoire est terminée : il n’y a rien à sauvegarder.",
    "slot.savedBeside":
      "Partie sauvegardée. L’ancienne sauvegarde rapide est dans l’emplacement {number}.",
    "storage.frame":
      "Dans ce site, le navigateur peut oublier vos sauvegardes en se fermant. Ouvrez le jeu dans son propre onglet, ou exportez-les depuis l’écran de sauvegarde.",
    "storage.ownTab": "Ouvrir dans un onglet",
  },
  es: {
    "slot.saved": "Partida guardada.",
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
    "import.unreadable":
      "Ese archivo no se puede leer. No se ha cambiado nada.",
    "import.other-game":
      "Ese archivo es de otro juego. No se ha cambiado nada.",
    "import.newer-format":
      "Ese archivo es de una versión más reciente del juego. No se ha cambiado nada.",
    "import.too-large":
      "Ese archivo es demasiado grande. No se ha cambiado nada.",
    "import.full": "No hay espacio para ese archivo. No se ha cambiado nada.",
    "slot.atEnding": "La historia ha terminado: no hay nada que guardar.",
    "slot.savedBeside":
      "Partida guardada. El guardado rápido anterior está en la ranura {number}.",
    "storage.frame":
      "Dentro de este sitio, el navegador puede olvidar tus partidas al cerrarse. Abre el juego en su propia pestaña o expórtalas desde Guardar.",
    "storage.ownTab": "Abrir en su pestaña",
  },
  de: {
    "slot.saved": "Gespeichert.",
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
    "import.unreadable": "Diese Datei ist nicht lesbar. Nichts wurde geändert.",
    "import.other-game":
      "Diese Datei stammt aus einem anderen Spiel. Nichts wurde geändert.",
    "import.newer-format":
      "Diese Datei stammt aus einer neueren Version des Spiels. Nichts wurde geändert.",
    "import.too-large": "Diese Datei ist zu groß. Nichts wurde geändert.",
    "import.full": "Für diese Datei ist kein Platz. Nichts wurde geändert.",
    "slot.atEnding": "Die Geschichte ist zu Ende, es gibt nichts zu speichern.",
    "slot.savedBeside":
      "Gespeichert. Der frühere Schnellspeicher liegt jetzt auf Platz {number}.",
    "storage.frame":
      "Auf dieser Seite kann der Browser deine Spielstände beim Beenden vergessen. Öffne das Spiel in einem eigenen Tab oder exportiere sie unter Speichern.",
    "storage.ownTab": "In eigenem Tab öffnen",
  },
  ar: {
    "slot.saved": "تم الحفظ.",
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
    "import.unreadable": "تتعذّر قراءة هذا الملف. لم يتغيّر شيء.",
    "import.other-game": "هذا الملف من لعبة أخرى. لم يتغيّر شيء.",
    "import.newer-format": "هذا الملف من إصدار أحدث من اللعبة. لم يتغيّر شيء.",
    "import.too-large": "هذا الملف كبير جدًا. لم يتغيّر شيء.",
    "import.full": "لا توجد مساحة لهذا الملف. لم يتغيّر شيء.",
    "slot.atEnding": "انتهت القصة، فلا يوجد ما يُحفظ.",
    "slot.savedBeside":
      "تم الحفظ. نُقل الحفظ السريع السابق إلى الخانة {number}.",
    "storage.frame":
      "داخل هذا الموقع قد ينسى المتصفح ملفات الحفظ عند إغلاقه. افتح اللعبة في تبويب خاص بها، أو صدّر الملفات من شاشة الحفظ.",
    "storage.ownTab": "فتح في تبويب خاص",
  },
});
