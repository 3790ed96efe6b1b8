// Chooses who runs each hook, and takes deslop out of all of them again.
import { dirname, join } from "node:path";
import { t, verbatim } from "../../base/text";
import { isFile, readBytes } from "./files";
import { Framework, unwireFramework, wireFramework } from "./framework";
import { huskyFolder, isHuskyConfigured, unwireHusky, wireHusky } from "./husky";
import { lefthookConfigs, lefthooksHooks, unwireLefthook, wireLefthook } from "./lefthook";
import { retirePlain, unwirePlain, wirePlain } from "./plain";
import { callsDeslop, PROJECT_RUNNER, recordPaths, removeRunner } from "./runner";
import { hasSimpleConfig, isSimpleActive, unwireSimple, wireSimple } from "./simple-git-hooks";
import { HOOKS, removeRecords, type Hook, type Site } from "./site";

export const MANAGERS = {
  husky: verbatim("husky"),
  framework: t("the pre-commit framework", "pre-commit 框架"),
  prek: verbatim("prek"),
  lefthook: verbatim("lefthook"),
  simple: verbatim("simple-git-hooks"),
  config: t("git's config", "git 的配置"),
  plain: t("plain git hooks", "普通 git 钩子"),
};

export type Manager = keyof typeof MANAGERS;

const WIRE = { husky: wireHusky, lefthook: wireLefthook, simple: wireSimple, plain: (): Hook[] => [] };

/** The manager that git runs today wins over one that only has a config. */
export function chooseManager(site: Site): keyof typeof WIRE | "framework" {
  const { file, owner } = new Framework(site);
  const hasLefthook = lefthookConfigs(site).length > 0;
  if (isHuskyConfigured(site)) return "husky";
  if (hasLefthook && lefthooksHooks(site).includes("pre-commit")) return "lefthook";
  if (isFile(file) && owner) return "framework";
  if (hasLefthook && lefthooksHooks(site).length > 0) return "lefthook";
  if (isSimpleActive(site)) return "simple";
  if (huskyFolder(site)) return "husky";
  if (isFile(file)) return "framework";
  if (hasLefthook) return "lefthook";
  return hasSimpleConfig(site) ? "simple" : "plain";
}

/** Gives who runs each hook. Plain hooks take over wherever git would not reach deslop otherwise. */
export async function installHooks(site: Site): Promise<Record<Hook, Manager>> {
  const chosen = chooseManager(site);
  const [manager = chosen, reached] = chosen === "framework" ? await wireFramework(site) : [chosen, WIRE[chosen](site)];
  const runnerOf = (hook: Hook): Manager => {
    if (reached.includes(hook)) return manager;
    return callsDeslop(site.configured[hook].join("\n"), hook) ? "config" : "plain";
  };
  const plain = HOOKS.filter((hook) => runnerOf(hook) === "plain");
  if (plain.length > 0) await wirePlain(site, plain);
  else if (reached.length === HOOKS.length) retirePlain(site);
  recordPaths(site);
  return { "pre-commit": runnerOf("pre-commit"), "commit-msg": runnerOf("commit-msg") };
}

export async function uninstallHooks(site: Site): Promise<void> {
  const { actions } = site;
  const runner = join(site.root, PROJECT_RUNNER);
  const remaining = [unwireLefthook(site), unwireSimple(site)];
  await unwireFramework(site, (config) => {
    remaining.push(config);
    if (!remaining.join().includes(PROJECT_RUNNER)) removeRunner(actions, runner);
  });
  if (actions.removed.has(runner)) actions.removeIfEmpty(dirname(runner));
  await unwirePlain(site);
  unwireHusky(site);
  removeRecords(site);

  const folders = actions.isDry ? [] : [site.folder, huskyFolder(site)?.path ?? site.folder];
  for (const hook of HOOKS) remaining.push(...site.configured[hook], ...folders.map((folder) => readBytes(join(folder, hook))));
  if (remaining.some((text) => HOOKS.some((hook) => callsDeslop(text, hook)) || /\bid: +deslop\b/.test(text)))
    actions.note(t("A hook or config still runs deslop, by lines of your own.", "仍有钩子或配置通过你自己写的行运行 deslop。"));
}
