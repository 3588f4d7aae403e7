export function attach(host: unknown): void {
  void host;
}
