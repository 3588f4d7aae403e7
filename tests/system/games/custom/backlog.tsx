import type { GameProps } from "paperstage/config";
import { Text } from "paperstage/ui";

export default function Backlog(props: GameProps) {
  return (
    <blockquote>
      <Text text={props.narrative.history().at(-1)!.message.text} />
    </blockquote>
  );
}
