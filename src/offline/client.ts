export function start(): void {}
export function download(): void {}
