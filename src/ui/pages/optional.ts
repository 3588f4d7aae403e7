// As ../optional.ts, for the first page.
export { Logo } from "./logo.tsx";
export { Notice } from "./notice.tsx";
