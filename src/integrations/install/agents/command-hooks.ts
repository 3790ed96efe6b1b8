// The wiring of an agent whose hooks are shell commands in a JSON file.
import { join } from "node:path";
import type { AgentName } from "../../../base/agent-names";
import { t, type Text } from "../../../base/text";
import type { Actions } from "../actions";
import { asBytes, isFile, isLink, readBytes } from "../files";
import { migrated } from "../migrate";
import { commandsOf, readSettings, settingAt, withEntry, withoutCommands } from "./settings-file";

export const LOCAL_BIN = "node_modules/.bin/deslop";

export const hasLocalCopy = (root: string): boolean => isFile(join(root, LOCAL_BIN));

/** How one agent is told to run deslop. Its file is shared through git, so it holds no path of this machine. */
export interface Wiring {
  title: string;
  /** From the project's root. */
  file: string;
  /** What the user must still do in the agent. */
  lastStep?: Text;
  install(actions: Actions, root: string): void;
  uninstall(actions: Actions, root: string): void;
  /** The command that starts deslop, and why some work goes unchecked. It is `undefined` if the agent does not run deslop. */
  inspect(root: string): { command?: string; fault?: Text } | undefined;
}

interface HookFormat extends Pick<Wiring, "title" | "file" | "lastStep"> {
  events: { prompt: string; beforeTool: string; stop: string };
  /** The tools that write. */
  matcher: string;
  /** The file has a `version`, and its handlers stand in no groups. */
  isFlat?: boolean;
  allowsComments?: boolean;
  /** The project's own copy, for hooks that may run in another folder than the root. */
  localProgram?: string;
  /** A program that reads the file refuses the agent's work if the command fails, as it does for a teammate who has no deslop. */
  failsClosed?: boolean;
  /** The setting, and its value, that turns off all hooks. */
  offSwitch?: [path: string, value: boolean];
}

/** It means the same in sh and in PowerShell. */
const GUARD = "; exit 0";

export function commandHooks(agent: AgentName, format: HookFormat): Wiring {
  const { file, isFlat, localProgram = LOCAL_BIN, offSwitch } = format;
  const { beforeTool, stop, prompt } = format.events;
  const events = [beforeTool, stop, prompt];
  const blank = isFlat ? '{\n  "version": 1\n}\n' : "{}\n";
  const runsUs = new RegExp(String.raw`deslop\S* hook ${agent}\b`);
  // deslop however it is started, with any flags. A line that also runs something else is the user's.
  const program = String.raw`(?:[^;&|\n]*[\s/\\"'])?(?:git-)?deslop(?:\.cjs|@\S+)?["']?`;
  const ours = new RegExp(String.raw`^${program} hook ${agent}(?: [^;&|\n]*)?(?:${GUARD})?$`);

  const isWired = (root: string): boolean => runsUs.test(readBytes(join(root, file)));
  const read = (root: string): string => readSettings(root, file, format.allowsComments) ?? blank;
  const lacking = (text: string): string[] => events.filter((event) => !commandsOf(text, event).some((each) => runsUs.test(each)));
  const ourCommand = (text: string): string | undefined =>
    events.flatMap((event) => commandsOf(text, event)).find((each) => ours.test(each));

  function faultIn(text: string): Text | undefined {
    const [setting = "", off] = offSwitch ?? [];
    if (offSwitch && settingAt(text, setting.split(".")) === off)
      return t(`"${setting}" in ${file} turns its hooks off. Remove it.`, `${file} 中的 "${setting}" 关闭了钩子。请删除它。`);
    const event = lacking(text).find((each) => each !== prompt);
    const cure = `"deslop install --agent ${agent}"`;
    return event
      ? t(`${file} does not run deslop at ${event}. Run ${cure}.`, `${file} 未在 ${event} 时运行 deslop。请运行 ${cure}。`)
      : undefined;
  }

  return {
    ...format,
    install(actions, root) {
      let text = migrated(read(root));
      // A hook that joins others takes their flags, so that all judge alike.
      const command = ourCommand(text) ?? `${hasLocalCopy(root) ? localProgram : "deslop"} hook ${agent}${format.failsClosed ? GUARD : ""}`;
      const handler = { type: "command", command };
      for (const event of lacking(text)) {
        const matcher = event === beforeTool ? format.matcher : undefined;
        text = withEntry(file, text, event, isFlat ? { matcher, ...handler } : { matcher, hooks: [handler] });
      }
      actions.write(join(root, file), asBytes(text));
    },
    uninstall(actions, root) {
      if (!isWired(root)) return;
      const path = join(root, file);
      const rest = events.reduce((text, event) => withoutCommands(text, event, ours), read(root));
      if (rest.trim() === blank.trim() && !isLink(path)) actions.remove(path);
      else actions.write(path, asBytes(rest));
      if (runsUs.test(rest))
        actions.note(t(`A command of your own in ${file} still runs deslop.`, `${file} 中你自己的命令仍会运行 deslop。`));
    },
    inspect(root) {
      const text = isWired(root) ? read(root) : blank;
      return lacking(text).length < events.length ? { command: ourCommand(text), fault: faultIn(text) } : undefined;
    },
  };
}
