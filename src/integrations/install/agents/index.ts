// What `install`, `uninstall` and `doctor` do for coding agents.
import { join, posix } from "node:path";
import type { AgentName } from "../../../base/agent-names";
import { findOnPath } from "../../../base/paths";
import { joinTexts, t, type Text } from "../../../base/text";
import { Actions } from "../actions";
import { hasLocalCopy, LOCAL_BIN } from "./command-hooks";
import { WIRINGS } from "./wirings";

function whyNotFound(root: string, command = ""): Text | undefined {
  if (command.includes(LOCAL_BIN) && !hasLocalCopy(root))
    return t(`${LOCAL_BIN} is missing. Install the project's dependencies.`, `缺少 ${LOCAL_BIN}。请安装项目依赖。`);
  if (!command.startsWith("deslop ") || findOnPath("deslop")) return undefined;
  return t('"deslop" is not on the PATH. Install it globally.', '"deslop" 不在 PATH 中。请全局安装。');
}

/** It is `undefined` for an agent that is not set up to run deslop. */
export function diagnoseAgent(root: string, name: AgentName): { ok: boolean; text: Text } | undefined {
  const { title, file, lastStep, inspect, install } = WIRINGS[name];
  const wired = inspect(root);
  if (!wired) return undefined;
  const fault = whyNotFound(root, wired.command) ?? wired.fault;
  if (fault) return { ok: false, text: t(`${title}: ${fault.en}`, `${title}：${fault.zh}`) };
  const trial = new Actions(true);
  install(trial, root);
  const update = t(`"deslop install --agent ${name}" brings it up to date.`, `可用 "deslop install --agent ${name}" 更新它。`);
  const remark = trial.written.size > 0 ? update : lastStep;
  const summary = t(`${title} runs deslop through ${file}.`, `${title} 通过 ${file} 运行 deslop。`);
  return { ok: true, text: remark ? joinTexts(summary, remark) : summary };
}

export function installAgents(actions: Actions, root: string, names: readonly AgentName[]): void {
  // A dry run first, so that one agent's broken settings stop the run before another's are changed.
  for (const name of names) WIRINGS[name].install(new Actions(true), root);
  for (const name of names) {
    WIRINGS[name].install(actions, root);
    if (!actions.isDry) actions.note(diagnoseAgent(root, name)!.text);
  }
}

export function uninstallAgents(actions: Actions, root: string): void {
  for (const wiring of Object.values(WIRINGS)) {
    wiring.uninstall(actions, root);
    if (!actions.removed.has(join(root, wiring.file))) continue;
    for (let folder = posix.dirname(wiring.file); folder !== "."; folder = posix.dirname(folder)) actions.removeIfEmpty(join(root, folder));
  }
}
