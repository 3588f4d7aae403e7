// What the player is told after a load into a changed story.
import { defineWords } from "../../locale/words.ts";
import type { Loss, Resumed } from "../../saves/load/outcome.ts";
import { words as saving } from "./words.ts";

/** More names than this would bury the story. */
const MAX_NAMES = 8;

const words = defineWords({
  en: {
    "load.changed": "Changed: {names}.",
    "load.lost": "Lost or uncertain: {names}.",
    "load.more": "{count} more",
    "load.visits": "the visits to “{name}”",
    "load.once": "which one-time passages you had seen",
    "load.background": "the background “{name}”",
    "load.table": "your game at the table, which starts again",
    "load.backlog": "the backlog",
  },
  ja: {
    "load.changed": "変更されたもの：{names}。",
    "load.lost": "失われたもの、または不確かなもの：{names}。",
    "load.more": "ほか{count}件",
    "load.visits": "「{name}」を訪れた回数",
    "load.once": "一度きりの場面を見たかどうかの記録",
    "load.background": "背景「{name}」",
    "load.table": "テーブルでの対局（最初からやり直しになります）",
    "load.backlog": "バックログ",
  },
  zh: {
    "load.changed": "已改变：{names}。",
    "load.lost": "已丢失或无法确定：{names}。",
    "load.more": "另外 {count} 项",
    "load.visits": "到访“{name}”的次数",
    "load.once": "一次性段落的已读记录",
    "load.background": "背景“{name}”",
    "load.table": "牌桌上的对局（将重新开始）",
    "load.backlog": "历史记录",
  },
  fr: {
    "load.changed": "Modifié : {names}.",
    "load.lost": "Perdu ou incertain : {names}.",
    "load.more": "{count} de plus",
    "load.visits": "les visites à « {name} »",
    "load.once": "la liste des passages uniques déjà vus",
    "load.background": "le décor « {name} »",
    "load.table": "votre partie à la table, qui recommence",
    "load.backlog": "l’historique",
  },
  es: {
    "load.changed": "Ha cambiado: {names}.",
    "load.lost": "Perdido o incierto: {names}.",
    "load.more": "{count} más",
    "load.visits": "las visitas a «{name}»",
    "load.once": "qué pasajes únicos habías visto",
    "load.background": "el fondo «{name}»",
    "load.table": "tu partida en la mesa, que vuelve a empezar",
    "load.backlog": "el historial",
  },
  de: {
    "load.changed": "Geändert: {names}.",
    "load.lost": "Verloren oder unsicher: {names}.",
    "load.more": "{count} weitere",
    "load.visits": "die Besuche bei „{name}“",
    "load.once": "welche einmaligen Passagen schon gesehen wurden",
    "load.background": "der Hintergrund „{name}“",
    "load.table": "die Partie am Tisch, die neu beginnt",
    "load.backlog": "der Verlauf",
  },
  ar: {
    "load.changed": "تغيّر: {names}.",
    "load.lost": "مفقود أو غير مؤكد: {names}.",
    "load.more": "{count} أخرى",
    "load.visits": "زيارات «{name}»",
    "load.once": "سجل المقاطع التي تظهر مرة واحدة",
    "load.background": "الخلفية «{name}»",
    "load.table": "لعبتك على الطاولة، وستبدأ من جديد",
    "load.backlog": "السجل",
  },
});

/** Without its file or folder, which mean nothing to a player. */
const plainName = (name: string): string => name.replace(/^.*[:#]|^\w+\//, "");

function describe({ kind, name }: Loss): string {
  const values = { name: plainName(name) };
  if (name.startsWith("backgrounds/") && kind === "asset")
    return words("load.background", values);
  const isNamed =
    kind === "variable" || kind === "character" || kind === "asset";
  return isNamed ? `“${values.name}”` : words(`load.${kind}`, values);
}

function sentence(key: "load.changed" | "load.lost", things: Loss[]): string {
  // The first list that a page formats takes long, and most loads have nothing to list.
  if (things.length === 0) return "";
  const all = [...new Set(things.map(describe))];
  const shown =
    all.length > MAX_NAMES + 1
      ? [
          ...all.slice(0, MAX_NAMES),
          words("load.more", { count: all.length - MAX_NAMES }),
        ]
      : all;
  const names = new Intl.ListFormat(
    document.documentElement.lang || undefined,
  ).format(shown);
  return words(key, { names });
}

/** Reactive. Empty when there is nothing to tell. */
export function reportOf({ outcome, changed, lost }: Resumed): string {
  const others = changed
    // The player has agreed to go back, and so to what goes with that.
    .filter(
      (name) => outcome !== "earlier" && !lost.some((it) => it.name === name),
    )
    .map((name): Loss => ({
      kind: name.includes("#") ? "visits" : "variable",
      name,
    }));
  return [
    outcome === "updated" || outcome === "moved"
      ? saving(`load.${outcome}`)
      : "",
    sentence("load.changed", others),
    sentence("load.lost", lost),
  ]
    .filter(Boolean)
    .join(" ");
}
