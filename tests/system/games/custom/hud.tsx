import type { GameProps } from "paperstage/config";

export default function Hud(props: GameProps) {
  return (
    <p>
      Coins {props.narrative.exposed("coins")}, secret{" "}
      {props.narrative.exposed(String("secret") as never) ?? "hidden"}
    </p>
  );
}
