// Commits a sloppy change through the real hooks, in a throwaway repository, and shows it before and after.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import kleur from "kleur";

const FILES = {
  "cart.ts": `export async function total(cart: Cart): Promise<number> {
  console.log("🔍 [DEBUG] total called with:", cart);
  // As requested, prices are in cents, so the sum is exact.
  const sum = cart.prices.reduce((a, b) => a + b, 0);
  // #region agent log
  console.log(JSON.stringify({ hypothesisId: "A", sum }));
  // #endregion
  // TODO: fix this
  return sum + (await shipping(cart));
}

async function shipping(cart: Cart): Promise<number> {
  // In a real implementation, this would call the carrier's API.
  return 499;
}
`,
  "tax.py": `def tax(amount, rate):
    print("DEBUG: rate is", rate)
    # TODO(#42): round as the tax office does
    return round(amount * rate)
`,
};
const MESSAGE = `Add cart totals and tax

🤖 Generated with [Claude Code](https://claude.com/claude-code)
`;

const bin = fileURLToPath(new URL("../bin/deslop.cjs", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "deslop-demo-"));
// The user's own git settings might sign commits or bring hooks of their own.
const inherited = Object.entries(process.env).filter(([name]) => !/^(?:GIT_|DESLOP$|PRE_COMMIT)/.test(name));
const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: join(cwd, ".git", "no-config"), GIT_CONFIG_NOSYSTEM: "1" };

function run(program, args, stdio = "pipe") {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, stdio, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ${args[0]} failed. ${error?.message ?? stderr ?? ""}`);
  return stdout;
}

const heading = (title) => process.stdout.write(`\n${kleur.bold(title)}\n`);

function show(texts) {
  for (const [name, text] of Object.entries(texts))
    process.stdout.write(`\n  ${kleur.cyan(name)}\n${text.trimEnd().replace(/^/gm, "  │ ")}\n`);
}

try {
  run("git", ["init", "-q"]);
  run("git", ["config", "user.name", "Demo"]);
  run("git", ["config", "user.email", "demo@example.invalid"]);
  heading("$ deslop install");
  run(process.execPath, [bin, "install"], "inherit");

  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  run("git", ["add", "."]);
  heading("Before: what is staged");
  show({ ...FILES, message: MESSAGE });

  heading("$ git commit");
  run("git", ["commit", "-q", "-m", MESSAGE], ["ignore", 1, 1]);

  heading("After: what was committed");
  const committed = Object.keys(FILES).map((name) => [name, run("git", ["show", `HEAD:${name}`])]);
  show({ ...Object.fromEntries(committed), message: run("git", ["log", "-1", "--format=%B"]) });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
