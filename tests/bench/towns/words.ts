/** A stat, the option that trains it, and the ending that it leads to. */
export interface Subject {
  stat: string;
  lesson: string;
  career: string;
}

export const SUBJECTS: readonly Subject[] = [
  { stat: "wit", lesson: "Work at riddles", career: "scholar" },
  { stat: "grace", lesson: "Practise dancing", career: "dancer" },
  { stat: "vigor", lesson: "Run the hill path", career: "courier" },
  { stat: "charm", lesson: "Make small talk", career: "envoy" },
  { stat: "craft", lesson: "Carve wood", career: "joiner" },
  { stat: "lore", lesson: "Read old books", career: "archivist" },
  { stat: "nerve", lesson: "Climb the mast", career: "explorer" },
  { stat: "faith", lesson: "Keep a vigil", career: "abbot" },
  { stat: "song", lesson: "Sing scales", career: "singer" },
  { stat: "art", lesson: "Sketch strangers", career: "painter" },
  { stat: "cookery", lesson: "Bake bread", career: "chef" },
  { stat: "fencing", lesson: "Drill with a foil", career: "captain" },
  { stat: "herbs", lesson: "Press leaves", career: "healer" },
  { stat: "sums", lesson: "Balance ledgers", career: "banker" },
  { stat: "poise", lesson: "Study manners", career: "courtier" },
  { stat: "guile", lesson: "Play cards", career: "spy" },
  { stat: "riding", lesson: "Exercise horses", career: "ranger" },
  { stat: "verse", lesson: "Write sonnets", career: "poet" },
  { stat: "stars", lesson: "Chart the sky", career: "navigator" },
  { stat: "law", lesson: "Hear a trial", career: "judge" },
];

export const NAMES = [
  "ines",
  "tobin",
  "yuna",
  "casper",
  "odile",
  "rafi",
  "linnea",
  "bram",
];

export const PLACES = [
  "college",
  "harbour",
  "market",
  "park",
  "chapel",
  "theatre",
  "stables",
];

export const GIFTS = [
  "tulips",
  "toffee",
  "ribbon",
  "almanac",
  "compass",
  "tea",
];

export const SEASONS = ["spring", "summer", "autumn", "winter"];

export const SIGHTS = [
  "A cart loses a wheel",
  "A pedlar sets up a stall",
  "The river floods the lane",
  "A goat gets loose",
  "Two neighbours fall out",
  "A stranger asks the way",
  "The lamps go out",
  "A parcel comes to the wrong door",
];
