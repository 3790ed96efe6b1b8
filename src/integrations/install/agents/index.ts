// What `install`, `uninstall` and `doctor` do for coding agents.
import { join, posix } from "node:path";
import type { AgentName } from "../../../base/agent-names";
import { joinTexts, t, type Text } from "../../../base/text";
import { Actions } from "../actions";
import { faulty, healthy, type Diagnosis } from "../diagnosis";
import { hasLocalCopy, isOnPath, LOCAL_BIN } from "./program";
import type { Wired } from "./wiring";
import { WIRINGS } from "./wirings";

function faultOf({ program, fault }: Wired, root: string): Text | undefined {
  if (program === "local" && !hasLocalCopy(root))
    return t(`${LOCAL_BIN} is missing. Install the project's dependencies.`, `缺少 ${LOCAL_BIN}。请安装项目依赖。`);
  if (program === "global" && !isOnPath())
    return t(
      'it will not find "deslop", which is not on the PATH. Install it globally.',
      '找不到 "deslop"，因为它不在 PATH 中。请全局安装。',
    );
  return fault;
}

/** It is `undefined` for an agent that is not set up to run deslop. */
export function diagnoseAgent(root: string, name: AgentName): Diagnosis | undefined {
  const { title, file, lastStep } = WIRINGS[name];
  const wired = WIRINGS[name].inspect(root);
  if (!wired) return undefined;
  const fault = faultOf(wired, root);
  if (fault) return faulty(t(`${title}: ${fault.en}`, `${title}：${fault.zh}`));
  const update = t(`"deslop install --agent ${name}" brings it up to date.`, `可用 "deslop install --agent ${name}" 更新它。`);
  const remark = wired.isOutdated ? update : lastStep;
  const summary = t(`${title} runs deslop through ${file}.`, `${title} 通过 ${file} 运行 deslop。`);
  return healthy(remark ? joinTexts(summary, remark) : summary);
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
