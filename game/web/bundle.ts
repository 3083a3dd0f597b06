// Bundles the page as one file: bundle.ts ENGINE PAGE. The worker's script, with the engine in it,
// becomes a string in the page's script, since a page on file:// can load nothing beside itself.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { type BuildOptions, buildSync } from "esbuild";

const MOST_BYTES = 1_000_000;
const [engine = "", output = ""] = process.argv.slice(2);
const packages = new Set<string>();

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".gz": "binary", ".dat": "text", ".edges": "text" },
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles.map((file) => file.text).join("");
}

// The bundled packages' licences ask that every copy carry them.
function licenceOf(folder: string): string {
  const name = readdirSync(folder).find((file) => /^LICENSE(-MIT|\.md)?$/.test(file));
  if (!name) throw new Error(`${folder} has no licence to pass on`);
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`;
}

const worker = bundle("page/engine/worker.ts", { alias: { "engine.wasm.gz": engine } });
const script = bundle("page/main.tsx", { define: { WORKER_SCRIPT: JSON.stringify(worker) } });
const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundle("page/style/all.css"),
  licences: [...packages].sort().map(licenceOf).join("\n"),
};
const page = readFileSync("page/index.html", "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (mark, name: string) => parts[name] ?? mark,
);
if (Buffer.byteLength(page) >= MOST_BYTES) throw new Error("the page has grown to 1 MB");
writeFileSync(output, page);
