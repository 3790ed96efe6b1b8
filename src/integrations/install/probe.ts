// Proves that a hook reaches deslop by running it. Under DESLOP_PROBE deslop leaves a sign and fails, which ends the hook there.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { UserError } from "../../base/errors";
import { excerpt, t, type Text } from "../../base/text";
import { hasUnstagedEdits } from "../../repo/git/hook-settings";
import { isExecutable, isFile, readBytes, readText } from "./files";
import { Framework, skippingOthers, unstagedConfigNote } from "./framework";
import { huskyFolder, huskyRuns } from "./husky";
import { chooseManager, MANAGERS, type Manager } from "./install";
import { flagsForDeslopAlone } from "./lefthook";
import { coversPrek } from "./migrate";
import { runProgram } from "./programs";
import { callsDeslop, forShell } from "./runner";
import { simpleRuns, whyNextRunDrops } from "./simple-git-hooks";
import { isFramework, type Hook, type Site } from "./site";

/** How to run a hook so that, as far as its manager allows, nothing but deslop runs. */
interface Route {
  manager: Manager;
  file?: string;
  /** In place of a file, a command from git's config. */
  command?: string;
  flags?: string[];
  env?: Record<string, string>;
}

const leadsToDeslop = (file: string, hook: Hook): boolean => callsDeslop(readBytes(file), hook);

function routeThroughFolder(site: Site, hook: Hook): Route | undefined {
  const file = join(site.folder, hook);
  if (huskyRuns(site, hook)) return leadsToDeslop(join(huskyFolder(site)!.path, hook), hook) ? { manager: "husky", file } : undefined;
  if (leadsToDeslop(file, hook)) return { manager: chooseManager(site) === "simple" && simpleRuns(site, hook) ? "simple" : "plain", file };
  const flags = flagsForDeslopAlone(site, hook);
  return flags && { manager: "lefthook", file, flags };
}

function routeThroughFramework(framework: Framework, hook: Hook, scratch: string): Route | undefined {
  const launcher = framework.launchers.get(hook);
  if (!launcher) return undefined;
  const { owner: manager, file, script } = launcher;
  const env = skippingOthers(framework, hook);
  if (!file) return env && { manager, command: script, env };
  const legacy = `${file}.legacy`;
  if (!env) return isExecutable(legacy) && leadsToDeslop(legacy, hook) ? { manager: "plain", file: legacy } : undefined;
  // The framework first runs the hook that it replaced, which it looks for beside its own.
  copyFileSync(file, join(scratch, hook));
  return { manager, file: join(scratch, hook), env };
}

/** npm, pnpm and Yarn put the project's programs within reach of what they start. A commit from a terminal has no such help. */
function withoutPackageManager(): Record<string, string> {
  const { npm_execpath: packageManager, BERRY_BIN_FOLDER: yarnFolder, PATH = "" } = process.env;
  if (!packageManager) return {};
  const isTheirs = (folder: string): boolean =>
    folder === yarnFolder || (isAbsolute(folder) && folder.endsWith(join("node_modules", ".bin")));
  const folders = PATH.split(delimiter).filter((folder) => !isTheirs(folder));
  return { PATH: folders.join(delimiter), ...(yarnFolder && { NODE_OPTIONS: "" }) };
}

/** Gives the folder of the deslop that answered. */
function follow({ root }: Site, hook: Hook, { file, command = "command --", flags = [], env }: Route, scratch: string): string {
  const [sign, message] = [join(scratch, "sign"), join(scratch, "COMMIT_EDITMSG")];
  writeFileSync(message, "Probe\n");
  const args = [...(file ? [forShell(file)] : []), ...(hook === "commit-msg" ? [message] : []), ...flags];
  // An alias runs in git's own shell, as a hook does. On Windows that shell is seldom on the PATH.
  const { output } = runProgram(root, ["git", "-c", `alias.deslop-probe=!${command}`, "deslop-probe", ...args], {
    ...withoutPackageManager(),
    ...env,
    DESLOP_PROBE: sign,
    // With an empty index no manager has edits to hide.
    GIT_INDEX_FILE: join(scratch, "index"),
  });
  if (isFile(sign)) return readText(sign);
  const said = excerpt(/deslop: .*/.exec(output)?.[0] ?? output, 300);
  throw new UserError(t(`it ended before it reached deslop. ${said}`, `它在到达 deslop 之前就结束了。${said}`));
}

const reinstall = (en: string, zh: string): Text => t(`${en}. Run "deslop install".`, `${zh}。请运行 "deslop install"。`);

async function findObstacle(site: Site, hook: Hook, { manager, command }: Route, config: string): Promise<Text | undefined> {
  const file = join(site.folder, hook);
  const off = ["DESLOP", "HUSKY", "LEFTHOOK"].find((name) => process.env[name] === "0" && ["deslop", manager].includes(name.toLowerCase()));
  if (off) return t(`${off}=0 is set in the environment.`, `环境中设置了 ${off}=0。`);
  if (!command && !isExecutable(file)) return reinstall(`${file} is not executable`, `${file} 不可执行`);
  if (coversPrek(site, hook))
    return reinstall("pre-commit is installed over prek, so every commit fails", "pre-commit 覆盖安装在 prek 之上，因此每次提交都会失败");
  if (manager === "plain" && chooseManager(site) === "simple") return whyNextRunDrops(site, hook);
  return isFramework(manager) && (await hasUnstagedEdits(site.repo, config)) ? unstagedConfigNote(config) : undefined;
}

/** Says how the hook reaches deslop, or throws the reason why it does not. */
export async function probeHook(site: Site, hook: Hook): Promise<Text> {
  const scratch = mkdtempSync(join(tmpdir(), "deslop-doctor-"));
  try {
    const framework = new Framework(site);
    const command = site.configured[hook].find((each) => callsDeslop(each, hook));
    const route =
      routeThroughFolder(site, hook) ??
      routeThroughFramework(framework, hook, scratch) ??
      (command && { manager: "config" as const, command });
    if (!route) throw new UserError(reinstall(`nothing in ${site.folder} leads to deslop`, `${site.folder} 中没有任何内容会运行 deslop`));
    const obstacle = await findObstacle(site, hook, route, framework.name);
    if (obstacle) throw new UserError(obstacle);
    const [answer, manager] = [follow(site, hook, route, scratch), MANAGERS[route.manager]];
    return t(`runs ${answer} through ${manager.en}`, `通过 ${manager.zh} 运行 ${answer}`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
