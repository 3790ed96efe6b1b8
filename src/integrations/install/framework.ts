// The pre-commit framework, and prek, which reads the same config.
import { dirname, join } from "node:path";
import { UserError } from "../../base/errors";
import { isRecord } from "../../base/json";
import { t, type Text } from "../../base/text";
import { hasUnstagedEdits, isTracked, stageFiles } from "../../repo/git/hook-settings";
import { isFile, isThere, readBytes, readText } from "./files";
import { migrated, uncoverPrek } from "./migrate";
import { findProgram, isAtLeast, mustRun, type Program } from "./programs";
import { ATTRIBUTES, callsDeslop, copyProjectRunner, PROJECT_RUNNER } from "./runner";
import { HOOKS, hooksIn, isFramework, ownerOf, readRecord, recordActivated, type Hook, type Owner, type Site } from "./site";
import { addEntry, addHookName, addSetting, entry, holder, readYaml, removeAdditions } from "./yaml-edits";

interface Launcher {
  owner: Owner;
  script: string;
  /** Absent for a command in git's config, where prek puts itself if git is new enough. */
  file?: string;
}

const USUAL_CONFIG = ".pre-commit-config.yaml";
/** In the order in which prek looks. */
const PREK_CONFIGS = ["prek.toml", USUAL_CONFIG, ".pre-commit-config.yml"];

/** How git starts either of them. */
export class Framework {
  /** By hook. */
  readonly launchers = new Map<string, Launcher>();
  /** Which of the two this clone uses. */
  readonly owner?: Owner;
  readonly namedConfig?: string;
  readonly name: string;
  readonly file: string;

