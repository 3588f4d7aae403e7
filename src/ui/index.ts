// `paperstage/ui`: the pieces that a game's own screens are built from.
export { Passage } from "../text/passage.tsx";
export { Text } from "../text/text.tsx";
export { useProgress, type Progress, type Unlock } from "./progress.ts";
export { OnPicture, pictureUrl, useStage } from "./stage-access.tsx";
