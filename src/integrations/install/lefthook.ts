import { join } from "node:path";
import { t } from "../../base/text";
import { isExecutable, isFile, MARK, readBytes, readText } from "./files";
import { migrated } from "./migrate";
import { findProgram, isAtLeast, mustRun, type Program } from "./programs";
import { callsDeslop, copyProjectRunner, PROJECT_RUNNER } from "./runner";
import { HOOKS, hooksIn, ownerOf, readRecord, recordActivated, type Hook, type Site } from "./site";
import { addEntry, entry, LayoutError, readYaml, removeAdditions } from "./yaml-edits";

interface Job {
  name?: string;
  run?: string;
  group?: { jobs?: Job[] };
  isCommand?: boolean;
}

type Config = Partial<Record<string, { commands?: Record<string, Job | null>; jobs?: Job[] }>>;

const EXTENSIONS = [".yml", ".yaml", ".json", ".jsonc", ".toml"];
const NEW_FILE_HEADER = `${MARK}, with this file\n`;

/** In the order in which lefthook looks. */
function findConfig({ root }: Site, stem: string): string | undefined {
  return EXTENSIONS.flatMap((extension) => ["", ".", ".config/"].map((prefix) => join(root, prefix + stem + extension))).find(isFile);
}

export const lefthookConfigs = (site: Site): string[] => ["lefthook", "lefthook-local"].flatMap((stem) => findConfig(site, stem) ?? []);
export const lefthooksHooks = ({ folder }: Site): string[] => hooksIn(folder).filter((name) => ownerOf(folder, name) === "lefthook");
const isYaml = (file: string): boolean => /\.ya?ml$/.test(file);

function findLefthook(site: Site): Program | undefined {
  // lefthook writes the path of its binary into its hooks.
  const scripts = lefthooksHooks(site).map((name) => readText(join(site.folder, name)));
  const recorded = /^ *elif "?(\/.*?)"? -h /m.exec(scripts.join(""))?.[1] ?? "";
  const dependency = [process.execPath, "node_modules/lefthook/bin/index.js"];
  return findProgram(site.root, [[process.env.LEFTHOOK_BIN ?? ""], ["lefthook"], [recorded], dependency], "version");
}

/** All of the config, whatever its format, with `extends`, `remotes` and the local file merged in. */
const mergedConfig = ({ root }: Site, { command }: Program): Config => readYaml(mustRun(root, [...command, "dump"]), "lefthook dump") ?? {};

function findJob(config: Config, hook: Hook): Job | undefined {
  const flat = (jobs: Job[] = []): Job[] => jobs.flatMap((job) => [job, ...flat(job.group?.jobs)]);
  const commands = Object.entries(config[hook]?.commands ?? {}).map(([name, job]) => ({ ...job, name, isCommand: true }));
  return [...commands, ...flat(config[hook]?.jobs)].find(({ run = "" }) => callsDeslop(run, hook));
}

/** The flags that make lefthook's hook run deslop's job alone, or `undefined` if there is no such job. */
export function flagsForDeslopAlone(site: Site, hook: Hook): string[] | undefined {
  const lefthook = ownerOf(site.folder, hook) === "lefthook" && findLefthook(site);
  const job = lefthook && findJob(mergedConfig(site, lefthook), hook);
  if (!job) return undefined;
  // lefthook 1 filters commands and jobs separately, and has had jobs since 1.10.
  const oldFilters = isAtLeast(lefthook.version, "1.10") ? ["--commands", "--jobs"] : ["--commands"];
  const filters = isAtLeast(lefthook.version, "2") ? [job.isCommand ? "--command" : "--job"] : oldFilters;
  return ["--force", "--no-auto-install", ...(job.name ? filters.map((flag) => `${flag}=${job.name}`) : [])];
}

/** A config that cannot take lines of YAML is left as it is, and lefthook's local config takes them. */
function addToConfig(site: Site, hooks: Hook[]): void {
  const job = (hook: Hook): string[] => entry("deslop:", `run: sh ${PROJECT_RUNNER} ${hook}${hook === "commit-msg" ? ' "{1}"' : ""}`);
  const local = findConfig(site, "lefthook-local") ?? join(site.root, "lefthook-local.yml");
  for (const file of [findConfig(site, "lefthook") ?? local, local].filter(isYaml)) {
    try {
      let bytes = isFile(file) ? readBytes(file) : NEW_FILE_HEADER;
      for (const hook of hooks) bytes = addEntry(bytes, [hook, "commands"], job(hook));
      return site.actions.write(file, bytes);
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
    }
  }
  throw new LayoutError();
}

/** Gives the hooks that git now reaches. lefthook turns off a hook that it replaces, so it gets none that is someone else's. */
export function wireLefthook(site: Site): Hook[] {
  const { actions, folder } = site;
  const before = lefthooksHooks(site);
  const isForeign = (name: string): boolean => !before.includes(name) && isExecutable(join(folder, name));
  const hooks = HOOKS.filter((hook) => before.includes(hook) || (!isForeign(hook) && !site.setting));
  const lefthook = findLefthook(site);
  if (!lefthook) actions.note(t("lefthook was not used: it is not on the PATH.", "未使用 lefthook：它不在 PATH 中。"));
  if (!lefthook || hooks.length === 0) return [];

  const config = mergedConfig(site, lefthook);
  const missing = hooks.filter((hook) => !findJob(config, hook));
  if (missing.length > 0) addToConfig(site, missing);
  if (missing.length > 0 || JSON.stringify(config).includes(PROJECT_RUNNER)) copyProjectRunner(site);
  if (!actions.isDry && hooks.some((hook) => !before.includes(hook))) {
    // Given names, lefthook keeps only those hooks up to date from then on.
    mustRun(site.root, [...lefthook.command, "install", ...(Object.keys(config).some(isForeign) ? hooks : [])]);
    const created = lefthooksHooks(site).filter((name) => !before.includes(name));
    recordActivated(site, created);
  }
  return hooks;
}

/** Gives what the configs now hold. */
export function unwireLefthook(site: Site): string {
  let configs = "";
  for (const file of lefthookConfigs(site)) {
    const rest = isYaml(file) ? removeAdditions(migrated(readBytes(file))) : readBytes(file);
    if (rest === NEW_FILE_HEADER) site.actions.remove(file);
    else site.actions.write(file, rest.replace(NEW_FILE_HEADER, ""));
    configs += `${rest}\n`;
  }
  for (const name of lefthooksHooks(site)) {
    const isUsedSince = name === "commit-msg" && configs.includes(name);
    if (readRecord(site).activated?.includes(name) && !isUsedSince) site.actions.remove(join(site.folder, name));
  }
  return configs;
}
