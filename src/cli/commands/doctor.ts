import { AGENT_NAMES } from "../../base/agent-names";
import { errorMessage, UserError } from "../../base/errors";
import { GrammarError, parse } from "../../base/grammars";
import { t, verbatim, type Text } from "../../base/text";
import { gitVersion } from "../../repo/git/hook-settings";
import { Repo } from "../../repo/git/repo";
import { Actions } from "../../integrations/install/actions";
import { isAtLeast } from "../../integrations/install/programs";
import { HOOKS, readSite, type Hook } from "../../integrations/install/site";
import { readEveryConfig, readPolicy } from "../../repo/workspace/workspace";
import { everyLanguage } from "../../core/languages";
import type { Command } from "../command";
import type { Invocation } from "../invocation";

/** One line of the report. A fault's text says the cure. */
interface Diagnosis {
  ok: boolean;
  text: Text;
}

const healthy = (text: Text): Diagnosis => ({ ok: true, text });
const faulty = (text: Text): Diagnosis => ({ ok: false, text });
const failed = (error: unknown): Diagnosis => faulty(error instanceof UserError ? error.text : verbatim(errorMessage(error)));

/** A check that has nothing to say gives `undefined`. One that throws has found a fault. */
type Check = (invocation: Invocation, repo: Repo) => Promise<Diagnosis | undefined>;

/** `git diff --no-relative` is the newest thing that deslop needs. */
const OLDEST_GIT = "2.28";

async function checkGit({ cwd }: Invocation): Promise<Diagnosis> {
  const version = await gitVersion(cwd);
  return isAtLeast(version, OLDEST_GIT)
    ? healthy(verbatim(`git ${version}`))
    : faulty(t(`git ${version} is too old. Install ${OLDEST_GIT} or later.`, `git ${version} 版本过旧。请安装 ${OLDEST_GIT} 或更高版本。`));
}

async function checkConfig(invocation: Invocation): Promise<Diagnosis> {
  const workspace = await invocation.openRepo();
  await readEveryConfig(workspace);
  const { preset } = workspace.policy;
  return healthy(t(`config: valid, preset ${preset}`, `配置：有效，预设为 ${preset}`));
}

async function checkGrammars(): Promise<Diagnosis> {
  const loaded: string[] = [];
  const faults: GrammarError[] = [];
  for (const parser of new Set(everyLanguage().flatMap(({ grammar }) => grammar?.parser ?? []))) {
    try {
      parse(parser, "\n");
      loaded.push(parser.toLowerCase());
    } catch (error) {
      if (!(error instanceof GrammarError)) throw error;
      faults.push(error);
    }
  }
  if (faults.length === 0) return healthy(t(`grammars: ${loaded.join(", ")}`, `语法：${loaded.join(", ")}`));
  const names = faults.map(({ parser }) => parser.toLowerCase()).join(", ");
  const { reason } = faults[0]!;
  return faulty(
    t(
      `grammars: ${names} cannot be loaded (${reason}). If this system has a build, install deslop again, with its optional dependencies.`,
      `语法：无法加载 ${names}（${reason}）。如果此系统有对应的构建，请连同可选依赖重新安装 deslop。`,
    ),
  );
}

async function checkConfiguredJudge(invocation: Invocation, { root }: Repo): Promise<Diagnosis | undefined> {
  // A broken config has its own line.
  const config = (await readPolicy(root, undefined, invocation.workspaceOptions).catch(() => undefined))?.config.judge;
  return config && healthy(await (await import("../../features/judge/doctor")).checkJudge(config, root));
}

async function checkHook(repo: Repo, hook: Hook): Promise<Diagnosis> {
  const { probeHook } = await import("../../integrations/install/probe");
  const { ok, text } = await probeHook(await readSite(repo, new Actions(true)), hook).then(healthy, failed);
  return { ok, text: t(`${hook} hook: ${text.en}`, `${hook} 钩子：${text.zh}`) };
}

const CHECKS: readonly Check[] = [
  checkGit,
  checkConfig,
  checkGrammars,
  ...HOOKS.map(
    (hook): Check =>
      (_invocation, repo) =>
        checkHook(repo, hook),
  ),
  ...AGENT_NAMES.map(
    (name): Check =>
      async (_invocation, { root }) =>
        (await import("../../integrations/install/agents")).diagnoseAgent(root, name),
  ),
  checkConfiguredJudge,
];

export const doctor: Command = {
  name: "doctor",
  summary: t(
    "Runs the hooks with a probe, and checks git, the config, the grammars and the judge.",
    "用探针运行钩子，并检查 git、配置、语法和评判。",
  ),
  flags: [],
  async run(invocation) {
    await invocation.learnLang();
    const repo = await Repo.open(invocation.cwd);
    repo.requireWorkTree();
    let code = 0;
    for (const check of CHECKS) {
      const diagnosis = await check(invocation, repo).catch(failed);
      if (!diagnosis) continue;
      const sign = diagnosis.ok ? "✓" : "✗";
      invocation.say(t(`${sign} ${diagnosis.text.en}`, `${sign} ${diagnosis.text.zh}`));
      if (!diagnosis.ok) code = 1;
    }
    repo.close();
    return code;
  },
};
