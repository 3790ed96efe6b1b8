// Proves that a hook reaches deslop by running it. Under DESLOP_PROBE deslop leaves a sign and fails, which ends the hook there.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { excerpt, t, type Text } from "../../base/text";
import { hasUnstagedEdits } from "../../repo/git/hook-settings";
import type { Repo } from "../../repo/git/repo";
import { isExecutable, isFile, readBytes } from "./actions";
import { faulty, healthy, type Diagnosis } from "./diagnosis";
import { frameworkConfigName, skippingOthers, unstagedConfigNote } from "./framework";
import { coversPrek, launcherOf } from "./framework-launchers";
import type { Hook } from "./hook-names";
import { huskyFolder, huskyRuns } from "./husky";
import { chooseManager, MANAGERS, type Manager } from "./install";
import { findLefthook, flagsForDeslopAlone } from "./lefthook";
import { runProgram } from "./programs";
import { callsDeslop, forShell } from "./runner";
import { simpleRuns, whyNextRunDrops } from "./simple-git-hooks";
import { isFramework, ownerOf, readSite, type Site } from "./site";

/** How to run a hook so that, as far as its manager allows, nothing but deslop runs. */
interface Route {
  manager: Manager;
  /** A script, or a command from git's config. */
  start: { file: string } | { command: string };
  flags?: string[];
  env?: Record<string, string>;
}

function routeThroughFolder(site: Site, hook: Hook): Route | undefined {
  const file = join(site.folder, hook);
  const start = { file };
  if (huskyRuns(site, hook))
    return callsDeslop(readBytes(join(huskyFolder(site)!.path, hook)), hook) ? { manager: "husky", start } : undefined;
  if (callsDeslop(readBytes(file), hook))
    return { manager: chooseManager(site) === "simple" && simpleRuns(site, hook) ? "simple" : "plain", start };
  const lefthook = ownerOf(file) === "lefthook" ? findLefthook(site) : undefined;
  const flags = lefthook && flagsForDeslopAlone(site, lefthook, hook);
  return flags && { manager: "lefthook", start, flags };
}

function routeThroughFramework(site: Site, hook: Hook, scratch: string): Route | undefined {
  const launcher = launcherOf(site, hook);
  if (!launcher) return undefined;
  const { owner: manager, file, script } = launcher;
  const env = skippingOthers(site, hook);
  if (!file) return env && { manager, start: { command: script }, env };
  const legacy = `${file}.legacy`;
  if (!env) return isExecutable(legacy) && callsDeslop(readBytes(legacy), hook) ? { manager: "plain", start: { file: legacy } } : undefined;
  // The framework first runs the hook that it replaced, which it looks for beside its own.
  copyFileSync(file, join(scratch, hook));
  return { manager, start: { file: join(scratch, hook) }, env };
}

function routeThroughConfig({ configured }: Site, hook: Hook): Route | undefined {
  const command = configured[hook].find((each) => callsDeslop(each, hook));
  return command ? { manager: "config", start: { command } } : undefined;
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

/** Gives the folder of the deslop that answered, or else what the hook printed. */
function follow({ repo }: Site, hook: Hook, { start, flags = [], env }: Route, scratch: string): { answer?: string; output: string } {
  const [sign, message] = [join(scratch, "sign"), join(scratch, "COMMIT_EDITMSG")];
  writeFileSync(message, "Probe\n");
  // An alias runs in git's own shell, as a hook does. On Windows that shell is seldom on the PATH.
  const [alias, ...script] = "file" in start ? ["command --", forShell(start.file)] : [start.command];
  const args = [...script, ...(hook === "commit-msg" ? [message] : []), ...flags];
  const { output } = runProgram(repo.root, ["git", "-c", `alias.deslop-probe=!${alias}`, "deslop-probe", ...args], {
    ...withoutPackageManager(),
    ...env,
    DESLOP_PROBE: sign,
    // With an empty index no manager has edits to hide.
    GIT_INDEX_FILE: join(scratch, "index"),
  });
  return { answer: isFile(sign) ? readFileSync(sign, "utf8") : undefined, output };
}

async function findObstacle(site: Site, hook: Hook, { manager, start }: Route): Promise<Text | undefined> {
  const file = join(site.folder, hook);
  const off = ["DESLOP", "HUSKY", "LEFTHOOK"].find((name) => process.env[name] === "0" && ["deslop", manager].includes(name.toLowerCase()));
  if (off) return t(`${off}=0 is set in the environment.`, `环境中设置了 ${off}=0。`);
  if ("file" in start && !isExecutable(file))
    return t(`${file} is not executable. Run "deslop install".`, `${file} 不可执行。请运行 "deslop install"。`);
  if (coversPrek(file))
    return t(
      'pre-commit is installed over prek, so every commit fails. Run "deslop install".',
      'pre-commit 覆盖安装在 prek 之上，因此每次提交都会失败。请运行 "deslop install"。',
    );
  if (manager === "plain" && chooseManager(site) === "simple") return whyNextRunDrops(site, hook);
  const config = frameworkConfigName(site);
  return isFramework(manager) && (await hasUnstagedEdits(site.repo, config)) ? unstagedConfigNote(config) : undefined;
}

function whyNotReached(output: string): Text {
  const said = excerpt(/deslop: .*/.exec(output)?.[0] ?? output, 300);
  return said
    ? t(`it ran without reaching deslop, and said: ${said}`, `它运行了但没有到达 deslop，其输出为：${said}`)
    : t("it ended before it reached deslop.", "它在到达 deslop 之前就结束了。");
}

export async function checkHook(repo: Repo, hook: Hook): Promise<Diagnosis> {
  const site = await readSite(repo);
  const fault = (why: Text): Diagnosis => faulty(t(`${hook} hook: ${why.en}`, `${hook} 钩子：${why.zh}`));
  const scratch = mkdtempSync(join(tmpdir(), "deslop-doctor-"));
  try {
    const route = routeThroughFolder(site, hook) ?? routeThroughFramework(site, hook, scratch) ?? routeThroughConfig(site, hook);
    if (!route)
      return fault(
        t(
          `nothing in ${site.folder} leads to deslop. Run "deslop install".`,
          `${site.folder} 中没有任何内容会运行 deslop。请运行 "deslop install"。`,
        ),
      );
    const obstacle = await findObstacle(site, hook, route);
    if (obstacle) return fault(obstacle);
    const { answer, output } = follow(site, hook, route, scratch);
    if (answer === undefined) return fault(whyNotReached(output));
    const manager = MANAGERS[route.manager];
    return healthy(t(`${hook} hook: runs ${answer} through ${manager.en}`, `${hook} 钩子：通过 ${manager.zh} 运行 ${answer}`));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
