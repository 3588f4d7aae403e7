// Editors leave comments, layer names and paths of the writer's disk in an SVG. None of them changes the picture.
import type { CustomPlugin } from "svgo";

const dropPathsAndNotes: CustomPlugin = {
  name: "dropPathsAndNotes",
  fn: () => ({
    element: {
      enter(element, parent) {
        const { name, attributes, children } = element;
        if (name === "title" || name === "desc")
          parent.children = parent.children.filter((it) => it !== element);
        // An SVG that is shown as a picture cannot load another file.
        element.attributes = Object.fromEntries(
          Object.entries(attributes).filter(
            ([key, value]) =>
              !/^(xlink:)?href$|^xml:base$/.test(key) ||
              /^\s*(#|data:)/.test(value),
          ),
        );
        if (name !== "style") return;
        for (const child of children)
          if (child.type === "text" || child.type === "cdata")
            child.value = child.value.replace(/\/\*(?!!)[^]*?\*\//g, "");
      },
    },
  }),
};

/** A comment that starts with `!` stays, as a licence may require. */
export async function stripSvg(source: string): Promise<string> {
  const { optimize } = await import("svgo");
  return optimize(source, {
    plugins: [
      "removeDoctype",
      "removeXMLProcInst",
      "removeComments",
      "removeMetadata",
      "removeEditorsNSData",
      dropPathsAndNotes,
    ],
  }).data;
}
