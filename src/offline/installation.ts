export function promptToInstall(): void {}
