// The pre-commit framework, and prek, which reads the same config.
import { dirname, join } from "node:path";
import { UserError } from "../../base/errors";
import { t, type Text } from "../../base/text";
import { hasUnstagedEdits, isTracked, stageFiles } from "../../repo/git/hook-settings";
import { isFile, isThere, readBytes, type Actions } from "./actions";
import {
  findFramework,
  frameworkInUse,
  fromLaunchers,
  launcherOf,
  launchersOf,
  type FrameworkProgram,
  type Launcher,
} from "./framework-launchers";
import { HOOKS, type Hook } from "./hook-names";
import { ATTRIBUTES } from "./line-ends";
import { migrated, uncoverPrek } from "./migrate";
import { isAtLeast } from "./programs";
import { readRecord, recordActivated } from "./record";
import { callsDeslop, copyProjectRunner, PROJECT_RUNNER } from "./runner";
import type { Framework, Site } from "./site";
import { addEntry, addHookName, addSetting, entry, holder, LayoutError, readYaml, removeAdditions } from "./yaml-edits";

interface FrameworkHook {
  id?: string;
  entry?: string;
  stages?: string[];
}

interface FrameworkConfig {
  repos?: ({ repo?: string; hooks?: (FrameworkHook | null)[] } | null)[];
  default_stages?: string[];
  default_install_hook_types?: string[];
}

const IDS = { "pre-commit": "deslop", "commit-msg": "deslop-commit-msg" };
/** The first version that knows the stage "pre-commit". */
const OLDEST_VERSION = "3.2";

const USUAL_CONFIG = ".pre-commit-config.yaml";
/** In the order in which prek looks. */
const PREK_CONFIGS = ["prek.toml", USUAL_CONFIG, ".pre-commit-config.yml"];

export const unstagedConfigNote = (name: string): Text =>
  t(
    `pre-commit stops every commit until you stage its config: git add ${name}`,
    `在暂存其配置之前，pre-commit 会阻止每次提交：git add ${name}`,
  );

const namedConfig = (site: Site): string | undefined => fromLaunchers(site, /'--config=([^']+)'|--config=(?:'([^']+)'|(\S+))/);

export function frameworkConfigName(site: Site): string {
  const usual = frameworkInUse(site) === "framework" ? [] : PREK_CONFIGS;
  return namedConfig(site) ?? usual.find((name) => isFile(join(site.repo.root, name))) ?? USUAL_CONFIG;
}

const isToml = (site: Site): boolean => frameworkConfigName(site).endsWith(".toml");
const configFile = (site: Site): string => join(site.repo.root, frameworkConfigName(site));
export const hasFrameworkConfig = (site: Site): boolean => isFile(configFile(site));

function readConfig(site: Site, bytes = readBytes(configFile(site))): FrameworkConfig {
  const name = frameworkConfigName(site);
  const config = (readYaml(bytes, name) ?? {}) as FrameworkConfig;
  const isList = (value: unknown): boolean => Array.isArray(value ?? []);
  if (
    typeof config === "object" &&
    !Array.isArray(config) &&
    isList(config.repos) &&
    isList(config.default_install_hook_types) &&
    (config.repos ?? []).every((repo) => isList(repo?.hooks))
  )
    return config;
  throw new UserError(
    t(
      `${name} is not a config of the pre-commit framework. "pre-commit validate-config" says why.`,
      `${name} 不是有效的 pre-commit 框架配置。"pre-commit validate-config" 可说明原因。`,
    ),
  );
}

const hooksOf = ({ repos }: FrameworkConfig): FrameworkHook[] =>
  (repos ?? []).flatMap((repo) => repo?.hooks ?? []).filter((hook) => hook !== null);
