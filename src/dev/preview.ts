/** Whether this page was opened on a scenario or a chosen line, and so must use a throwaway store. */
export function isPreview(): boolean {
  return import.meta.env.DEV && /[?&](scenario|from)=/.test(location.search);
}
