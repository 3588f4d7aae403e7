import { defineWords } from "../locale/words.ts";

export const words = defineWords({
  en: {
    "offline.asking": "Store this game for offline play? It takes {size}.",
    "offline.download": "Download",
    "offline.retry": "Retry download",
    "offline.storing": "Storing for offline play",
    "offline.network": "The download for offline play was interrupted.",
    "offline.space": "There is not enough space to store this game offline.",
    "offline.ready": "Ready to play offline",
    "offline.update": "A new version is ready.",
    "offline.updateNow": "Update",
    "offline.install": "Install",
    "offline.fromDisk":
      "This game cannot be played from a file on your disk. Put its folder on a web server, and open it from there.",
  },
  ja: {
    "offline.asking":
      "オフラインで遊べるように保存しますか？容量は {size} です。",
    "offline.download": "ダウンロード",
    "offline.retry": "ダウンロードを再試行",
    "offline.storing": "オフライン用に保存中",
    "offline.network": "オフライン用のダウンロードが中断されました。",
    "offline.space": "オフライン用に保存する空き容量が足りません。",
    "offline.ready": "オフラインで遊べます",
    "offline.update": "新しいバージョンがあります。",
    "offline.updateNow": "更新",
    "offline.install": "インストール",
    "offline.fromDisk":
      "このゲームは、ディスク上のファイルを直接開いても遊べません。フォルダーをウェブサーバーに置いて、そこから開いてください。",
  },
  zh: {
    "offline.asking": "要保存游戏以便离线游玩吗？需要 {size}。",
    "offline.download": "下载",
    "offline.retry": "重新下载",
    "offline.storing": "正在保存以便离线游玩",
    "offline.network": "离线内容的下载已中断。",
    "offline.space": "空间不足，无法离线保存此游戏。",
    "offline.ready": "可以离线游玩",
    "offline.update": "新版本已就绪。",
    "offline.updateNow": "更新",
    "offline.install": "安装",
    "offline.fromDisk":
      "无法通过直接打开磁盘上的文件来游玩此游戏。请将其文件夹放到网络服务器上，再从那里打开。",
  },
  fr: {
    "offline.asking":
      "Enregistrer ce jeu pour y jouer hors ligne ? Il occupe {size}.",
    "offline.download": "Télécharger",
    "offline.retry": "Relancer le téléchargement",
    "offline.storing": "Enregistrement pour le jeu hors ligne",
    "offline.network":
      "Le téléchargement pour le jeu hors ligne a été interrompu.",
    "offline.space":
      "Il n’y a pas assez de place pour enregistrer ce jeu hors ligne.",
    "offline.ready": "Jouable hors ligne",
    "offline.update": "Une nouvelle version est prête.",
    "offline.updateNow": "Mettre à jour",
    "offline.install": "Installer",
    "offline.fromDisk":
      "Ce jeu ne peut pas être lancé depuis un fichier de votre disque. Placez son dossier sur un serveur web et ouvrez-le de là.",
  },
  es: {
    "offline.asking":
      "¿Guardar este juego para jugar sin conexión? Ocupa {size}.",
    "offline.download": "Descargar",
    "offline.retry": "Reintentar la descarga",
    "offline.storing": "Guardando para jugar sin conexión",
    "offline.network": "Se interrumpió la descarga para jugar sin conexión.",
    "offline.space":
      "No hay espacio suficiente para guardar este juego sin conexión.",
    "offline.ready": "Listo para jugar sin conexión",
    "offline.update": "Hay una nueva versión lista.",
    "offline.updateNow": "Actualizar",
    "offline.install": "Instalar",
    "offline.fromDisk":
      "Este juego no se puede jugar desde un archivo del disco. Pon su carpeta en un servidor web y ábrelo desde allí.",
  },
  de: {
    "offline.asking":
      "Dieses Spiel zum Offline-Spielen speichern? Es belegt {size}.",
    "offline.download": "Herunterladen",
    "offline.retry": "Erneut herunterladen",
    "offline.storing": "Wird zum Offline-Spielen gespeichert",
    "offline.network": "Der Download zum Offline-Spielen wurde unterbrochen.",
    "offline.space":
      "Es gibt nicht genug Platz, um das Spiel offline zu speichern.",
    "offline.ready": "Offline spielbar",
    "offline.update": "Eine neue Version ist bereit.",
    "offline.updateNow": "Aktualisieren",
    "offline.install": "Installieren",
    "offline.fromDisk":
      "Dieses Spiel lässt sich nicht aus einer Datei auf der Festplatte spielen. Sein Ordner muss auf einem Webserver liegen und von dort geöffnet werden.",
  },
  ar: {
    "offline.asking": "هل تريد تخزين اللعبة للعب دون اتصال؟ حجمها {size}.",
    "offline.download": "تنزيل",
    "offline.retry": "إعادة التنزيل",
    "offline.storing": "جارٍ التخزين للعب دون اتصال",
    "offline.network": "انقطع التنزيل اللازم للعب دون اتصال.",
    "offline.space": "لا توجد مساحة كافية لتخزين اللعبة للعب دون اتصال.",
    "offline.ready": "جاهزة للعب دون اتصال",
    "offline.update": "يتوفر إصدار جديد.",
    "offline.updateNow": "تحديث",
    "offline.install": "تثبيت",
    "offline.fromDisk":
      "لا يمكن تشغيل هذه اللعبة من ملف على القرص. ضع مجلدها على خادم ويب وافتحها من هناك.",
  },
});