  constructor(private readonly site: Site) {
    for (const hook of HOOKS) {
      const script = site.configured[hook].find((command) => /\bprek\b.* hook-impl /i.test(command));
      if (script) this.launchers.set(hook, { owner: "prek", script });
    }
    for (const hook of hooksIn(site.folder)) {
      const [owner, file] = [ownerOf(site.folder, hook), join(site.folder, hook)];
      if (owner && isFramework(owner)) this.launchers.set(hook, { owner, file, script: readText(file) });
    }
    this.owner = (this.launchers.get("pre-commit") ?? [...this.launchers.values()][0])?.owner;
    this.namedConfig = this.recorded(/'--config=([^']+)'|--config=(?:'([^']+)'|(\S+))/);
    const usual = this.owner === "framework" ? [] : PREK_CONFIGS;
    this.name = this.namedConfig ?? usual.find((name) => isFile(join(site.root, name))) ?? USUAL_CONFIG;
    this.file = join(site.root, this.name);
  }

  /** A value that the program wrote into its launchers. */
  private recorded(pattern: RegExp): string | undefined {
    const scripts = [...this.launchers.values()].map(({ script }) => script);
    return pattern.exec(scripts.join("\n"))?.slice(1).find(Boolean);
  }

  /** Either may be in a virtual environment that only its launchers know. */
  findProgram(owner: Owner): (Program & { owner: Owner }) | undefined {
    const commands =
      owner === "prek"
        ? [[this.recorded(/^PREK=(?:'([^']+)'|"([^"]+)"|([^\s;]+))/m) ?? ""], ["prek"]]
        : [[this.recorded(/^INSTALL_PYTHON=(?:'([^']+)'|(\S+))/m) ?? "", "-mpre_commit"], ["pre-commit"]];
    const program = findProgram(this.site.root, commands, "--version");
    return program && { ...program, owner };
  }

  /** Never the other of the two: the framework installed over prek runs it as an earlier hook, and every commit then fails. */
  findOwnProgram(): ReturnType<Framework["findProgram"]> {
    if (this.owner) return this.findProgram(this.owner);
    return (this.name === USUAL_CONFIG && this.findProgram("framework")) || this.findProgram("prek");
  }
}

interface FrameworkHook {
  id?: string;
  entry?: string;
  stages?: string[];
}

interface Config {
  repos?: ({ repo?: string; hooks?: (FrameworkHook | null)[] } | null)[];
  default_stages?: string[];
  default_install_hook_types?: string[];
}

const IDS = { "pre-commit": "deslop", "commit-msg": "deslop-commit-msg" };
/** The first version that knows the stage "pre-commit". */
const OLDEST_VERSION = "3.2";

export const unstagedConfigNote = (name: string): Text =>
  t(
    `pre-commit stops every commit until you stage its config: git add ${name}`,
    `在暂存其配置之前，pre-commit 会阻止每次提交：git add ${name}`,
  );

const isToml = (name: string): boolean => name.endsWith(".toml");

function readConfig({ name, file }: Framework): Config {
  // deslop never edits a prek.toml, and needs no more of it than the ids.
  if (isToml(name))
    return { repos: [{ hooks: Array.from(readBytes(file).matchAll(/^[^#\n]*?\bid *= *["']([^"']+)/gm), ([, id]) => ({ id })) }] };
  const config = (readYaml(readBytes(file), name) ?? {}) as Config;
  const isList = (value: unknown): boolean => Array.isArray(value ?? []);
  const { repos, default_install_hook_types: types } = config;
  if (isRecord(config) && isList(types) && isList(repos) && !repos?.some((repo) => !isList(repo?.hooks))) return config;
  throw new UserError(
    t(
      `${name} is not a config of the pre-commit framework. "pre-commit validate-config" says why.`,
      `${name} 不是有效的 pre-commit 框架配置。"pre-commit validate-config" 可说明原因。`,
    ),
  );
}

const hooksOf = ({ repos }: Config): FrameworkHook[] => (repos ?? []).flatMap((repo) => repo?.hooks ?? []).filter((hook) => hook !== null);
const runsDeslop = ({ id, entry: command = "" }: FrameworkHook, hook: Hook): boolean => id === IDS[hook] || callsDeslop(command, hook);

/** The index of the entry of `repos` by which the framework fetches deslop itself, or -1. */
const remoteIndex = ({ repos }: Config): number =>
  (repos ?? []).findIndex(
    (repo) => repo?.repo !== "local" && repo?.hooks?.some((hook) => /^deslop(?:-commit-msg|-check)?$/.test(`${hook?.id}`)),
  );

export const fetchesDeslop = (site: Site): boolean => remoteIndex(readConfig(new Framework(site))) >= 0;

/** The environment in which only this hook of deslop's runs, or `undefined` if the config lacks it. */
export function skippingOthers(framework: Framework, hook: Hook): Record<string, string> | undefined {
  const all = hooksOf(readConfig(framework));
  const others = all.filter((each) => !runsDeslop(each, hook)).map(({ id }) => id);
  const { SKIP = "", PREK_SKIP = SKIP } = process.env;
  return others.length < all.length ? { SKIP: [SKIP, ...others].join(), PREK_SKIP: [PREK_SKIP, ...others].join() } : undefined;
}

function localHook(hook: Hook): string[] {
  const own = hook === "pre-commit" ? ["name: deslop", "pass_filenames: false"] : ["name: deslop (message)"];
  const common = [`entry: sh ${PROJECT_RUNNER} ${hook}`, "language: system", `stages: [${hook}]`, "always_run: true", "verbose: true"];
  return entry(`- id: ${IDS[hook]}`, ...own, ...common);
}

function withDeslop(framework: Framework): string {
  const config = readConfig(framework);
  const missing = HOOKS.filter((hook) => !hooksOf(config).some((each) => runsDeslop(each, hook)));
  const remote = remoteIndex(config);
  let bytes = readBytes(framework.file);
  if (remote >= 0) for (const hook of missing) bytes = addEntry(bytes, ["repos", remote, "hooks"], entry(`- id: ${IDS[hook]}`));
  else if (missing.length > 0) bytes = addEntry(bytes, ["repos"], holder("- repo: local", holder("hooks:", missing.flatMap(localHook))));

  const types = config.default_install_hook_types;
  if (!types) bytes = addSetting(bytes, "repos", `default_install_hook_types: [${HOOKS.join(", ")}]`);
  else for (const hook of HOOKS) if (!types.includes(hook)) bytes = addHookName(bytes, "default_install_hook_types", hook);
  // A hook without `stages` runs at every installed stage, so the project's own would start to run twice for each commit.
  const inUse = [...(types ?? []), ...framework.launchers.keys()];
  const hasStageless = hooksOf(config).some(({ id, stages }) => !stages && !id?.startsWith("deslop"));
  if (config.default_stages || inUse.includes("commit-msg") || !hasStageless) return bytes;
  const stages = new Set(["pre-commit", "pre-merge-commit", "pre-push", ...inUse, "manual"]);
  return addSetting(bytes, "repos", `default_stages: [${[...stages].join(", ")}]`);
}

/** The framework refuses to run while its config has unstaged edits, so ours are staged. The user's own never are. */
async function writeConfig({ actions, repo }: Site, { name, file }: Framework, bytes: string): Promise<void> {
  const isChanged = bytes !== readBytes(file);
  const hadEdits = await hasUnstagedEdits(repo, name);
  actions.write(file, bytes);
  if (hadEdits) actions.note(unstagedConfigNote(name));
  else if (isChanged && !actions.isDry && (await isTracked(repo, name))) {
    await stageFiles(repo, [name, PROJECT_RUNNER, `${dirname(PROJECT_RUNNER)}/${ATTRIBUTES}`]);
    actions.note(
      t("The changes are staged, because pre-commit refuses an unstaged config.", "改动已暂存，因为 pre-commit 不接受未暂存的配置。"),
    );
  }
}

/** Gives which of the two programs runs the config, and the hooks that git now reaches through it. */
export async function wireFramework(site: Site): Promise<[Owner | undefined, readonly Hook[]]> {
  uncoverPrek(site);
  const framework = new Framework(site);
  const { name, launchers } = framework;
  const inactive = HOOKS.filter((hook) => !launchers.has(hook));
  const decline = (en: string, zh: string, reached: Hook[] = []): [Owner | undefined, Hook[]] => {
    site.actions.note(t(`${name} was not used: ${en}.`, `未使用 ${name}：${zh}。`));
    return [framework.owner, reached];
  };
  if (isToml(name)) {
    const reached = HOOKS.filter((hook) => launchers.has(hook) && skippingOthers(framework, hook));
    return decline("deslop does not edit prek.toml", "deslop 不会编辑 prek.toml", reached);
  }
  const program = framework.findOwnProgram();
  if (!program) return decline("its program is not on the PATH", "其程序不在 PATH 中");
  if (program.owner === "framework" && !isAtLeast(program.version, OLDEST_VERSION))
    return decline(`pre-commit is older than ${OLDEST_VERSION}`, `pre-commit 的版本低于 ${OLDEST_VERSION}`);
  if (site.setting && inactive.length > 0) return decline("core.hooksPath is set", "设置了 core.hooksPath");

  const bytes = withDeslop(framework);
  if (inactive.length > 0) {
    // Given a config, prek no longer looks for those of other projects in the repository.
    const config = program.owner === "prek" ? framework.namedConfig : name;
    const flags = [...(config ? [`--config=${config}`] : []), ...inactive.map((hook) => `--hook-type=${hook}`)];
    if (!site.actions.isDry) mustRun(site.root, [...program.command, "install", ...flags]);
    recordActivated(site, inactive);
  }
  if (bytes.includes(PROJECT_RUNNER)) copyProjectRunner(site);
  await writeConfig(site, framework, bytes);
  return [program.owner, HOOKS];
}

/** `removeRunner` is called before the edit is staged, with what the config will hold. */
export async function unwireFramework(site: Site, removeRunner: (config: string) => void): Promise<void> {
  const { actions } = site;
  const framework = new Framework(site);
  const before = readBytes(framework.file);
  const bytes = removeAdditions(migrated(before));
  removeRunner(bytes);
  if (bytes !== before) await writeConfig(site, framework, bytes);
  // In a teammate's clone there is no record, but the commit-msg hook came from the setting that has just gone.
  const installsMessageHook = /^default_install_hook_types\b(?:.*\n(?=[ \t-]))*.*commit-msg/m;
  const wasOurSetting = installsMessageHook.test(before) && !installsMessageHook.test(bytes);
  for (const hook of new Set([...(readRecord(site).activated ?? []), ...(wasOurSetting ? ["commit-msg"] : [])])) {
    const launcher = framework.launchers.get(hook);
    const isUsedSince = hook === "commit-msg" && /commit-?(?:msg|lint|izen)|gitlint|conventional/.test(bytes);
    if (!launcher || isUsedSince) continue;
    const { file } = launcher;
    if (!file) {
      const prek = framework.findProgram("prek");
      if (prek && !actions.isDry) mustRun(site.root, [...prek.command, "uninstall", `--hook-type=${hook}`]);
    } else if (isThere(`${file}.legacy`)) actions.move(`${file}.legacy`, file);
    else actions.remove(file);
  }
}