/** deslop never edits a prek.toml, and needs no more of it than the ids. */
const hooksInToml = (bytes: string): FrameworkHook[] =>
  Array.from(bytes.matchAll(/^[^#\n]*?\bid *= *["']([^"']+)/gm), ([, id]) => ({ id }));
const runsDeslop = ({ id, entry: command = "" }: FrameworkHook, hook: Hook): boolean => id === IDS[hook] || callsDeslop(command, hook);

/** The environment in which only this hook of deslop's runs, or `undefined` if the config lacks it. */
export function skippingOthers(site: Site, hook: Hook): Record<string, string> | undefined {
  if (!hasFrameworkConfig(site)) return undefined;
  const all = isToml(site) ? hooksInToml(readBytes(configFile(site))) : hooksOf(readConfig(site));
  if (!all.some((each) => runsDeslop(each, hook))) return undefined;
  const others = all.filter((each) => !runsDeslop(each, hook)).map(({ id }) => String(id));
  const { SKIP, PREK_SKIP = SKIP } = process.env;
  return { SKIP: [SKIP ?? [], others].flat().join(","), PREK_SKIP: [PREK_SKIP ?? [], others].flat().join(",") };
}

function localHook(hook: Hook): string[] {
  const files = hook === "pre-commit" ? ["pass_filenames: false"] : [];
  const settings = [
    `name: ${hook === "pre-commit" ? "deslop" : "deslop (message)"}`,
    `entry: sh ${PROJECT_RUNNER} ${hook}`,
    "language: system",
    `stages: [${hook}]`,
    ...files,
    "always_run: true",
    "verbose: true",
  ];
  return entry(`- id: ${IDS[hook]}`, ...settings);
}

function withDeslop(site: Site, original: string): string {
  const config = readConfig(site, original);
  const missing = HOOKS.filter((hook) => !hooksOf(config).some((each) => runsDeslop(each, hook)));
  const remote = (config.repos ?? []).findIndex(
    (repo) => repo?.repo !== "local" && repo?.hooks?.some((hook) => /^deslop(?:-commit-msg|-check)?$/.test(hook?.id ?? "")),
  );
  let bytes = original;
  if (remote >= 0) for (const hook of missing) bytes = addEntry(bytes, ["repos", remote, "hooks"], entry(`- id: ${IDS[hook]}`));
  else if (missing.length > 0) bytes = addEntry(bytes, ["repos"], holder("- repo: local", holder("hooks:", missing.flatMap(localHook))));

  const types = config.default_install_hook_types;
  if (!types) bytes = addSetting(bytes, "repos", `default_install_hook_types: [${HOOKS.join(", ")}]`);
  else for (const hook of HOOKS.filter((each) => !types.includes(each))) bytes = addHookName(bytes, "default_install_hook_types", hook);
  // A hook without `stages` runs at every installed stage, so the project's own would start to run twice for each commit.
  const inUse = [...(types ?? []), ...launchersOf(site).map(({ hook }) => hook)];
  if (
    !config.default_stages &&
    !inUse.includes("commit-msg") &&
    hooksOf(config).some(({ id, stages }) => !stages && !id?.startsWith("deslop"))
  ) {
    const stages = new Set(["pre-commit", "pre-merge-commit", "pre-push", ...inUse, "manual"]);
    bytes = addSetting(bytes, "repos", `default_stages: [${[...stages].join(", ")}]`);
  }
  return bytes;
}

/** The framework refuses to run while its config has unstaged edits, so ours are staged. The user's own never are. */
async function editConfig(actions: Actions, site: Site, bytes: string, editRunner: () => void): Promise<void> {
  const { repo } = site;
  const name = frameworkConfigName(site);
  const isChanged = bytes !== readBytes(configFile(site));
  const hadEdits = await hasUnstagedEdits(repo, name);
  editRunner();
  actions.write(configFile(site), bytes);
  if (hadEdits) actions.note(unstagedConfigNote(name));
  else if (isChanged && !actions.isDry && (await isTracked(repo, name))) {
    await stageFiles(repo, [name, PROJECT_RUNNER, `${dirname(PROJECT_RUNNER)}/${ATTRIBUTES}`]);
    actions.note(
      t(
        "The changes are staged, because pre-commit refuses to run with an unstaged config.",
        "改动已暂存，因为配置未暂存时 pre-commit 会拒绝运行。",
      ),
    );
  }
}

function whyNotUsed(site: Site, program: FrameworkProgram | undefined, inactive: readonly Hook[]): Text | undefined {
  if (isToml(site)) return t("deslop does not edit prek.toml", "deslop 不会编辑 prek.toml");
  if (!program) return t("its program is not on the PATH", "其程序不在 PATH 中");
  if (program.owner === "framework" && !isAtLeast(program.version, OLDEST_VERSION))
    return t(`deslop needs pre-commit ${OLDEST_VERSION} or later`, `deslop 需要 pre-commit ${OLDEST_VERSION} 或更高版本`);
  return site.setting && inactive.length > 0 ? t("core.hooksPath is set", "设置了 core.hooksPath") : undefined;
}

function activate(actions: Actions, site: Site, { owner, command }: FrameworkProgram, hooks: readonly Hook[]): void {
  // Given a config, prek no longer looks for those of other projects in the repository.
  const config = owner === "prek" ? namedConfig(site) : frameworkConfigName(site);
  actions.run(site.repo.root, [
    ...command,
    "install",
    ...(config ? [`--config=${config}`] : []),
    ...hooks.map((hook) => `--hook-type=${hook}`),
  ]);
  for (const hook of hooks.filter((each) => actions.isDry || launcherOf(site, each))) actions.written.add(join(site.folder, hook));
  recordActivated(actions, site.repo, hooks);
}

/** Gives which of the two programs runs the config, and the hooks that git now reaches through it. */
export async function wireFramework(actions: Actions, site: Site): Promise<{ owner?: Framework; reached: Hook[] }> {
  uncoverPrek(actions, site);
  const inactive = HOOKS.filter((hook) => !launcherOf(site, hook));
  const name = frameworkConfigName(site);
  const program = findFramework(site, frameworkInUse(site) ?? (name === USUAL_CONFIG ? undefined : "prek"));
  const why = whyNotUsed(site, program, inactive);
  if (why) actions.note(t(`${name} was not used: ${why.en}.`, `未使用 ${name}：${why.zh}。`));
  if (why || !program) {
    const reached = isToml(site) ? HOOKS.filter((hook) => !inactive.includes(hook) && skippingOthers(site, hook)) : [];
    return { owner: frameworkInUse(site), reached };
  }
  let bytes: string;
  try {
    bytes = withDeslop(site, readBytes(configFile(site)));
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    throw new UserError(
      t(
        `Cannot add lines to ${name} safely. Write its "repos" as a block list, or add the hooks by hand as docs/install.md shows.`,
        `无法安全地向 ${name} 添加内容。请把 "repos" 写成块状列表，或按 docs/install.md 手动添加钩子。`,
      ),
    );
  }
  if (inactive.length > 0) activate(actions, site, program, inactive);
  await editConfig(actions, site, bytes, () => bytes.includes(PROJECT_RUNNER) && copyProjectRunner(actions, site.repo));
  return { owner: program.owner, reached: [...HOOKS] };
}

function deactivate(actions: Actions, site: Site, { hook, file }: Launcher): void {
  if (!file) {
    const prek = findFramework(site, "prek");
    if (prek) actions.run(site.repo.root, [...prek.command, "uninstall", `--hook-type=${hook}`]);
  } else if (isThere(`${file}.legacy`)) actions.move(`${file}.legacy`, file);
  else actions.remove(file);
}

/** `removeRunner` is called between the edit and its staging, with what the config will hold. */
export async function unwireFramework(actions: Actions, site: Site, removeRunner: (config: string) => void): Promise<void> {
  const before = readBytes(configFile(site));
  const bytes = removeAdditions(migrated(before));
  if (bytes === before) removeRunner(bytes);
  else await editConfig(actions, site, bytes, () => removeRunner(bytes));
  // In a teammate's clone there is no record, but the commit-msg hook came from the setting that has just gone.
  const types = /^default_install_hook_types\b.*(?:\n[ \t-].*)*/m;
  const wasOurSetting = types.exec(before)?.[0].includes("commit-msg") && !types.exec(bytes)?.[0].includes("commit-msg");
  const activated = [...(readRecord(site.repo).activated ?? []), ...(wasOurSetting ? ["commit-msg"] : [])];
  const isUsedSince = (hook: string): boolean => hook === "commit-msg" && /commit-?(?:msg|lint|izen)|gitlint|conventional/.test(bytes);
  const launchers = HOOKS.filter((hook) => activated.includes(hook) && !isUsedSince(hook)).map((hook) => launcherOf(site, hook));
  for (const launcher of launchers) if (launcher) deactivate(actions, site, launcher);
}
