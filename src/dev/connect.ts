import type { DevHost } from "./host.ts";
export function connect(host: DevHost): void {
  void host;
}
