// Builds the package. A fresh clone, the pre-commit framework and `npm i -g` have no devDependencies, so get those first.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// The npm that runs this script hands its own settings down, and these would send the install elsewhere or skip it.
const UNDO_OUTER_SETTINGS = "--global=false --location=project --include=dev --include=optional --dry-run=false";
const QUICK_AND_QUIET = "--ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error";

const root = fileURLToPath(new URL("..", import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
if (Object.keys({ ...dependencies, ...devDependencies }).some((name) => !existsSync(join(root, "node_modules", name)))) {
  // Standard output stays empty: the pre-commit framework before 4.6.1 takes all that `npm pack` prints as the tarball's name.
  execSync(`npm ci ${UNDO_OUTER_SETTINGS} ${QUICK_AND_QUIET}`, { cwd: root, stdio: ["ignore", 2, 2] });
}
await import("./build.mjs");
