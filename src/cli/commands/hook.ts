import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { AGENT_NAMES, type AgentName } from "../../base/agent-names";
import { UserError } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";
import { ADAPTERS, callerOf, type AgentEvent } from "../../integrations/agents/adapters";
import type { Session } from "../../integrations/agents/session";
import { formatJson } from "../../report/json";
import { POLICY_FLAGS } from "../flags";
import type { Command, Invocation } from "../invocation";
import { commandFromAnywhere, policyFlags, withProgram } from "../program";
import { respondToWrite } from "../../integrations/agents/check-write";
import { respondToTurn } from "../../integrations/agents/check-turn";

const agentAmong = (words: readonly string[]): AgentName | undefined => AGENT_NAMES.find((name) => words.includes(name));

/** Claude Code shows the user an error that exits with 1, and carries on. Other agents may take any code but 0 as a refusal. */
const errorCodeFor = (caller: AgentName): number => (caller === "claude" ? 1 : 0);

function requireAgent({ operands }: Invocation): AgentName {
  const name = agentAmong(operands);
  const names = AGENT_NAMES.join("|");
  if (!name) throw new UserError(t(`Name the agent: "deslop hook ${names}".`, `请指定智能体："deslop hook ${names}"。`));
  if (process.stdin.isTTY)
    throw new UserError(
      t(
        `The agent runs this command. "deslop install --agent ${name}" sets that up.`,
        `此命令由智能体运行。可用 "deslop install --agent ${name}" 进行设置。`,
      ),
    );
  return name;
}

export const AGENT_FLAGS = [...POLICY_FLAGS, "max-warnings"] as const;

export function agentSession(invocation: Invocation): Session {
  const { configFile, ...options } = invocation.workspaceOptions;
  // An event may name another folder, and the flag was spelled from this one.
  return {
    options: { ...options, configFile: configFile && resolve(invocation.cwd, configFile) },
    langIn: (workspace) => invocation.langIn(workspace),
    tidyCommand: (turn) => commandFromAnywhere("tidy", "--turn", turn, ...policyFlags({ ...invocation.flags, preset: undefined }, true)),
    warn: (text) => invocation.complain(withProgram(text)),
  };
}

function respond(event: AgentEvent, session: Session): Promise<string | undefined> {
  const cwd = resolve(session.options.cwd, event.cwd ?? ".");
  return event.kind === "write" ? respondToWrite(event, cwd, session) : respondToTurn(event, cwd, session);
}

export const hook: Command = {
  operands: "AGENT",
  summary: t("The hook that checks a coding agent's writes, and the work of each turn.", "检查编程智能体的写入及其每轮改动的钩子。"),
  flags: AGENT_FLAGS,
  errorCode: errorCodeFor(callerOf(agentAmong(process.argv) ?? "claude", {})),
  async run(invocation) {
    const name = requireAgent(invocation);
    // Read even when switched off, so that the caller's write does not meet a closed pipe.
    const payload = parseObject(await text(process.stdin));
    const caller = callerOf(name, payload ?? {});
    const adapter = ADAPTERS[caller];
    const finish = (answer = adapter.pass?.(payload ?? {}), code = 0): number => {
      if (answer) invocation.write(formatJson(answer));
      return code;
    };
    if (process.env.DESLOP === "0") return finish();
    let event: AgentEvent | undefined;
    try {
      if (!payload) throw new UserError(t("The hook's input is not a JSON object.", "钩子的输入不是 JSON 对象。"));
      event = adapter.read(payload);
      const reason = event && (await respond(event, agentSession(invocation)));
      return reason ? finish(event?.kind === "write" ? adapter.refuse(reason) : adapter.tell(reason)) : finish();
    } catch (error) {
      const fault = await invocation.complainOf(error, (cause) =>
        t(`failed, so the agent's work was not checked: ${cause}`, `运行失败，智能体的改动未经检查：${cause}`),
      );
      // Most agents hide standard error. Once a turn is often enough for the user to learn that nothing is checked.
      return event?.kind === "start"
        ? finish(adapter.notify?.(`deslop: ${fault[invocation.lang]}`))
        : finish(undefined, errorCodeFor(caller));
    }
  },
};
