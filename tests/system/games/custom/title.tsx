import type { PageProps } from "paperstage/config";

export default function Title(props: PageProps) {
  function epilogue() {
    const { system } = props;
    system.start({
      at: "start.md#epilogue",
      args: { day: 9 },
      onExit: (ending) => ending === "done" && system.goto("about"),
    });
  }
  return (
    <div class="layer page">
      <h1>Own title, {props.system.settings.get("tone")}</h1>
      <button onClick={() => props.system.start()}>Start</button>
      <button onClick={epilogue}>Epilogue</button>
      <button onClick={() => props.system.call("settings")}>Settings</button>
      <button onClick={() => props.system.call("broken")}>Broken</button>
    </div>
  );
}
