// The other tools. Each has its own folder under .peers, and runs only in a mode that edits nothing.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { npmInstall } from "./deslop.mjs";
import { ENV } from "./timing.mjs";

const HOME = fileURLToPath(new URL(".peers", import.meta.url));

const ESLINT_CONFIG = `import js from "@eslint/js";
import tseslint from "typescript-eslint";
export default [js.configs.recommended, ...tseslint.configs.recommended, { rules: { "no-console": "error", "no-warning-comments": "error" } }];
`;

/** Files that peers read from the repository. aislop's other engines would start the project's compilers, and ask a registry. */
export const PEER_SETTINGS = {
  ".aislop/config.yml": "engines: { format: false, lint: false, code-quality: false, security: false }\ntelemetry: { enabled: false }\n",
};

/** `args` is the timed run. `reportArgs` is the run whose output `places` turns into [path, line] pairs. */
const PEERS = [
  {
    name: "tightdiff",
    packages: { tightdiff: "0.2.2" },
    program: "tightdiff/cli.mjs",
    args: () => [],
    reportArgs: () => ["--json"],
    places: (stdout) => JSON.parse(stdout).findings.map(({ file, line }) => [file, line]),
  },
  {
    name: "aislop",
    packages: { aislop: "0.2.0" },
    program: "aislop/dist/cli.js",
    args: () => ["scan", "--staged", "--json"],
    reportArgs: () => ["scan", "--staged", "--json"],
    // Its formatter objects to the clean change too, so the exit code says nothing.
    verify: ({ stdout }) => "diagnostics" in JSON.parse(stdout),
    places: (stdout) => JSON.parse(stdout).diagnostics.map(({ filePath, line }) => [filePath, line]),
  },
  {
    name: "lint-staged",
    packages: { "lint-staged": "16.3.4", eslint: "10.17.0", "@eslint/js": "10.0.1", "typescript-eslint": "8.77.0", typescript: "6.0.3" },
    program: "lint-staged/bin/lint-staged.js",
    files: (folder) => {
      const task = (flags) => JSON.stringify({ "*.{js,ts}": `eslint --config "${join(folder, "eslint.config.mjs")}" ${flags}` });
      return { "eslint.config.mjs": ESLINT_CONFIG, "text.json": task(""), "report.json": task("--format json") };
    },
    args: (folder) => ["--no-stash", "--config", join(folder, "text.json")],
    reportArgs: (folder) => ["--no-stash", "--verbose", "--config", join(folder, "report.json")],
    places: (stdout, stderr) =>
      JSON.parse(/^\[\{"filePath".*/m.exec(`${stdout}\n${stderr}`)[0]).flatMap(({ filePath, messages }) =>
        messages.map(({ line }) => [filePath, line]),
      ),
  },
  {
    name: "commitlint",
    readsMessage: true,
    packages: { "@commitlint/cli": "20.4.4", "@commitlint/config-conventional": "20.5.3" },
    program: "@commitlint/cli/cli.js",
    files: () => ({ "commitlint.config.json": JSON.stringify({ extends: ["@commitlint/config-conventional"] }) }),
    args: (folder) => ["--config", join(folder, "commitlint.config.json"), "--edit", ".git/COMMIT_EDITMSG"],
  },
];

function isInstalled(folder, packages) {
  return Object.entries(packages).every(([name, version]) => {
    const manifest = join(folder, "node_modules", name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
}

function install({ name, packages, program, files, args, reportArgs, verify, places, readsMessage }) {
  const folder = join(HOME, name);
  const title = Object.entries(packages)
    .slice(0, name === "lint-staged" ? 2 : 1)
    .map((entry) => entry.join(" "))
    .join(" with ");
  mkdirSync(folder, { recursive: true });
  try {
    if (!isInstalled(folder, packages)) npmInstall(folder, ...Object.entries(packages).map((entry) => entry.join("@")));
  } catch (error) {
    return {
      name,
      title,
      missing: String(error.stderr ?? error.message)
        .trim()
        .split("\n")[0],
    };
  }
  for (const [path, text] of Object.entries(files?.(folder) ?? {})) writeFileSync(join(folder, path), text);
  const env = { AISLOP_NO_TELEMETRY: "1", PATH: [join(folder, "node_modules/.bin"), ENV.PATH].join(delimiter) };
  const commandOf =
    (argsOf) =>
    ({ dir }) => ({ argv: [process.execPath, join(folder, "node_modules", program), ...argsOf(folder)], cwd: dir, env, verify });
  return { name, title, readsMessage, places, command: commandOf(args), report: commandOf(reportArgs) };
}

/** A peer that cannot be installed has `missing`, which says why. */
export const installPeers = () => PEERS.map(install);
