// Bundles the entry points into dist/. bin/deslop.cjs loads them.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { slimLibraries } from "./build-plugins.mjs";
import { grammarFiles } from "./grammar-files.mjs";
import { noticesFor } from "./notices.mjs";
import { sourceUrl } from "./source-url.mjs";
import { readManuals } from "./support/manuals.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const PROGRAMS = { hooks: "src/cli/hooks-entry.ts", agent: "src/cli/agent-entry.ts", cli: "src/cli/entry.ts" };

const TREE_CHECKS = "./tree-checks";

/** Libraries that a run may not need. Each is a file of its own, which bin/deslop.cjs loads on the first `require`. */
const PARTS = [
  "@exodus/bytes/encoding-lite.js",
  "commonmark",
  "diff",
  "fastest-levenshtein",
  "jsonc-parser",
  "kleur",
  "minimatch",
  "simple-git",
  "smol-toml",
  "yaml",
];
/** kleur has only a default export, which `export *` leaves out. */
const entryOf = (name) => (name === "kleur" ? `module.exports = require("${name}");` : `export * from "${name}";`);

const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  mainFields: ["module", "main"],
  external: ["@ast-grep/*"],
  // A vm.Script has no module loader, so import() must become require().
  supported: { "dynamic-import": false },
  plugins: slimLibraries(root),
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
};

const bundledFiles = new Set();

async function bundle(options) {
  const result = await build(options);
  for (const { inputs } of Object.values(result.metafile.outputs)) for (const file of Object.keys(inputs)) bundledFiles.add(file);
  return result;
}

function save(name, text) {
  const file = join(root, "dist", name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

const escapeNonAscii = (code) => code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function buildScript(name, options) {
  const { outputFiles } = await bundle({ ...shared, ...options });
  const code = escapeNonAscii(outputFiles[0].text);
  const hash = createHash("sha256").update(code).digest("hex").slice(0, 16);
  save(`${name}.js`, `//${hash}\n(function(require,__dirname,module){${code}})\n`);
}

// One CommonJS file serves `import` too, so a program that does both still has one copy.
async function buildLibrary() {
  const { outputFiles } = await bundle({
    ...shared,
    entryPoints: ["src/integrations/library/index.ts"],
    external: [...shared.external, TREE_CHECKS],
  });
  save("library.js", outputFiles[0].text);
  save("library.d.ts", readFileSync(join(root, "src/integrations/library/api.d.ts")));
}

for (const [name, manual] of readManuals()) save(`manuals/${name}`, manual);
await Promise.all([
  ...Object.entries(PROGRAMS).map(([name, entry]) =>
    buildScript(name, {
      entryPoints: [entry],
      external: [...shared.external, ...PARTS, ...(name === "cli" ? [] : [TREE_CHECKS])],
      plugins: [],
    }),
  ),
  ...PARTS.map((name) => buildScript(`part-${name.replace(/\W/g, "-")}`, { stdin: { contents: entryOf(name), resolveDir: root } })),
  buildLibrary(),
]);
save("origin.txt", sourceUrl(root));
const grammars = grammarFiles(root);
for (const [name, bytes] of grammars.files) save(name, bytes);
save("THIRD-PARTY-NOTICES.txt", noticesFor(root, [...bundledFiles, ...grammars.sources], grammars.notices));
