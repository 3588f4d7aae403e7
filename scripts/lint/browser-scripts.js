// The build lowers syntax for the oldest supported browsers. It cannot add a function that they lack, so these rules refuse one.
import {
  ADVICE as message,
  data,
  featuresOf,
  isSupported,
} from "./browser-data.js";

const globals = [
  ...featuresOf(data.api),
  ...featuresOf(data.javascript.builtins),
];
const members = [
  ...globals,
  ...featuresOf(data.javascript.builtins.Intl),
].flatMap(([owner, group]) =>
  featuresOf(group).map(([name, feature]) => ({
    owner,
    name: name.replace(/_static$/, ""),
    isOld: isSupported(feature),
    isOwnerOld: isSupported(group),
  })),
);
const namesOf = (list) => new Set(list.map(({ name }) => name));
/** A hint that may go unheard, one that is asked for first, and a name of our own. */
const HARMLESS = ["fetchPriority", "audioSession", "playEffect"];
const missing = members.filter(
  ({ name, isOld, isOwnerOld }) =>
    isOwnerOld && !isOld && !HARMLESS.includes(name),
);
const oldNames = namesOf(members.filter(({ isOld }) => isOld));

/** The lint knows no types. So a member of any object goes by its name, if nothing older has that name and it is not a plain word. */
const telling = [...namesOf(missing)].filter(
  (name) => !oldNames.has(name) && /^[a-z]+[A-Z]\w+$/.test(name),
);
const INSTANCES = {
  Navigator: "navigator",
  Document: "document",
  Window: "window",
};
const newGlobals = new Set([
  ...globals.filter(([, it]) => !isSupported(it)).map(([name]) => name),
  ...namesOf(missing.filter(({ owner }) => owner === "Window")),
]);

export const restrictedGlobals = [...newGlobals].map((name) => ({
  name,
  message,
}));

export const restrictedProperties = [
  ...telling.map((property) => ({ property, message })),
  ...["union", "intersection", "difference"].map((property) => ({
    property,
    allowObjects: ["z"],
    message,
  })),
  ...missing
    .filter(({ name }) => !telling.includes(name))
    .map(({ owner, name }) => ({
      object: INSTANCES[owner] ?? owner,
      property: name,
      message,
    })),
];
