// A short scene, and its French.
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { transcriptOf } from "../support/story.ts";

export const START = "locales/fr/start.po";
export const STORY = [
  "# The pier",
  "Mio: The last ferry leaves at ten.",
  "The horn sounds twice.",
  '`toast "You found the brass key"`',
  '`ending alone "All alone"`',
];
export const FRENCH = {
  "The last ferry leaves at ten.": "Le dernier bac part à dix heures.",
  "The horn sounds twice.": "La sirène retentit deux fois.",
  "You found the brass key": "Clé trouvée",
  "All alone": "Tout seul",
};
export const PLAYED = [
  "Mio> Le dernier bac part à dix heures.",
  "La sirène retentit deux fois.",
  "= alone",
];

export const played = async (dir: string) =>
  transcriptOf(inLanguage(await loadProject(dir), "fr"));
export const check = async (dir: string) =>
  checkProject(await loadProject(dir));
