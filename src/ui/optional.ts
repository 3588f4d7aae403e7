// A build makes each of these undefined in a game that has no use for it: see plugins/compiler/screens/features.ts.
import "./game/letter.css";
import "./game/phone.css";

export { keepChapters } from "./chapters/keep-chapters.ts";
export { withReplies } from "./game/phone.ts";
export { Roll } from "./game/roll.tsx";
export { Spots } from "./game/spots/spots.tsx";
