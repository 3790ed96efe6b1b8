import { AGENT_NAMES } from "../../base/agent-names";
import { errorMessage, UserError } from "../../base/errors";
import { GrammarError, parse } from "../../base/grammars";
import { t, verbatim, type Text } from "../../base/text";
import { everyLanguage } from "../../core/languages";
import { Actions } from "../../integrations/install/actions";
import { diagnoseAgent } from "../../integrations/install/agents";
import { probeHook } from "../../integrations/install/probe";
import { isAtLeast } from "../../integrations/install/programs";
import { HOOKS, readSite } from "../../integrations/install/site";
import { gitVersion } from "../../repo/git/hook-settings";
import { Repo } from "../../repo/git/repo";
import { readEveryConfig, readPolicy } from "../../repo/workspace/workspace";
import type { Command, Invocation } from "../invocation";
import { checkJudge } from "../../features/judge/judge";

/** `git diff --no-relative` is the newest thing that deslop needs. */
const OLDEST_GIT = "2.28";

async function checkGit(cwd: string): Promise<Text> {
  const version = await gitVersion(cwd);
  if (isAtLeast(version, OLDEST_GIT)) return verbatim(`git ${version}`);
  throw new UserError(
    t(`git ${version} is too old. Install ${OLDEST_GIT} or later.`, `git ${version} 版本过旧。请安装 ${OLDEST_GIT} 或更高版本。`),
  );
}

async function checkConfig(invocation: Invocation): Promise<Text> {
  const workspace = await invocation.openRepo();
  await readEveryConfig(workspace);
  const { preset } = workspace.policy;
  return t(`config: valid, preset ${preset}`, `配置：有效，预设为 ${preset}`);
}

function checkGrammars(): Text {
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
  if (faults.length === 0) return t(`grammars: ${loaded.join(", ")}`, `语法：${loaded.join(", ")}`);
  const names = faults.map(({ parser }) => parser.toLowerCase()).join(", ");
  const { reason } = faults[0]!;
  throw new UserError(
    t(
      `grammars: ${names} cannot be loaded (${reason}). If this system has a build, install deslop again, with its optional dependencies.`,
      `语法：无法加载 ${names}（${reason}）。如果此系统有对应的构建，请连同可选依赖重新安装 deslop。`,
    ),
  );
}

export const doctor: Command = {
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
    /** A check throws its fault, with the cure. One that does not apply says nothing. */
    async function report(check: () => Text | undefined | Promise<Text | undefined>, label = verbatim("")): Promise<void> {
      const say = (sign: string, text?: Text): void =>
        invocation.say(text && t(`${sign} ${label.en}${text.en}`, `${sign} ${label.zh}${text.zh}`));
      try {
        say("✓", await check());
      } catch (error) {
        say("✗", error instanceof UserError ? error.text : verbatim(errorMessage(error)));
        code = 1;
      }
    }
    await report(() => checkGit(invocation.cwd));
    await report(() => checkConfig(invocation));
    await report(checkGrammars);
    for (const hook of HOOKS)
      await report(async () => probeHook(await readSite(repo, new Actions(true)), hook), t(`${hook} hook: `, `${hook} 钩子：`));
    for (const name of AGENT_NAMES)
      await report(() => {
        const { ok = true, text } = diagnoseAgent(repo.root, name) ?? {};
        if (!ok) throw new UserError(text!);
        return text;
      });
    // A broken config has its own line.
    const judge = (await readPolicy(repo.root, undefined, invocation.workspaceOptions).catch(() => undefined))?.config.judge;
    await report(() => judge && checkJudge(judge, repo.root));
    return code;
  },
};
