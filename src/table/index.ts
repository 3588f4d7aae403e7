// The one way into the page's table code. The build imports it only for a game that has a table.
export { createRules } from "./rules.ts";
export { TableView } from "./view/table-view.tsx";
