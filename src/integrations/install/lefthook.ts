import { join, relative } from "node:path";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { isFile, namesIn, readBytes, readText, type Actions } from "./actions";
import { HOOKS, type Hook } from "./hook-names";
import { MARK } from "./lines";
import { migrated } from "./migrate";
import { isAtLeast, runProgram } from "./programs";
import { readRecord, recordActivated } from "./record";
import { callsDeslop, copyProjectRunner, PROJECT_RUNNER } from "./runner";
import { ownerOf, type Site } from "./site";
import { addEntry, entry, LayoutError, readYaml, removeAdditions } from "./yaml-edits";

interface Job {
  name?: string;
  run?: string;
  group?: { jobs?: Job[] };
}

type LefthookConfig = Partial<Record<string, { commands?: Record<string, Job | null>; jobs?: Job[] }>>;

export interface Lefthook {
  command: string[];
  version: string;
}

const EXTENSIONS = [".yml", ".yaml", ".json", ".jsonc", ".toml"];
const PROBE_FLAGS = ["--force", "--no-auto-install"];
const NEW_LOCAL_CONFIG = "lefthook-local.yml";
const NEW_FILE_HEADER = `${MARK}, with this file\n`;

/** In the order in which lefthook looks. */
function findConfig({ repo }: Site, stem: "lefthook" | "lefthook-local"): string | undefined {
  const names = EXTENSIONS.flatMap((extension) => [stem, `.${stem}`, `.config/${stem}`].map((name) => name + extension));
  return names.map((name) => join(repo.root, name)).find(isFile);
}

export const lefthookConfigs = (site: Site): string[] =>
  [findConfig(site, "lefthook"), findConfig(site, "lefthook-local")].filter((file) => file !== undefined);
const isYaml = (file: string): boolean => /\.ya?ml$/.test(file);

/** lefthook writes the path of its binary into its hooks. */
export function findLefthook({ repo, folder }: Site): Lefthook | undefined {
  const scripts = namesIn(folder)
    .filter((name) => ownerOf(join(folder, name)) === "lefthook")
    .map((name) => readText(join(folder, name)));
  const recorded = /^ *elif "?(\/.*?)"? -h /m.exec(scripts.join(""))?.[1];
  const dependency = join(repo.root, "node_modules", "lefthook", "bin", "index.js");
  const commands = [
    [process.env.LEFTHOOK_BIN],
    ["lefthook"],
    [recorded],
    isFile(dependency) ? [process.execPath, dependency] : [undefined],
  ];
  for (const command of commands.filter((each): each is string[] => Boolean(each[0]))) {
    const { succeeded, stdout } = runProgram(repo.root, [...command, "version"]);
    if (succeeded) return { command, version: stdout };
  }
  return undefined;
}

/** All of the config, whatever its format, with `extends`, `remotes` and the local file merged in. */
function mergedConfig({ repo }: Site, { command }: Lefthook): LefthookConfig {
  const { succeeded, stdout, output } = runProgram(repo.root, [...command, "dump"]);
  if (succeeded) return (readYaml(stdout, "lefthook dump") ?? {}) as LefthookConfig;
  const cause = output.trim().replace(/\s+/g, " ");
  throw new UserError(t(`lefthook cannot read its config: ${cause}`, `lefthook 无法读取其配置：${cause}`));
}

function findJob(config: LefthookConfig, hook: Hook): (Job & { kind: "command" | "job" }) | undefined {
  const flat = (jobs: Job[] = []): Job[] => jobs.flatMap((job) => [job, ...flat(job.group?.jobs)]);
  const commands = Object.entries(config[hook]?.commands ?? {}).map(([name, job]) => ({ ...job, name, kind: "command" as const }));
  return [...commands, ...flat(config[hook]?.jobs).map((job) => ({ ...job, kind: "job" as const }))].find(({ run = "" }) =>
    callsDeslop(run, hook),
  );
}

