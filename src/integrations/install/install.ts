// Chooses who runs each hook, and takes deslop out of all of them again.
import { dirname, join } from "node:path";
import { t, verbatim, type Text } from "../../base/text";
import type { Repo } from "../../repo/git/repo";
import { namesIn, readBytes, type Actions } from "./actions";
import { hasFrameworkConfig, unwireFramework, wireFramework } from "./framework";
import { frameworkInUse } from "./framework-launchers";
import { HOOKS, type Hook } from "./hook-names";
import { huskyFolder, isHuskyConfigured, unwireHusky, wireHusky } from "./husky";
import { lefthookConfigs, unwireLefthook, wireLefthook } from "./lefthook";
import { retirePlain, unwirePlain, wirePlain } from "./plain";
import { removeRecord } from "./record";
import { callsDeslop, forgetPaths, PROJECT_RUNNER, recordPaths, removeRunner } from "./runner";
import { hasSimpleConfig, isSimpleActive, unwireSimple, wireSimple } from "./simple-git-hooks";
import { ownerOf, readSite, type Site } from "./site";

export const MANAGERS = {
  husky: verbatim("husky"),
  framework: t("the pre-commit framework", "pre-commit 框架"),
  prek: verbatim("prek"),
  lefthook: verbatim("lefthook"),
  simple: verbatim("simple-git-hooks"),
  config: t("git's config", "git 的配置"),
  plain: t("plain git hooks", "普通 git 钩子"),
} satisfies Record<string, Text>;

export type Manager = keyof typeof MANAGERS;

/** The manager that git runs today wins over one that only has a config. */
export function chooseManager(site: Site): Manager {
  if (isHuskyConfigured(site)) return "husky";
  const [hasFramework, hasLefthook] = [hasFrameworkConfig(site), lefthookConfigs(site).length > 0];
  const ownsAHook = (name: string): boolean => !name.includes(".") && ownerOf(join(site.folder, name)) === "lefthook";
  const claims: [Manager, boolean][] = [
    ["lefthook", hasLefthook && ownsAHook("pre-commit")],
    ["framework", hasFramework && frameworkInUse(site) !== undefined],
    ["lefthook", hasLefthook && namesIn(site.folder).some(ownsAHook)],
    ["simple", isSimpleActive(site)],
    ["husky", huskyFolder(site) !== undefined],
    ["framework", hasFramework],
    ["lefthook", hasLefthook],
    ["simple", hasSimpleConfig(site)],
  ];
  return claims.find(([, holds]) => holds)?.[0] ?? "plain";
}

/** Gives the manager, and the hooks that git now reaches through it. */
async function wireManager(actions: Actions, site: Site): Promise<[Manager, readonly Hook[]]> {
  const manager = chooseManager(site);
  if (manager === "husky") return [manager, wireHusky(actions, site, huskyFolder(site)!)];
  if (manager === "lefthook") return [manager, wireLefthook(actions, site)];
  if (manager === "simple") return [manager, wireSimple(actions, site)];
  if (manager !== "framework") return [manager, []];
  const { owner = manager, reached } = await wireFramework(actions, site);
  return [owner, reached];
}

/** Gives who runs each hook. Plain hooks take over wherever git would not reach deslop otherwise. */
export async function installHooks(actions: Actions, repo: Repo): Promise<Record<Hook, Manager>> {
  const site = await readSite(repo);
  const [manager, reached] = await wireManager(actions, site);
  const runnerOf = (hook: Hook): Manager => {
    if (reached.includes(hook)) return manager;
    return site.configured[hook].some((command) => callsDeslop(command, hook)) ? "config" : "plain";
  };
  const plain = HOOKS.filter((hook) => runnerOf(hook) === "plain");
  if (plain.length > 0) await wirePlain(actions, site, plain);
  else if (reached.length === HOOKS.length) retirePlain(actions, site);
  recordPaths(actions, repo);
  return { "pre-commit": runnerOf("pre-commit"), "commit-msg": runnerOf("commit-msg") };
}

export async function uninstallHooks(actions: Actions, repo: Repo): Promise<void> {
  const site = await readSite(repo);
  const runner = join(repo.root, PROJECT_RUNNER);
  const remaining = [unwireLefthook(actions, site), unwireSimple(actions, site)];
  await unwireFramework(actions, site, (config) => {
    remaining.push(config);
    if (!remaining.some((text) => text.includes(PROJECT_RUNNER))) removeRunner(actions, runner);
  });
  if (actions.removed.has(runner)) actions.removeIfEmpty(dirname(runner));
  await unwirePlain(actions, site);
  unwireHusky(actions, site);
  removeRecord(actions, repo);
  forgetPaths(actions, repo);

  const folders = actions.isDry ? [] : [site.folder, huskyFolder(site)?.path ?? site.folder];
  remaining.push(
    ...Object.values(site.configured).flat(),
    ...folders.flatMap((folder) => HOOKS.map((hook) => readBytes(join(folder, hook)))),
  );
  if (remaining.some((text) => HOOKS.some((hook) => callsDeslop(text, hook)) || /\bid: +deslop\b/.test(text))) {
    actions.note(
      t(
        'A hook or config still runs deslop, by lines that "deslop install" did not write. They were left alone.',
        '仍有钩子或配置在运行 deslop，那些行不是 "deslop install" 写入的，因此未改动。',
      ),
    );
  }
}
