// Where deslop runs: the repository, if there is one, and the policy that holds there.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { readOwnFile } from "../../base/named-file";
import { pathUnder } from "../../base/paths";
import { NoRepositoryError, Repo } from "../git/repo";
import { Policy, type Choices } from "../../core/policy/policy";
import { parseVerdicts, VERDICTS_FILE } from "../../core/policy/verdicts";
import type { Rule } from "../../core/rules/rule";
import { DiskTree, GitTree } from "../source/trees";
import type { NamedPath } from "../source/whole-files";
import { isConfigName, namedConfig, projectConfigs } from "./config-files";
import { DISK, filesInHead } from "./settings-files";

export interface Workspace {
  /** The folder that findings' paths start from. */
  root: string;
  repo?: Repo;
  policy: Policy;
}

export interface RepoWorkspace extends Workspace {
  repo: Repo;
}

export interface WorkspaceOptions extends Choices {
  cwd: string;
  /** A config file to use in place of the project's. */
  configFile?: string;
}

/** Reads the config of every folder, for whoever needs all of a project's patterns or errors. */
export async function readEveryConfig({ root, repo, policy }: Workspace): Promise<void> {
  if (!repo) return;
  const tree = repo.hasWorkTree ? new DiskTree(root, repo) : new GitTree(repo, repo.head);
  for (const path of (await tree.list()).filter(isConfigName)) policy.layers.at(path);
}

/** A pattern may belong to a package's config, which is read only when it is needed. */
export async function findRule(workspace: Workspace, name: string): Promise<Rule> {
  if (!workspace.policy.rules.some((rule) => rule.name === name)) await readEveryConfig(workspace);
  return workspace.policy.ruleNamed(name);
}

export async function readPolicy(root: string, repo: Repo | undefined, options: WorkspaceOptions): Promise<Policy> {
  try {
    const files = repo && !repo.hasWorkTree ? await filesInHead(repo) : DISK;
    const { cwd, configFile, only = [] } = options;
    const verdictsFile = files.find(join(root, VERDICTS_FILE));
    const verdicts = parseVerdicts(verdictsFile ? files.read(verdictsFile, VERDICTS_FILE) : "");
    const configsIn = configFile === undefined ? projectConfigs(files, root) : namedConfig(root, cwd, configFile);
    const policy = new Policy(configsIn, options, new Set(verdicts.map(({ id }) => id)));
    policy.loadOptions((path) => readOwnFile([root, ...(repo ? [repo.commonDir] : [])], path));
    for (const name of only) await findRule({ root, repo, policy }, name);
    return policy;
  } catch (error) {
    repo?.close();
    throw error;
  }
}

/** The caller closes `repo`. */
export async function openRepoWorkspace(options: WorkspaceOptions): Promise<RepoWorkspace> {
  const repo = await Repo.open(options.cwd);
  return { root: repo.root, repo, policy: await readPolicy(repo.root, repo, options) };
}

export async function findRepo(cwd: string): Promise<Repo | undefined> {
  try {
    return await Repo.open(cwd);
  } catch (error) {
    if (error instanceof NoRepositoryError) return undefined;
    throw error;
  }
}

/** Works in or outside a repository. The root is the nearest that holds all of `paths`. */
export async function openWorkspace(options: WorkspaceOptions, paths: readonly NamedPath[] = []): Promise<Workspace> {
  const holdsAll = (folder: string): boolean => paths.every(({ absolute }) => pathUnder(folder, absolute) !== undefined);
  let folder = realpathSync.native(options.cwd);
  if (!holdsAll(folder)) folder = paths[0]!.kind === "folder" ? paths[0]!.absolute : dirname(paths[0]!.absolute);
  while (!holdsAll(folder) && dirname(folder) !== folder) folder = dirname(folder);
  const found = await findRepo(folder);
  const repo = found?.hasWorkTree || paths.length === 0 ? found : undefined;
  const root = repo?.root ?? folder;
  return { root, repo, policy: await readPolicy(root, repo, options) };
}

/** Closes the workspace, so that no git process outlives the check. */
export async function within<Opened extends Workspace, Result>(
  opening: Promise<Opened>,
  use: (workspace: Opened) => Result | Promise<Result>,
): Promise<Result> {
  const workspace = await opening;
  try {
    return await use(workspace);
  } finally {
    workspace.repo?.close();
  }
}