/** The flags that make lefthook's hook run deslop's job alone, or `undefined` if the config lacks it. */
export function flagsForDeslopAlone(site: Site, lefthook: Lefthook, hook: Hook): string[] | undefined {
  const job = findJob(mergedConfig(site, lefthook), hook);
  if (!job?.name) return job && PROBE_FLAGS;
  // lefthook 1 filters commands and jobs separately, and has had jobs since 1.10.
  const filters = isAtLeast(lefthook.version, "2")
    ? [`--${job.kind}`]
    : isAtLeast(lefthook.version, "1.10")
      ? ["--commands", "--jobs"]
      : ["--commands"];
  return [...PROBE_FLAGS, ...filters.map((flag) => `${flag}=${job.name}`)];
}

function withDeslop(bytes: string, hooks: readonly Hook[]): string {
  const job = (hook: Hook): string[] => entry("deslop:", `run: sh ${PROJECT_RUNNER} ${hook}${hook === "commit-msg" ? ' "{1}"' : ""}`);
  return hooks.reduce((edited, hook) => addEntry(edited, [hook, "commands"], job(hook)), bytes);
}

/** A config that cannot take lines of YAML is left as it is, and lefthook's local config takes them. */
function addToConfig(actions: Actions, site: Site, hooks: readonly Hook[]): void {
  const local = findConfig(site, "lefthook-local") ?? join(site.repo.root, NEW_LOCAL_CONFIG);
  for (const file of [findConfig(site, "lefthook") ?? local, local].filter(isYaml)) {
    try {
      return actions.write(file, withDeslop(isFile(file) ? readBytes(file) : NEW_FILE_HEADER, hooks));
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
    }
  }
  const name = relative(site.repo.root, local);
  throw new UserError(
    t(
      `Cannot add lines to lefthook's config or to ${name} safely. Add the jobs by hand as docs/install.md shows.`,
      `无法安全地向 lefthook 的配置或 ${name} 添加内容。请按 docs/install.md 手动添加任务。`,
    ),
  );
}

/** Gives the hooks that git now reaches. lefthook turns off a hook that it replaces, so it gets none that is someone else's. */
export function wireLefthook(actions: Actions, site: Site): Hook[] {
  const owner = (name: string): ReturnType<typeof ownerOf> => ownerOf(join(site.folder, name));
  const hooks = HOOKS.filter((hook) => owner(hook) === "lefthook" || (!owner(hook) && !site.setting));
  const lefthook = findLefthook(site);
  if (!lefthook) actions.note(t("lefthook was not used: it is not on the PATH.", "未使用 lefthook：它不在 PATH 中。"));
  if (!lefthook || hooks.length === 0) return [];

  const config = mergedConfig(site, lefthook);
  const missing = hooks.filter((hook) => !findJob(config, hook));
  if (missing.length > 0) addToConfig(actions, site, missing);
  if (missing.length > 0 || JSON.stringify(config).includes(PROJECT_RUNNER)) copyProjectRunner(actions, site.repo);
  if (hooks.some((hook) => !owner(hook))) {
    const before = namesIn(site.folder);
    // Given names, lefthook keeps only those hooks up to date from then on.
    const wouldReplace = Object.keys(config).some((name) => owner(name) && owner(name) !== "lefthook");
    actions.run(site.repo.root, [...lefthook.command, "install", ...(wouldReplace ? hooks : [])]);
    const created = namesIn(site.folder).filter((name) => !before.includes(name) && owner(name) === "lefthook");
    for (const name of created) actions.written.add(join(site.folder, name));
    recordActivated(actions, site.repo, created);
  }
  return hooks;
}

/** Gives what the configs now hold. */
export function unwireLefthook(actions: Actions, site: Site): string {
  const rests = lefthookConfigs(site).map((file) => {
    const rest = isYaml(file) ? removeAdditions(migrated(readBytes(file))) : readBytes(file);
    if (rest === NEW_FILE_HEADER) actions.remove(file);
    else actions.write(file, rest.replace(NEW_FILE_HEADER, ""));
    return rest;
  });
  const unused = (readRecord(site.repo).activated ?? []).filter((name) => ownerOf(join(site.folder, name)) === "lefthook");
  const isUsedSince = (name: string): boolean => name === "commit-msg" && rests.some((rest) => rest.includes(name));
  for (const name of unused.filter((each) => !isUsedSince(each))) actions.remove(join(site.folder, name));
  return rests.join("\n");
}
