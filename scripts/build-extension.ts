// Bundles vscode/ into lib/paperstage.vsix, or into the file that is named. A .vsix is a zip with two manifests.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { build, type Rolldown } from "vite";

const ROOT = path.resolve(import.meta.dirname, "..");
const read = (file: string): string =>
  readFileSync(path.join(ROOT, file), "utf8");

const { version } = JSON.parse(read("package.json"));
const manifest = { ...JSON.parse(read("vscode/manifest.json")), version };

const { output } = (await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: "vscode/extension.ts",
    target: "node20",
    minify: true,
    write: false,
    license: { fileName: "third-party-notices.md" },
    rolldownOptions: {
      external: ["vscode"],
      output: { format: "cjs", entryFileNames: "extension.cjs" },
    },
  },
})) as Rolldown.RolldownOutput;

const files = {
  "[Content_Types].xml": `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".cjs" ContentType="application/javascript"/>
  <Default Extension=".md" ContentType="text/markdown"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`,
  "extension.vsixmanifest": `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description>${manifest.description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`,
  "extension/package.json": JSON.stringify(manifest, null, 2),
  "extension/LICENSE.txt": read("LICENSE"),
  ...Object.fromEntries(
    output.map((it) => [
      `extension/${it.fileName}`,
      it.type === "chunk" ? it.code : String(it.source),
    ]),
  ),
};

writeFileSync(
  process.argv[2] ?? path.join(ROOT, "lib/paperstage.vsix"),
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, strToU8(text)]),
    ),
    // A fixed date, so that the same source gives the same file.
    { mtime: new Date(2000, 0, 1) },
  ),
);
